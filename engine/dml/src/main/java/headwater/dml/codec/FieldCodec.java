package headwater.dml.codec;

import static java.util.Objects.requireNonNull;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.type.Field;
import headwater.dml.type.Literals;
import headwater.dml.value.DmlException;
import headwater.dml.value.Errors;
import headwater.dml.value.Evaluable;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.LazyRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.ViewRegister;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One field of a record: its type's codec, with its NULLs, its condition and its place among the slots. */
public final class FieldCodec {
    static final int NO_FLAG = -1;

    final Field field;
    final Codec codec;

    private final int slot;
    private final int flag;
    private final byte @Nullable [] marker;

    FieldCodec(Field field, int slot, int flag) {
        this.field = field;
        this.slot = slot;
        this.flag = flag;
        codec = Codec.of(field.type());
        marker = field.nullMarker() == null ? null : markerBytes(field.nullMarker(), (ScalarCodec) codec);
    }

    private static byte[] markerBytes(String literal, ScalarCodec codec) {
        byte[] bytes = requireNonNull(Literals.encode(literal, codec.encoding));
        ByteSink padded = new ByteSink(0);
        padded.put(bytes, 0, bytes.length);
        codec.pad(padded, 0, codec.fixedSize());
        return Arrays.copyOf(padded.data, padded.size);
    }

    public Codec codec() {
        return codec;
    }

    /** Its first slot, counted from its record's. */
    public int slot() {
        return slot;
    }

    public int slots() {
        return field.computation() != null ? 0 : codec.slots();
    }

    /** Whether its slots alone tell its value. */
    public boolean isSelfContained() {
        return flag == NO_FLAG && field.guard() == null && field.computation() == null && !codec.hasFormulas();
    }

    /** Whether a value that is not NULL is the register's text, followed by the delimiter if there is one. */
    public boolean isVerbatim() {
        return isSelfContained()
                && codec instanceof ScalarCodec scalar
                && scalar.isVerbatim()
                && (scalar.extent.isFixed() || scalar.extent.isDelimited());
    }

    /** Reads a self-contained scalar from its slot. */
    void read(Register into, byte[] data, int from, int to) {
        ((ScalarCodec) codec).read(into, data, from, to, marker);
    }

    void decode(RecordRegister record, Register into) {
        int first = record.base + slot;
        if (field.computation() != null) {
            assign(into, isPresent(record) ? record.evaluate(field.computation()) : null);
        } else if (isAbsent(record, first) || (flag != NO_FLAG && isFlagged(record.data, record.bounds[record.base]))) {
            into.setNull();
        } else if (marker != null) {
            read(into, record.data, record.bounds[first], record.bounds[first + 1]);
        } else {
            codec.view(into, record.data, record.bounds, first, record);
        }
    }

    private static void assign(Register into, @Nullable Register value) {
        if (value == null) {
            into.setNull();
        } else {
            into.copyFrom(value);
        }
    }

    private boolean isAbsent(RecordRegister record, int first) {
        return field.guard() != null
                && record.bounds[first] == record.bounds[first + slots()]
                && !(codec.canBeEmpty() && isPresent(record));
    }

    private boolean isFlagged(byte[] data, int flagsAt) {
        return (data[flagsAt + flag / Byte.SIZE] >> flag % Byte.SIZE & 1) != 0;
    }

    /** Whether the fields built so far rule this one out. A condition that needs more than those is left until writing. */
    public boolean isKnownAbsent(RecordRegister record) {
        try {
            return !isPresent(record);
        } catch (DmlException undecided) {
            return false;
        }
    }

    /** Whether its conditions hold in the record. */
    public boolean isPresent(RecordRegister record) {
        return field.guard() == null || holds(field.guard(), record);
    }

    private static boolean holds(Field.@Nullable Guard guard, RecordRegister record) {
        if (guard == null) {
            return true;
        }
        if (!holds(guard.outer(), record)) {
            return false;
        }
        boolean isTrue = record.evaluate(guard.condition()) instanceof IntegerRegister test && test.value != 0;
        return isTrue == guard.holds();
    }

    /** Whether it is there exactly when the other is not, as in the two branches of an {@code if}. */
    boolean isAlternativeTo(FieldCodec other) {
        Field.Guard own = field.guard();
        Field.Guard others = other.field.guard();
        return own != null
                && others != null
                && own.outer() == null
                && others.outer() == null
                && own.condition() == others.condition()
                && own.holds() != others.holds();
    }

    void parse(RecordRegister record, Register into, Input input, int flagsAt, boolean isThere) {
        if (!isThere) {
            into.setNull();
            input.endSlots(slots());
        } else if (codec instanceof ScalarCodec scalar) {
            scalar.parse(into, input, record, marker);
        } else {
            codec.parse(into, input, record);
        }
        if (flag != NO_FLAG && isFlagged(input.data, flagsAt)) {
            into.setNull();
        }
    }

    /**
     * Appends the field to a record that has no formulas.
     *
     * @param value null for NULL
     * @param firstEnd what {@link RecordBuffer#begin} returned
     */
    public void append(@Nullable Register value, RecordBuffer out, int firstEnd) {
        write(value, new Output(out, firstEnd + slot), null, out.bounds[firstEnd - 1]);
    }

    void write(@Nullable Register value, Output output, @Nullable RecordRegister record, int flagsAt) {
        if (record != null && !isPresent(record)) {
            output.endSlots(slots());
        } else if (value != null && !value.isNull) {
            codec.write(value, output, record);
        } else if (marker != null) {
            int start = output.sink.size;
            output.sink.put(marker, 0, marker.length);
            ((ScalarCodec) codec).frame(start, output, record);
        } else if (flag != NO_FLAG) {
            output.sink.data[flagsAt + flag / Byte.SIZE] |= (byte) (1 << flag % Byte.SIZE);
            Register zero = codec.newRegister();
            codec.allocate(zero, Codec.Fill.ZEROS);
            codec.write(zero, output, record);
        } else {
            throw Errors.nullInField(field.name());
        }
    }

    /** Makes a value that was just assigned NULL if its text is the field's NULL marker, as it would be once written. */
    public void recogniseNull(Register value) {
        if (marker != null
                && !value.isNull
                && value instanceof ViewRegister text
                && (text instanceof TextRegister || ((LazyRegister) text).hasText())
                && Arrays.equals(text.data, text.from, text.to, marker, 0, marker.length)) {
            value.setNull();
        }
    }

    void allocate(RecordRegister record, Register into, Codec.Fill fill) {
        if (fill != Codec.Fill.ZEROS && field.isNullable()) {
            into.setNull();
        } else if (fill == Codec.Fill.DEFAULTS && field.defaultValue() instanceof Evaluable value) {
            assign(into, value.constant() != null ? value.constant() : record.evaluate(value));
        } else {
            codec.allocate(into, fill);
            recogniseNull(into);
        }
    }
}
