package headwater.dml.function;

import headwater.dml.type.Extent;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.DmlException;
import headwater.dml.value.Errors;
import headwater.dml.value.TextRegister;
import headwater.dml.value.VectorRegister;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Formats values in the style of C's printf. They come as text, so decimals stay exact. */
public final class Printing {
    private static final Pattern DIRECTIVE =
            Pattern.compile("%([-+ 0#]*+)(\\d{0,4})(?:\\.(\\d{0,4}))?[hlL]{0,2}([diuxXofeEgGsc%]?)");
    private static final int DEFAULT_PRECISION = 6;

    private Printing() {}

    /** The first text is the format. */
    public static @Nullable TextRegister printf(TextRegister result, VectorRegister texts) {
        for (int index = 0; index < texts.length(); index++) {
            if (texts.element(index).isNull) {
                return null;
            }
        }
        TextRegister format = (TextRegister) texts.element(0);
        Matcher directive = DIRECTIVE.matcher(format.decode());
        StringBuilder out = new StringBuilder();
        int next = 1;
        while (directive.find()) {
            directive.appendReplacement(out, "");
            if (directive.group(4).equals("%")) {
                out.append('%');
            } else if (directive.group(4).isEmpty()) {
                throw new DmlException(format.quoted() + " has a % that starts no known conversion");
            } else if (next == texts.length()) {
                throw new DmlException(format.quoted() + " needs more values");
            } else {
                out.append(convert(directive, (TextRegister) texts.element(next++)));
            }
            if (out.length() > Extent.LARGEST) {
                throw Errors.tooLong();
            }
        }
        if (next < texts.length()) {
            throw new DmlException(format.quoted() + " has fewer conversions than there are values");
        }
        return result.set(directive.appendTail(out).toString());
    }

    private static String convert(Matcher directive, TextRegister value) {
        String flags = directive.group(1);
        int width = Integer.parseInt("0" + directive.group(2));
        int precision = directive.group(3) == null ? -1 : Integer.parseInt("0" + directive.group(3));
        char conversion = directive.group(4).charAt(0);
        String sign = "";
        String body;
        if (conversion == 's') {
            body = value.decode();
            body = precision < 0 || precision >= body.codePointCount(0, body.length())
                    ? body
                    : body.substring(0, body.offsetByCodePoints(0, precision));
        } else if (conversion == 'c') {
            body = character(value);
        } else {
            BigDecimal number =
                    "diuxXo".indexOf(conversion) >= 0 ? number(value).setScale(0, RoundingMode.DOWN) : number(value);
            sign = number.signum() < 0 ? "-" : flags.contains("+") ? "+" : flags.contains(" ") ? " " : "";
            sign += flags.contains("#") && Character.toLowerCase(conversion) == 'x' ? "0" + conversion : "";
            body = digits(number.abs(), Character.toLowerCase(conversion), precision);
            body = Character.isUpperCase(conversion) ? body.toUpperCase(Locale.ROOT) : body;
        }
        int spare = Math.max(0, width - sign.length() - body.codePointCount(0, body.length()));
        if (flags.contains("-")) {
            return sign + body + " ".repeat(spare);
        }
        return flags.contains("0") ? sign + "0".repeat(spare) + body : " ".repeat(spare) + sign + body;
    }

    private static String digits(BigDecimal number, char conversion, int precision) {
        int places = precision < 0 ? DEFAULT_PRECISION : precision;
        if (conversion == 'f') {
            return number.setScale(places, RoundingMode.HALF_UP).toPlainString();
        }
        if (conversion == 'e') {
            return scientific(number, places);
        }
        if (conversion == 'g') {
            BigDecimal rounded =
                    number.round(new MathContext(Math.max(1, places))).stripTrailingZeros();
            int exponent = rounded.precision() - rounded.scale() - 1;
            return exponent < -4 || exponent >= Math.max(1, places)
                    ? scientific(rounded, rounded.precision() - 1)
                    : rounded.toPlainString();
        }
        String whole = number.toBigInteger().toString(conversion == 'x' ? 16 : conversion == 'o' ? 8 : 10);
        return "0".repeat(Math.max(0, precision - whole.length())) + whole;
    }

    private static String scientific(BigDecimal number, int places) {
        return String.format(Locale.ROOT, "%." + places + "e", number.signum() == 0 ? BigDecimal.ZERO : number);
    }

    private static String character(TextRegister value) {
        String text = value.decode();
        if (!text.matches("\\d{1,5}")) {
            throw new DmlException("%c takes a character's code, not " + value.quoted());
        }
        return Character.toString(Integer.parseInt(text));
    }

    private static BigDecimal number(TextRegister value) {
        try {
            BigDecimal number = new BigDecimal(value.decode().strip());
            if (Math.abs((long) number.scale()) <= DecimalRegister.MOST_DIGITS) {
                return number;
            }
            throw new DmlException(value.quoted() + " has too many digits");
        } catch (NumberFormatException invalid) {
            throw new DmlException(value.quoted() + " is not a number");
        }
    }
}
