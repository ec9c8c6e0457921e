package headwater.dml.function;

import headwater.dml.bytes.ByteSink;
import headwater.dml.codec.Codec;
import headwater.dml.codec.FieldCodec;
import headwater.dml.codec.UnionCodec;
import headwater.dml.type.Days;
import headwater.dml.type.Extent;
import headwater.dml.value.DmlException;
import headwater.dml.value.Errors;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.VectorRegister;
import org.jspecify.annotations.Nullable;

/** The operators, other than decimal arithmetic. The checker finds them by name. */
public final class Operators {
    private Operators() {}

    public static long add(long left, long right) {
        long sum = left + right;
        if (((left ^ sum) & (right ^ sum)) < 0) {
            throw overflow(left, "+", right);
        }
        return sum;
    }

    public static long subtract(long left, long right) {
        long difference = left - right;
        if (((left ^ right) & (left ^ difference)) < 0) {
            throw overflow(left, "-", right);
        }
        return difference;
    }

    public static long multiply(long left, long right) {
        long product = left * right;
        if (Math.multiplyHigh(left, right) != product >> 63) {
            throw overflow(left, "*", right);
        }
        return product;
    }

    public static long divide(long left, long right) {
        if (right == 0) {
            throw Errors.divisionByZero(left);
        }
        if (left == Long.MIN_VALUE && right == -1) {
            throw overflow(left, "/", right);
        }
        return left / right;
    }

    public static long remainder(long left, long right) {
        if (right == 0) {
            throw Errors.divisionByZero(left);
        }
        return left % right;
    }

    public static long negate(long value) {
        return subtract(0, value);
    }

    private static DmlException overflow(long left, String operator, long right) {
        return new DmlException(left + " " + operator + " " + right + " overflows an integer(8)");
    }

    public static long shiftLeft(long value, long bits) {
        return value << shift(bits);
    }

    public static long shiftRight(long value, long bits) {
        return value >> shift(bits);
    }

    private static int shift(long bits) {
        if (bits < 0 || bits >= Long.SIZE) {
            throw new DmlException("a shift must be by 0 to 63 bits, not " + bits);
        }
        return (int) bits;
    }

    public static long bitAnd(long left, long right) {
        return left & right;
    }

    public static long bitOr(long left, long right) {
        return left | right;
    }

    public static long bitXor(long left, long right) {
        return left ^ right;
    }

    public static long complement(long value) {
        return ~value;
    }

    public static double addReals(double left, double right) {
        return left + right;
    }

    public static double subtractReals(double left, double right) {
        return left - right;
    }

    public static double multiplyReals(double left, double right) {
        return left * right;
    }

    public static double divideReals(double left, double right) {
        return left / divisor(left, right);
    }

    public static double remainderReals(double left, double right) {
        return left % divisor(left, right);
    }

    public static double negateReals(double value) {
        return -value;
    }

    private static double divisor(double left, double right) {
        if (right == 0) {
            throw Errors.divisionByZero(left);
        }
        return right;
    }

    public static boolean less(long left, long right) {
        return left < right;
    }

    public static boolean lessOrEqual(long left, long right) {
        return left <= right;
    }

    public static boolean greater(long left, long right) {
        return left > right;
    }

    public static boolean greaterOrEqual(long left, long right) {
        return left >= right;
    }

    public static boolean equal(long left, long right) {
        return left == right;
    }

    public static boolean notEqual(long left, long right) {
        return left != right;
    }

    public static int compareReals(double left, double right) {
        // Adding zero turns -0.0 into 0.0.
        return Double.compare(left + 0.0, right + 0.0);
    }

    public static int compareTexts(TextRegister left, TextRegister right) {
        return left.compareText(right);
    }

    public static int compareAny(Register left, Register right) {
        return left.compareTo(right);
    }

    public static long instant(MomentRegister moment) {
        return moment.instant();
    }

    public static boolean isMember(Register value, VectorRegister vector) {
        for (int index = 0; index < vector.length(); index++) {
            if (value.compareTo(vector.element(index)) == 0) {
                return true;
            }
        }
        return false;
    }

    public static MomentRegister addDays(MomentRegister result, MomentRegister moment, long days) {
        moment.parse();
        if (days < Days.FIRST - Days.LAST || days > Days.LAST - Days.FIRST) {
            throw Errors.dateOutOfRange();
        }
        return result.set(moment.micros + days * Days.MICROS_PER_DAY, moment.zone);
    }

    /** Whole days, cut toward zero. */
    public static long daysBetween(MomentRegister later, MomentRegister earlier) {
        return (later.instant() - earlier.instant()) / Days.MICROS_PER_DAY;
    }

    public static TextRegister concatenate(TextRegister result, TextRegister left, TextRegister right) {
        ByteSink sink = result.begin();
        left.appendText(sink);
        right.appendText(sink);
        result.finish(sink);
        return result;
    }

    /** Adds to the result of {@link #concatenate}, in place. */
    public static TextRegister extend(TextRegister built, TextRegister more) {
        int length = built.length();
        ByteSink sink = built.begin();
        sink.size = length;
        more.appendText(sink);
        built.finish(sink);
        return built;
    }

    public static int vectorLength(VectorRegister vector) {
        return vector.length();
    }

    public static int byteLength(TextRegister bytes) {
        return bytes.length();
    }

    public static VectorRegister emptyVector(VectorRegister result) {
        return result.clear();
    }

    public static Register allocate(Register result, Codec codec, Codec.Fill fill) {
        codec.allocate(result, fill);
        return result;
    }

    public static RecordRegister union(RecordRegister result, UnionCodec codec, int member, Register value) {
        return codec.assign(result, member, value);
    }

    public static boolean isValid(Register value, Codec codec) {
        return codec.isValid(value);
    }

    /** All the bytes that the value takes in a file. */
    public static TextRegister bytesOf(TextRegister result, Register value, Codec codec) {
        ByteSink sink = result.begin();
        codec.writeBytes(value, sink);
        result.finish(sink);
        return result;
    }

    public static Register reinterpret(Register result, TextRegister bytes, long offset, Codec codec) {
        if (offset < 0 || offset > bytes.length()) {
            throw new DmlException("the offset " + offset + " is outside " + bytes.length() + " bytes");
        }
        try {
            codec.reinterpret(result, bytes.data, bytes.from + (int) offset, bytes.to);
        } catch (DmlException malformed) {
            String field = malformed.rule() == null ? "" : " in field '" + malformed.rule() + "'";
            throw malformed.isAbort()
                    ? malformed
                    : new DmlException(bytes.quoted() + " cannot be reinterpreted: " + malformed.reason() + field);
        }
        return result;
    }

    public static boolean isPresent(RecordRegister record, FieldCodec field) {
        return field.isPresent(record);
    }

    public static @Nullable TextRegister joinTexts(TextRegister result, VectorRegister texts, TextRegister separator) {
        return joinBytes(result, texts, separator, null);
    }

    /** Joins the elements' bytes or, with no codec, their text. */
    public static @Nullable TextRegister joinBytes(
            TextRegister result, VectorRegister vector, TextRegister separator, @Nullable Codec codec) {
        ByteSink sink = result.begin();
        for (int index = 0; index < vector.length() && sink.size <= Extent.LARGEST; index++) {
            Register element = vector.element(index);
            if (element.isNull) {
                return null;
            }
            if (index > 0) {
                separator.appendText(sink);
            }
            if (codec == null) {
                ((TextRegister) element).appendText(sink);
            } else {
                codec.writeBytes(element, sink);
            }
        }
        result.finish(sink);
        return result;
    }
}
