package headwater.dml.codec;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.type.Extent;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.value.Bytes;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import org.jspecify.annotations.Nullable;

/** Records. Their slots are those of their fields, after one for the NULL flags if there are any. */
public final class RecordCodec extends FieldsCodec {
    private final int flagBytes;
    private final int slots;
    private final int fixedSize;
    private final boolean canBeEmpty;
    private final boolean canBeAmbiguous;
    private final boolean hasFormulas;
    private final boolean[] followsAlternative;

    RecordCodec(RecordType type) {
        super(fieldCodecs(type));
        flagBytes = (flagCount(type) + Byte.SIZE - 1) / Byte.SIZE;
        int slotCount = Math.min(1, flagBytes);
        long size = flagBytes;
        boolean empty = flagBytes == 0;
        boolean ambiguous = false;
        boolean formulas = false;
        for (FieldCodec field : fields) {
            boolean isConditional = field.field.guard() != null;
            formulas |= isConditional || field.field.computation() != null || field.codec.hasFormulas();
            if (field.field.computation() == null) {
                slotCount += field.slots();
                int fieldSize = isConditional ? VARIABLE : field.codec.fixedSize();
                size = size == VARIABLE || fieldSize == VARIABLE ? VARIABLE : size + fieldSize;
                empty &= isConditional || field.codec.canBeEmpty();
                ambiguous |= field.codec.canBeAmbiguous();
            }
        }
        slots = slotCount;
        fixedSize = size > Extent.LARGEST ? VARIABLE : (int) size;
        canBeEmpty = empty;
        canBeAmbiguous = ambiguous;
        hasFormulas = formulas;
        followsAlternative = new boolean[fields.length];
        for (int index = 1; index < fields.length; index++) {
            followsAlternative[index] = !isComputed(index - 1) && fields[index].isAlternativeTo(fields[index - 1]);
        }
    }

    private static int flagCount(RecordType type) {
        int flags = 0;
        for (Field field : type.fields()) {
            flags += field.hasNullFlag() ? 1 : 0;
        }
        return flags;
    }

    private static FieldCodec[] fieldCodecs(RecordType type) {
        FieldCodec[] codecs = new FieldCodec[type.fields().size()];
        int slot = Math.min(1, flagCount(type));
        int flag = 0;
        for (int index = 0; index < codecs.length; index++) {
            Field field = type.field(index);
            codecs[index] = new FieldCodec(field, slot, field.hasNullFlag() ? flag++ : FieldCodec.NO_FLAG);
            slot += codecs[index].slots();
        }
        return codecs;
    }

    public int flagBytes() {
        return flagBytes;
    }

    @Override
    public void allocate(Register into, Fill fill) {
        RecordRegister record = (RecordRegister) into;
        record.rebuild();
        for (int index = 0; index < fields.length; index++) {
            if (!isComputed(index)) {
                fields[index].allocate(record, record.blankField(index), fill);
            }
        }
    }

    @Override
    public int slots() {
        return slots;
    }

    @Override
    public int fixedSize() {
        return fixedSize;
    }

    @Override
    boolean canBeEmpty() {
        return canBeEmpty;
    }

    @Override
    boolean canBeAmbiguous() {
        return canBeAmbiguous;
    }

    @Override
    public boolean hasFormulas() {
        return hasFormulas;
    }

    @Override
    public void decode(RecordRegister record, int field, Register into) {
        fields[field].decode(record, into);
    }

    @Override
    void parse(Register into, Input input, @Nullable RecordRegister scope) {
        RecordRegister record = enclose(into, scope);
        record.rebuild();
        int flagsAt = input.take(flagBytes);
        input.endSlots(Math.min(1, flagBytes));
        boolean isThere = true;
        for (int index = 0; index < fields.length; index++) {
            try {
                if (!isComputed(index)) {
                    isThere = followsAlternative[index] ? !isThere : fields[index].isPresent(record);
                    fields[index].parse(record, record.blankField(index), input, flagsAt, isThere);
                }
            } catch (DmlException failure) {
                throw inField(failure, index);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // The signal is one shared object, which must not be changed.
    private DmlException inField(DmlException failure, int index) {
        return failure == Input.NEED_MORE ? failure : failure.inField(fields[index].field.name());
    }

    private RecordRegister enclose(Register value, @Nullable RecordRegister scope) {
        RecordRegister record = (RecordRegister) value;
        if (hasFormulas && scope != null) {
            record.setEnclosing(scope);
        }
        return record;
    }

    /** Appends the NULL flags of a record whose fields will be written one by one. */
    public void beginFlags(RecordBuffer out, int firstEnd) {
        writeFlags(new Output(out, firstEnd));
    }

    private void writeFlags(Output output) {
        Bytes.insert(output.sink, output.sink.size, flagBytes, (byte) 0);
        output.endSlots(Math.min(1, flagBytes));
    }

    @Override
    void write(Register value, Output output, @Nullable RecordRegister scope) {
        RecordRegister record = enclose(value, scope);
        if (record.isView() && output.depth == 0 && (scope == null || !hasFormulas)) {
            output.copySlots(record, slots);
            return;
        }
        int flagsAt = output.sink.size;
        writeFlags(output);
        for (int index = 0; index < fields.length; index++) {
            try {
                if (!isComputed(index)) {
                    fields[index].write(record.field(index), output, record, flagsAt);
                }
            } catch (DmlException failure) {
                throw inField(failure, index);
            }
        }
    }
}
