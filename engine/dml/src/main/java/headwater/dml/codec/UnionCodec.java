package headwater.dml.codec;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.type.RecordType;
import headwater.dml.value.Bytes;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import org.jspecify.annotations.Nullable;

/** Unions: one slot, as big as the largest member, which every member reads from its start. */
public final class UnionCodec extends FieldsCodec {
    private final int size;

    UnionCodec(RecordType type) {
        super(memberCodecs(type));
        int largest = 0;
        for (FieldCodec member : fields) {
            largest = Math.max(largest, member.codec.fixedSize());
        }
        size = largest;
    }

    private static FieldCodec[] memberCodecs(RecordType type) {
        FieldCodec[] codecs = new FieldCodec[type.fields().size()];
        for (int index = 0; index < codecs.length; index++) {
            codecs[index] = new FieldCodec(type.field(index), 0, FieldCodec.NO_FLAG);
        }
        return codecs;
    }

    /** Makes the union hold one member's value, and zeros after it. A union's register is always a view. */
    public RecordRegister assign(RecordRegister union, int member, Register value) {
        RecordBuffer buffer = union.ownBuffer();
        fields[member].write(value, new Output(buffer), null, 0);
        return viewOwn(union, buffer);
    }

    private RecordRegister viewOwn(RecordRegister union, RecordBuffer buffer) {
        Bytes.insert(buffer, buffer.size, size - buffer.size, (byte) 0);
        buffer.bounds[1] = size;
        union.view(buffer, 0);
        return union;
    }

    @Override
    public void allocate(Register into, Fill fill) {
        RecordRegister union = (RecordRegister) into;
        viewOwn(union, union.ownBuffer());
    }

    /** The bytes mean only one member, and nothing says which. */
    @Override
    public boolean isValid(Register value) {
        for (int index = 0; index < fields.length; index++) {
            if (isFieldValid((RecordRegister) value, index)) {
                return true;
            }
        }
        return fields.length == 0;
    }

    @Override
    public int fixedSize() {
        return size;
    }

    @Override
    boolean canBeEmpty() {
        return size == 0;
    }

    @Override
    boolean canBeAmbiguous() {
        return false;
    }

    @Override
    public void decode(RecordRegister union, int member, Register into) {
        int start = union.bounds[union.base];
        fields[member].parse(
                union,
                into,
                new Input(union.data, start, start + size, RecordWalker.Ending.END),
                0,
                fields[member].isPresent(union));
    }

    @Override
    void parse(Register into, Input input, @Nullable RecordRegister scope) {
        RecordRegister union = (RecordRegister) into;
        RecordBuffer buffer = union.ownBuffer();
        buffer.put(input.data, input.take(size), size);
        viewOwn(union, buffer);
        input.endSlots(1);
    }

    @Override
    void write(Register value, Output output, @Nullable RecordRegister scope) {
        RecordRegister union = (RecordRegister) value;
        output.sink.put(union.data, union.bounds[union.base], size);
        output.endSlots(1);
    }
}
