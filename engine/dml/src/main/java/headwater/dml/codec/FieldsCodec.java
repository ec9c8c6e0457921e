package headwater.dml.codec;

import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.RecordShape;
import headwater.dml.value.Register;
import org.jspecify.annotations.Nullable;

/** What records and unions have in common: a register for each field. */
public abstract class FieldsCodec extends Codec implements RecordShape {
    final FieldCodec[] fields;

    private final boolean[] computed;

    FieldsCodec(FieldCodec[] fields) {
        this.fields = fields;
        computed = new boolean[fields.length];
        for (int index = 0; index < fields.length; index++) {
            computed[index] = fields[index].field.computation() != null;
        }
    }

    public final FieldCodec field(int index) {
        return fields[index];
    }

    @Override
    public final RecordRegister newRegister() {
        Register[] registers = new Register[fields.length];
        for (int index = 0; index < fields.length; index++) {
            registers[index] = fields[index].codec.newRegister();
        }
        RecordRegister record = new RecordRegister(this, registers);
        for (Register register : registers) {
            if (register instanceof RecordRegister inner) {
                inner.setEnclosing(record);
            }
        }
        return record;
    }

    @Override
    public final boolean isComputed(int field) {
        return computed[field];
    }

    @Override
    public boolean isValid(Register value) {
        for (int index = 0; index < fields.length; index++) {
            if (!isComputed(index) && !isFieldValid((RecordRegister) value, index)) {
                return false;
            }
        }
        return true;
    }

    final boolean isFieldValid(RecordRegister record, int index) {
        try {
            Register field = record.field(index);
            return field.isNull || fields[index].codec.isValid(field);
        } catch (DmlException unreadable) {
            return false;
        }
    }

    @Override
    final void view(Register into, byte[] data, int[] bounds, int slot, @Nullable RecordRegister scope) {
        ((RecordRegister) into).view(data, bounds, slot);
    }
}
