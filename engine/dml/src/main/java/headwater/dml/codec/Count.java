package headwater.dml.codec;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Extent;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.Decimals;
import headwater.dml.value.DmlException;
import headwater.dml.value.Errors;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The size of a value or the length of a vector, where that is in a prefix or comes from a formula. */
final class Count {
    private final Extent extent;
    private final @Nullable ScalarCodec prefix;

    Count(Extent extent) {
        this.extent = extent;
        prefix = extent.kind() == Extent.Kind.PREFIXED ? (ScalarCodec) Codec.of(extent.prefix()) : null;
    }

    /** For a fixed, prefixed or computed extent. */
    int read(Input input, @Nullable RecordRegister scope) {
        if (prefix == null) {
            return expected(scope);
        }
        Register register = prefix.newRegister();
        ByteBuffer lengths = input.lengths;
        input.lengths = null;
        input.depth++;
        prefix.parse(register, input, null);
        input.depth--;
        input.lengths = lengths;
        return checked(
                register instanceof DecimalRegister decimal
                        ? Decimals.toLong(decimal)
                        : signed((IntegerRegister) register));
    }

    /** Where the content starts in a value that was already found whole. */
    int skipPrefix(byte[] data, int from, int to) {
        if (prefix == null) {
            return from;
        }
        return prefix.fixedSize() >= 0
                ? from + prefix.fixedSize()
                : prefix.findDelimiter(data, from, to) + prefix.delimiter.length;
    }

    /** Appends the prefix, or checks the count against the one that is expected. */
    void write(int count, String unit, ByteSink out, @Nullable RecordRegister scope) {
        if (prefix != null) {
            Register register = prefix.newRegister();
            prefix.writeBytes(
                    register instanceof DecimalRegister decimal
                            ? decimal.set(count, 0)
                            : ((IntegerRegister) register).set(count),
                    out);
        } else if (count != expected(scope)) {
            String source = extent.isFixed() ? "its type" : extent.formula().text();
            throw new DmlException(
                    "the value has " + count + " " + unit + ", but " + source + " says " + expected(scope));
        }
    }

    int expected(@Nullable RecordRegister scope) {
        if (extent.isFixed()) {
            return extent.size();
        }
        if (scope == null) {
            throw new DmlException("the size " + extent.formula().text() + " is not known outside its record");
        }
        Register size = scope.evaluate(extent.formula());
        if (size == null) {
            throw new DmlException("the size " + extent.formula().text() + " is NULL");
        }
        return checked(((IntegerRegister) size).value);
    }

    private static int checked(long count) {
        if (count < 0 || count > Extent.LARGEST) {
            throw new DmlException("the length " + count + " is not between 0 and " + Extent.LARGEST);
        }
        return (int) count;
    }

    private static long signed(IntegerRegister count) {
        if (count.isAboveSignedRange()) {
            throw Errors.aboveSignedRange(count.value);
        }
        return count.value;
    }
}
