package headwater.dml.codec;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.type.DecimalType;
import headwater.dml.type.IntegerType;
import headwater.dml.type.MomentType;
import headwater.dml.type.RealType;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import org.jspecify.annotations.Nullable;

/** Reads and writes the values of one type. Codecs are immutable, so threads share them. */
public abstract class Codec {
    static final int VARIABLE = -1;

    /** What the fields of a newly allocated record hold, where they do not hold zero or empty text. */
    public enum Fill {
        ZEROS,
        DEFAULTS,
        NULLS
    }

    Codec() {}

    public static Codec of(Type type) {
        if (type instanceof StringType string) {
            return new TextCodec(string);
        }
        if (type instanceof DecimalType decimal) {
            return switch (decimal.storage()) {
                case TEXT, IMPLIED_POINT -> new DecimalCodec(decimal);
                case PACKED, ZONED, BINARY -> new CodedDecimalCodec(decimal);
            };
        }
        if (type instanceof MomentType moment) {
            return moment.dayNumber() == null ? new MomentCodec(moment) : new DayNumberCodec(moment.dayNumber());
        }
        if (type instanceof RealType real) {
            return new RealCodec(real);
        }
        if (type instanceof VectorType vector) {
            return new VectorCodec(vector);
        }
        if (type instanceof RecordType record) {
            return record.isUnion() ? new UnionCodec(record) : new RecordCodec(record);
        }
        return new IntegerCodec(type instanceof IntegerType integer ? integer : IntegerType.LONG);
    }

    public abstract Register newRegister();

    /** Sets the register to the type's zero value. */
    public abstract void allocate(Register into, Fill fill);

    /** Whether the value, which is not NULL, is legal for the type. */
    public abstract boolean isValid(Register value);

    /** How many slots a value takes in a record buffer. */
    public int slots() {
        return 1;
    }

    /** The bytes that every value takes, or -1. */
    public abstract int fixedSize();

    /** Whether a value can take no bytes at all. */
    abstract boolean canBeEmpty();

    /** Whether some value's bytes would not show where it ends. */
    abstract boolean canBeAmbiguous();

    /** Whether reading or writing a value evaluates formulas. */
    public boolean hasFormulas() {
        return false;
    }

    /** Reads a value whose slots start at {@code data[bounds[slot]]}. The scope is the record that it is a field of. */
    abstract void view(Register into, byte[] data, int[] bounds, int slot, @Nullable RecordRegister scope);

    /** Reads a value whose end is not known yet, and moves past it. */
    abstract void parse(Register into, Input input, @Nullable RecordRegister scope);

    abstract void write(Register value, Output output, @Nullable RecordRegister scope);

    /** Parses bytes as this type. Their end closes a last delimited field, and any left over are ignored. */
    public final void reinterpret(Register into, byte[] data, int from, int to) {
        parse(into, new Input(data, from, to, RecordWalker.Ending.CLOSES_FIELD), null);
    }

    /** Appends the bytes of a value that is not NULL, with delimiters and prefixes. */
    public final void writeBytes(Register value, ByteSink out) {
        write(value, new Output(out), value instanceof RecordRegister record ? record.enclosing() : null);
    }

    /** Makes a register view a record of a buffer whose format is this type. */
    public final void viewRecord(Register into, RecordBuffer buffer, int record) {
        view(into, buffer.data, buffer.bounds, record * buffer.slots, null);
    }

    /** Appends a value that is not NULL to a buffer whose format is this type. After an error the buffer is as it was. */
    public final void appendRecord(Register value, RecordBuffer out) {
        try {
            write(value, new Output(out, out.begin()), null);
        } catch (DmlException failure) {
            out.truncate(out.count);
            throw failure;
        }
        out.commit();
    }
}
