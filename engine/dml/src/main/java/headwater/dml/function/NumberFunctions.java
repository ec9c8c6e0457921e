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

    @Builtin(
            value = "The number rounded to that many places, with halves going away from zero.",
            example = "decimal_round((decimal(\"\"))\"6.487\", 2) => 6.49")
    public static DecimalRegister decimalRound(DecimalRegister result, DecimalRegister value, long places) {
        return round(result, value, places, RoundingMode.HALF_UP);
    }

    @Builtin(
            value = "The number rounded to that many places, with halves going to the even digit.",
            example = "decimal_round_even((decimal(\"\"))\"6.25\", 1) => 6.2")
    public static DecimalRegister decimalRoundEven(DecimalRegister result, DecimalRegister value, long places) {
        return round(result, value, places, RoundingMode.HALF_EVEN);
    }

    @Builtin(
            value = "The number rounded away from zero to that many places.",
            example = "decimal_round_up((decimal(\"\"))\"6.411\", 2) => 6.42")
    public static DecimalRegister decimalRoundUp(DecimalRegister result, DecimalRegister value, long places) {
        return round(result, value, places, RoundingMode.UP);
    }

    @Builtin(
            value = "The number rounded toward zero to that many places.",
            example = "decimal_round_down((decimal(\"\"))\"6.419\", 2) => 6.41")
    public static DecimalRegister decimalRoundDown(DecimalRegister result, DecimalRegister value, long places) {
        return round(result, value, places, RoundingMode.DOWN);
    }

    @Builtin(
            value = "The number without its digits after that many places.",
            example = "decimal_truncate((decimal(\"\"))\"-6.419\", 1) => -6.4")
    public static DecimalRegister decimalTruncate(DecimalRegister result, DecimalRegister value, long places) {
        return decimalRoundDown(result, value, places);
    }

    public static DecimalRegister decimalStrip(DecimalRegister result, TextRegister text) {
        return decimalStrip(result, text, POINT);
    }

    @Builtin(
            value = "The first number in the text, with its minus sign; 0 if there is none.",
            example = "decimal_strip(\"a-0,50b\", \",\") + 0 => -0.5")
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

    @Builtin(
            value =
                    "The first number in the text, padded after its sign to that length with zeros or the given character.",
            example = "decimal_lpad(\"58\", 5) => \"00058\"")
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

    @Builtin(
            value = "As decimal_lpad, after dropping the number's leading zeros.",
            example = "decimal_lrepad(\"-0007\", 3) => \"-07\"")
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

    @Builtin(value = "The smallest whole number that is not below the value.", example = "ceiling(4.2) => 5")
    public static long ceiling(long value) {
        return value;
    }

    public static DecimalRegister ceiling(DecimalRegister result, DecimalRegister value) {
        return round(result, value, 0, RoundingMode.CEILING);
    }

    public static double ceiling(double value) {
        return Math.ceil(value);
    }

    @Builtin(value = "The largest whole number that is not above the value.", example = "floor(-4.2) => -5")
    public static long floor(long value) {
        return value;
    }

    public static DecimalRegister floor(DecimalRegister result, DecimalRegister value) {
        return round(result, value, 0, RoundingMode.FLOOR);
    }

    public static double floor(double value) {
        return Math.floor(value);
    }

    @Builtin(value = "The number without its sign.", example = "math_abs(-17) => 17")
    public static long mathAbs(long value) {
        return value < 0 ? Operators.negate(value) : value;
    }

    public static DecimalRegister mathAbs(DecimalRegister result, DecimalRegister value) {
        return value.signum() < 0 ? Decimals.negate(result, value) : result.setValue(value);
    }

    public static double mathAbs(double value) {
        return Math.abs(value);
    }

    @Builtin(value = "The larger of two numbers.", example = "math_max(2, 7) => 7")
    public static long mathMax(long left, long right) {
        return Math.max(left, right);
    }

    public static DecimalRegister mathMax(DecimalRegister result, DecimalRegister left, DecimalRegister right) {
        return result.setValue(Decimals.compare(left, right) >= 0 ? left : right);
    }

    public static double mathMax(double left, double right) {
        return Math.max(left, right);
    }

    @Builtin(value = "The smaller of two numbers.", example = "math_min(3, 11) => 3")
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

    @Builtin(value = "The base raised to the exponent.", example = "math_pow(3, 4) => 81")
    public static double mathPow(double base, double exponent) {
        return StrictMath.pow(base, exponent);
    }

    @Builtin(value = "The angle of the point (x, y), in radians.", example = "math_atan2(0, 1) => 0")
    public static double mathAtan2(double y, double x) {
        return StrictMath.atan2(y, x);
    }

    @Builtin(value = "Whether the real is NaN.", example = "math_isnan(1e0) => 0")
    public static boolean mathIsnan(double value) {
        return Double.isNaN(value);
    }

    @Builtin(value = "Whether the real is neither NaN nor infinite.", example = "math_finite(1e300) => 1")
    public static boolean mathFinite(double value) {
        return Double.isFinite(value);
    }

    @Builtin(value = "The square root; NaN below zero.", example = "math_sqrt(144) => 12")
    public static double mathSqrt(double value) {
        return StrictMath.sqrt(value);
    }

    @Builtin(value = "The number e raised to the value.", example = "math_exp(0) => 1")
    public static double mathExp(double value) {
        return StrictMath.exp(value);
    }

    @Builtin(value = "The natural logarithm.", example = "math_log(1) => 0")
    public static double mathLog(double value) {
        return StrictMath.log(value);
    }

    @Builtin(value = "The logarithm to base 10.", example = "math_log10(1000) => 3")
    public static double mathLog10(double value) {
        return StrictMath.log10(value);
    }

    @Builtin(value = "The sine of an angle in radians.", example = "math_sin(0) => 0")
    public static double mathSin(double value) {
        return StrictMath.sin(value);
    }

    @Builtin(value = "The cosine of an angle in radians.", example = "math_cos(0) => 1")
    public static double mathCos(double value) {
        return StrictMath.cos(value);
    }

    @Builtin(value = "The tangent of an angle in radians.", example = "math_tan(0) => 0")
    public static double mathTan(double value) {
        return StrictMath.tan(value);
    }

    @Builtin(value = "The arc sine, in radians.", example = "math_asin(0) => 0")
    public static double mathAsin(double value) {
        return StrictMath.asin(value);
    }

    @Builtin(value = "The arc cosine, in radians.", example = "math_acos(1) => 0")
    public static double mathAcos(double value) {
        return StrictMath.acos(value);
    }

    @Builtin(value = "The arc tangent, in radians.", example = "math_atan(0) => 0")
    public static double mathAtan(double value) {
        return StrictMath.atan(value);
    }

    @Builtin(value = "The hyperbolic sine.", example = "math_sinh(0) => 0")
    public static double mathSinh(double value) {
        return StrictMath.sinh(value);
    }

    @Builtin(value = "The hyperbolic cosine.", example = "math_cosh(0) => 1")
    public static double mathCosh(double value) {
        return StrictMath.cosh(value);
    }

    @Builtin(value = "The hyperbolic tangent.", example = "math_tanh(0) => 0")
    public static double mathTanh(double value) {
        return StrictMath.tanh(value);
    }
}
