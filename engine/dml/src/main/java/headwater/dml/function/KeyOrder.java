package headwater.dml.function;

import headwater.dml.keybytes.KeyEncoder;
import headwater.dml.type.Key;
import headwater.dml.type.KeyField;
import headwater.dml.type.Literals;
import headwater.dml.type.NullType;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.Decimals;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.RealRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.VectorRegister;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Orders a vector's elements by a key, or as whole values. */
public final class KeyOrder implements Comparator<Register> {
    static final KeyOrder WHOLE = new KeyOrder(new Key(List.of(
            new KeyField("", List.of(), NullType.NULL, false, KeyField.Collation.MACHINE, KeyField.Match.EXACT))));

    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final Key key;

    public KeyOrder(Key key) {
        this.key = key;
    }

    @Override
    public int compare(Register left, Register right) {
        for (KeyField field : key.fields()) {
            int order = field.collation() == KeyField.Collation.MACHINE
                    ? part(left, field).compareTo(part(right, field))
                    : Arrays.compareUnsigned(collated(left, field), collated(right, field));
            if (order != 0) {
                return field.descending() ? -Integer.signum(order) : order;
            }
        }
        return 0;
    }

    /** Equal for values that compare as equal. Its high bits are the best mixed. */
    long hash(Register whole) {
        long hash = 0;
        for (KeyField field : key.fields()) {
            boolean isPlain = field.collation() == KeyField.Collation.MACHINE;
            hash = mix(hash, isPlain ? hashOf(part(whole, field)) : Arrays.hashCode(collated(whole, field)));
        }
        return hash;
    }

    private static byte[] collated(Register whole, KeyField field) {
        return KeyEncoder.collated(part(whole, field), field);
    }

    private static long hashOf(Register value) {
        if (value.isNull) {
            return -1;
        }
        long hash = 0;
        if (value instanceof RecordRegister record) {
            for (int index = 0; index < record.fieldCount(); index++) {
                hash = mix(hash, hashOf(record.field(index)));
            }
        } else if (value instanceof VectorRegister vector) {
            for (int index = 0; index < vector.length(); index++) {
                hash = mix(hash, hashOf(vector.element(index)));
            }
        } else if (value instanceof TextRegister text) {
            hash = Literals.decode(text.data, text.from, text.trimmedEnd(), text.encoding)
                    .hashCode();
        } else if (value instanceof MomentRegister moment) {
            hash = moment.instant();
        } else {
            double number = value instanceof DecimalRegister decimal
                    ? Decimals.toDouble(decimal)
                    : value instanceof RealRegister real ? real.value : ((IntegerRegister) value).toDouble();
            // Adding zero turns -0.0 into 0.0.
            hash = Double.doubleToLongBits(number + 0.0);
        }
        return hash;
    }

    private static long mix(long hash, long value) {
        long mixed = (hash + value + 1) * MULTIPLIER;
        return (mixed ^ (mixed >>> Integer.SIZE)) * MULTIPLIER;
    }

    /** The key field's value, or the NULL record that it would lie in. */
    public static Register part(Register whole, KeyField field) {
        Register part = whole;
        for (int step = 0; step < field.indexes().size() && !part.isNull; step++) {
            part = ((RecordRegister) part).field(field.indexes().get(step));
        }
        return part;
    }
}
