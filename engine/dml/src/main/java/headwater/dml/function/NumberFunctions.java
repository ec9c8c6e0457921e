package headwater.dml.function;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Encoding;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.Decimals;
import headwater.dml.value.TextRegister;
import java.math.RoundingMode;

/** Built-ins for decimals and reals. */
public final class NumberFunctions {
    private static final TextRegister ZERO = new TextRegister(Encoding.UTF_8).set("0");
    private static final TextRegister POINT = new TextRegister(Encoding.UTF_8).set(".");

    private NumberFunctions() {}

    private static DecimalRegister round(
            DecimalRegister result, DecimalRegister value, long places, RoundingMode mode) {
        return Decimals.round(
                result,
                value,
                (int) Math.max(-DecimalRegister.MOST_DIGITS, Math.min(DecimalRegister.MOST_DIGITS, places)),
                mode);
    }

    @Builtin("The number rounded to that many places, with halves going away from zero.")
    public static DecimalRegister decimalRound(DecimalRegister result, DecimalRegister value, long places) {
        return round(result, value, places, RoundingMode.HALF_UP);
    }

    @Builtin("The number rounded to that many places, with halves going to the even digit.")
    public static DecimalRegister decimalRoundEven(DecimalRegister result, DecimalRegister value, long places) {
        return round(result, value, places, RoundingMode.HALF_EVEN);
    }

    @Builtin("The number rounded away from zero to that many places.")
    public static DecimalRegister decimalRoundUp(DecimalRegister result, DecimalRegister value, long places) {
        return round(result, value, places, RoundingMode.UP);
    }

    @Builtin("The number rounded toward zero to that many places.")
    public static DecimalRegister decimalRoundDown(DecimalRegister result, DecimalRegister value, long places) {
        return round(result, value, places, RoundingMode.DOWN);
    }

    @Builtin("The number without its digits after that many places.")
    public static DecimalRegister decimalTruncate(DecimalRegister result, DecimalRegister value, long places) {
        return decimalRoundDown(result, value, places);
    }

    public static DecimalRegister decimalStrip(DecimalRegister result, TextRegister text) {
        return decimalStrip(result, text, POINT);
    }

    @Builtin("The first number in the text, with its minus sign; 0 if there is none.")
    public static DecimalRegister decimalStrip(DecimalRegister result, TextRegister text, TextRegister point) {
        ByteSink sink = result.begin();
        appendFirstNumber(sink, text, point, POINT, true);
        result.finish(sink);
        return result;
    }

    public static TextRegister decimalLpad(TextRegister result, TextRegister text, long length) {
        return decimalLpad(result, text, length, ZERO);
    }

    public static TextRegister decimalLpad(
            TextRegister result, TextRegister text, long length, TextRegister character) {
        return decimalLpad(result, text, length, character, POINT);
    }

    @Builtin("The first number in the text, padded after its sign to that length with zeros or the given character.")
    public static TextRegister decimalLpad(
            TextRegister result, TextRegister text, long length, TextRegister character, TextRegister point) {
        return padNumber(result, text, length, character, point, false);
    }

    public static TextRegister decimalLrepad(TextRegister result, TextRegister text, long length) {
        return decimalLrepad(result, text, length, ZERO);
    }

    public static TextRegister decimalLrepad(
            TextRegister result, TextRegister text, long length, TextRegister character) {
        return decimalLrepad(result, text, length, character, POINT);
    }

    @Builtin("As decimal_lpad, after dropping the number's leading zeros.")
    public static TextRegister decimalLrepad(
            TextRegister result, TextRegister text, long length, TextRegister character, TextRegister point) {
        return padNumber(result, text, length, character, point, true);
    }

    private static TextRegister padNumber(
            TextRegister result,
            TextRegister text,
            long length,
            TextRegister character,
            TextRegister point,
            boolean dropsZeros) {
        ByteSink sink = result.begin();
        appendFirstNumber(sink, text, point, point, dropsZeros);
        result.finish(sink);
        int end = sink.size;
        int sign = sink.data[0] == '-' ? 1 : 0;
        long missing = Math.max(0, length) - Utf8.length(result);
        sink.put(sink.data, 0, sign);
        StringFunctions.repeat(sink, character, missing);
        sink.put(sink.data, sign, end - sign);
        result.view(sink.data, end, sink.size);
        return result;
    }

    private static void appendFirstNumber(
            ByteSink out, TextRegister text, TextRegister point, TextRegister writtenPoint, boolean dropsZeros) {
        int start = text.from;
        while (start < text.to && !isDigit(text, start) && !startsFraction(text, start, point)) {
            start++;
        }
        if (start < text.to && start > text.from && text.data[start - 1] == '-') {
            out.put((byte) '-');
        }
        while (dropsZeros && start < text.to && text.data[start] == '0' && isDigit(text, start + 1)) {
            start++;
        }
        int end = appendDigits(out, text, start);
        if (end == start) {
            out.put((byte) '0');
        }
        if (startsFraction(text, end, point)) {
            writtenPoint.appendText(out);
            appendDigits(out, text, end + point.length());
        }
    }

    private static int appendDigits(ByteSink out, TextRegister text, int start) {
        int end = start;
        while (isDigit(text, end)) {
            out.put(text.data[end++]);
        }
        return end;
    }

    private static boolean isDigit(TextRegister text, int at) {
        return at < text.to && text.data[at] >= '0' && text.data[at] <= '9';
    }

    private static boolean startsFraction(TextRegister text, int at, TextRegister point) {
        return point.length() > 0 && Utf8.matchesAt(text, at, point) && isDigit(text, at + point.length());
    }

    @Builtin("The smallest whole number that is not below the value.")
    public static long ceiling(long value) {
        return value;
    }

    public static DecimalRegister ceiling(DecimalRegister result, DecimalRegister value) {
        return round(result, value, 0, RoundingMode.CEILING);
    }

    public static double ceiling(double value) {
        return Math.ceil(value);
    }

    @Builtin("The largest whole number that is not above the value.")
    public static long floor(long value) {
        return value;
    }

    public static DecimalRegister floor(DecimalRegister result, DecimalRegister value) {
        return round(result, value, 0, RoundingMode.FLOOR);
    }

    public static double floor(double value) {
        return Math.floor(value);
    }

    @Builtin("The number without its sign.")
    public static long mathAbs(long value) {
        return value < 0 ? Operators.negate(value) : value;
    }

    public static DecimalRegister mathAbs(DecimalRegister result, DecimalRegister value) {
        return value.signum() < 0 ? Decimals.negate(result, value) : result.setValue(value);
    }

    public static double mathAbs(double value) {
        return Math.abs(value);
    }

    @Builtin("The larger of two numbers.")
    public static long mathMax(long left, long right) {
        return Math.max(left, right);
    }

    public static DecimalRegister mathMax(DecimalRegister result, DecimalRegister left, DecimalRegister right) {
        return result.setValue(Decimals.compare(left, right) >= 0 ? left : right);
    }

    public static double mathMax(double left, double right) {
        return Math.max(left, right);
    }

    @Builtin("The smaller of two numbers.")
    public static long mathMin(long left, long right) {
        return Math.min(left, right);
    }

    public static DecimalRegister mathMin(DecimalRegister result, DecimalRegister left, DecimalRegister right) {
        return result.setValue(Decimals.compare(left, right) <= 0 ? left : right);
    }

    public static double mathMin(double left, double right) {
        return Math.min(left, right);
    }

    // StrictMath gives the same digits on every machine.

    @Builtin("The base raised to the exponent.")
    public static double mathPow(double base, double exponent) {
        return StrictMath.pow(base, exponent);
    }

    @Builtin("The angle of the point (x, y), in radians.")
    public static double mathAtan2(double y, double x) {
        return StrictMath.atan2(y, x);
    }

    @Builtin("Whether the real is NaN.")
    public static boolean mathIsnan(double value) {
        return Double.isNaN(value);
    }

    @Builtin("Whether the real is neither NaN nor infinite.")
    public static boolean mathFinite(double value) {
        return Double.isFinite(value);
    }

    @Builtin("The square root; NaN below zero.")
    public static double mathSqrt(double value) {
        return StrictMath.sqrt(value);
    }

    @Builtin("The number e raised to the value.")
    public static double mathExp(double value) {
        return StrictMath.exp(value);
    }

    @Builtin("The natural logarithm.")
    public static double mathLog(double value) {
        return StrictMath.log(value);
    }

    @Builtin("The logarithm to base 10.")
    public static double mathLog10(double value) {
        return StrictMath.log10(value);
    }

    @Builtin("The sine of an angle in radians.")
    public static double mathSin(double value) {
        return StrictMath.sin(value);
    }

    @Builtin("The cosine of an angle in radians.")
    public static double mathCos(double value) {
        return StrictMath.cos(value);
    }

    @Builtin("The tangent of an angle in radians.")
    public static double mathTan(double value) {
        return StrictMath.tan(value);
    }

    @Builtin("The arc sine, in radians.")
    public static double mathAsin(double value) {
        return StrictMath.asin(value);
    }

    @Builtin("The arc cosine, in radians.")
    public static double mathAcos(double value) {
        return StrictMath.acos(value);
    }

    @Builtin("The arc tangent, in radians.")
    public static double mathAtan(double value) {
        return StrictMath.atan(value);
    }

    @Builtin("The hyperbolic sine.")
    public static double mathSinh(double value) {
        return StrictMath.sinh(value);
    }

    @Builtin("The hyperbolic cosine.")
    public static double mathCosh(double value) {
        return StrictMath.cosh(value);
    }

    @Builtin("The hyperbolic tangent.")
    public static double mathTanh(double value) {
        return StrictMath.tanh(value);
    }
}
