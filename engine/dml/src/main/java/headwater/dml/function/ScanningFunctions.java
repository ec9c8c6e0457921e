package headwater.dml.function;

import headwater.dml.value.DmlException;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.RealRegister;
import headwater.dml.value.TextRegister;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Built-ins that read one value from a text, by a format in the style of C. */
public final class ScanningFunctions {
    private static final Pattern DIRECTIVE = Pattern.compile(
            "%(\\*?)(\\d{0,9})[hlL]{0,2}([diuxXofeEgGsc]|\\[\\^?+.[^\\]]*+\\])|%%|[^%]", Pattern.DOTALL);
    private static final Pattern DECIMAL = Pattern.compile("[-+]?\\d+");
    private static final Pattern ANY_BASE = Pattern.compile("[-+]?(?:0[xX]\\p{XDigit}+|0[0-7]*|\\d+)");
    private static final Pattern HEX = Pattern.compile("[-+]?(?:0[xX])?\\p{XDigit}+");
    private static final Pattern OCTAL = Pattern.compile("[-+]?[0-7]+");
    private static final Pattern REAL = Pattern.compile("[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?");
    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final Pattern ANYTHING = Pattern.compile(".+", Pattern.DOTALL);

    private ScanningFunctions() {}

    @Builtin(
            value = "The integer that the format's %d, %i, %u, %x or %o reads; NULL if the text does not fit.",
            example = "scanf_long(\"id %x\", \"id ff\") => 255")
    public static @Nullable IntegerRegister scanfLong(IntegerRegister result, TextRegister format, TextRegister text) {
        Item item = scan(format, text, "diuxXo");
        if (item == null) {
            return null;
        }
        try {
            return result.set(
                    switch (item.conversion()) {
                        case 'i' -> Long.decode(item.text());
                        case 'x', 'X' ->
                            Long.parseLong(item.text().replace("0x", "").replace("0X", ""), 16);
                        case 'o' -> Long.parseLong(item.text(), 8);
                        default -> Long.parseLong(item.text());
                    });
        } catch (NumberFormatException tooLarge) {
            return null;
        }
    }

    @Builtin(value = "As scanf_long, for an integer of 4 bytes.", example = "scanf_int(\"%*4d%2d\", \"20240229\") => 2")
    public static @Nullable IntegerRegister scanfInt(IntegerRegister result, TextRegister format, TextRegister text) {
        return scanfLong(result, format, text) != null && result.value == (int) result.value ? result : null;
    }

    @Builtin(
            value = "The real that the format's %f, %e or %g reads; NULL if the text does not fit.",
            example = "scanf_double(\"%lf\", \" 2.5e1 kg\") => 25")
    public static @Nullable RealRegister scanfDouble(RealRegister result, TextRegister format, TextRegister text) {
        Item item = scan(format, text, "feEgG");
        return item == null ? null : result.set(Double.parseDouble(item.text()));
    }

    @Builtin(value = "As scanf_double, rounded to a real of 4 bytes.", example = "scanf_float(\"%f\", \"0.5\") => 0.5")
    public static @Nullable RealRegister scanfFloat(RealRegister result, TextRegister format, TextRegister text) {
        return scanfDouble(result, format, text) == null ? null : result.set((float) result.value);
    }

    @Builtin(
            value = "The text that the format's %s, %c or %[...] reads; NULL if the text does not fit.",
            example = "scanf_string(\"%*[^=]=%s\", \"size=XL now\") => \"XL\"")
    public static @Nullable TextRegister scanfString(TextRegister result, TextRegister format, TextRegister text) {
        Item item = scan(format, text, "sc[");
        return item == null ? null : result.set(item.text());
    }

    private record Item(char conversion, String text) {}

    /** What the first conversion without a star reads. */
    private static @Nullable Item scan(TextRegister format, TextRegister subject, String wanted) {
        String directives = format.decode();
        String text = subject.decode();
        Matcher directive = DIRECTIVE.matcher(directives);
        int at = 0;
        for (int next = 0; directive.region(next, directives.length()).lookingAt(); next = directive.end()) {
            String conversion = directive.group(3);
            if (conversion == null) {
                String literal = directive.group().equals("%%") ? "%" : directive.group();
                if (!literal.isBlank() && !text.startsWith(literal, at)) {
                    return null;
                }
                at = literal.isBlank() ? afterSpace(text, at) : at + literal.length();
                continue;
            }
            char kind = conversion.charAt(0);
            boolean isKept = directive.group(1).isEmpty();
            if (isKept && wanted.indexOf(kind) < 0) {
                break;
            }
            int start = kind == 'c' || kind == '[' ? at : afterSpace(text, at);
            int width = directive.group(2).isEmpty()
                    ? (kind == 'c' ? 1 : text.length())
                    : Integer.parseInt(directive.group(2));
            int end = text.offsetByCodePoints(start, Math.min(width, text.codePointCount(start, text.length())));
            Matcher value = pattern(conversion).matcher(text).region(start, end);
            if (!value.lookingAt()) {
                return null;
            }
            if (isKept) {
                return new Item(kind, value.group());
            }
            at = value.end();
        }
        throw new DmlException(format.quoted() + " has no conversion for this kind of value");
    }

    private static int afterSpace(String text, int from) {
        int at = from;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static Pattern pattern(String conversion) {
        return switch (conversion.charAt(0)) {
            case 'd', 'u' -> DECIMAL;
            case 'i' -> ANY_BASE;
            case 'x', 'X' -> HEX;
            case 'o' -> OCTAL;
            case 's' -> WORD;
            case 'c' -> ANYTHING;
            case '[' -> set(conversion);
            default -> REAL;
        };
    }

    private static Pattern set(String conversion) {
        String members = conversion.substring(1, conversion.length() - 1).replaceAll("[\\[\\]\\\\&]", "\\\\$0");
        try {
            return Pattern.compile("[" + members + "]++");
        } catch (PatternSyntaxException invalid) {
            throw new DmlException("%" + conversion + " is not a valid set of characters");
        }
    }
}
