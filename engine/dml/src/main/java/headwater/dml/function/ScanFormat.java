package headwater.dml.function;

import headwater.dml.type.Encoding;
import headwater.dml.value.DmlException;
import headwater.dml.value.TextRegister;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** The {@code scanf} format that one call last used, so that a constant one is taken apart once. */
public final class ScanFormat implements CallState {
    private static final Pattern DIRECTIVE = Pattern.compile(
            "%(\\*?)(\\d{0,9})[hlL]{0,2}([diuxXofeEgGsc]|\\[\\^?+.[^\\]]*+\\])|%%|[^%]", Pattern.DOTALL);
    private static final Pattern DECIMAL = Pattern.compile("[-+]?\\d+");
    private static final Pattern ANY_BASE = Pattern.compile("[-+]?(?:0[xX]\\p{XDigit}+|0[0-7]*|\\d+)");
    private static final Pattern HEX = Pattern.compile("[-+]?(?:0[xX])?\\p{XDigit}+");
    private static final Pattern OCTAL = Pattern.compile("[-+]?[0-7]+");
    private static final Pattern REAL = Pattern.compile("[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?");
    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final Pattern ANYTHING = Pattern.compile(".+", Pattern.DOTALL);

    private final TextRegister source = new TextRegister(Encoding.UTF_8);
    private final List<Directive> directives = new ArrayList<>();

    record Item(char conversion, String text) {}

    /** @param value null for literal text */
    private record Directive(String text, @Nullable Matcher value, boolean isKept, int width) {}

    /** What the first conversion without a star reads. */
    @Nullable
    Item scan(TextRegister format, TextRegister subject, String wanted) {
        if (!Utf8.areSame(source, format)) {
            parse(format);
        }
        String text = subject.decode();
        int at = 0;
        for (Directive directive : directives) {
            Matcher value = directive.value();
            if (value == null) {
                String literal = directive.text();
                if (!literal.isBlank() && !text.startsWith(literal, at)) {
                    return null;
                }
                at = literal.isBlank() ? afterSpace(text, at) : at + literal.length();
                continue;
            }
            char kind = directive.text().charAt(0);
            if (directive.isKept() && wanted.indexOf(kind) < 0) {
                break;
            }
            int start = kind == 'c' || kind == '[' ? at : afterSpace(text, at);
            int end = directive.width() >= text.length()
                    ? text.length()
                    : text.offsetByCodePoints(
                            start, Math.min(directive.width(), text.codePointCount(start, text.length())));
            if (!value.reset(text).region(start, end).lookingAt()) {
                return null;
            }
            if (directive.isKept()) {
                return new Item(kind, value.group());
            }
            at = value.end();
        }
        throw new DmlException(format.quoted() + " has no conversion for this kind of value");
    }

    /** Reads up to the first conversion that is kept. */
    private void parse(TextRegister format) {
        String text = format.decode();
        List<Directive> found = new ArrayList<>();
        Matcher directive = DIRECTIVE.matcher(text);
        boolean isKept = false;
        for (int next = 0; !isKept && directive.region(next, text.length()).lookingAt(); next = directive.end()) {
            String conversion = directive.group(3);
            if (conversion == null) {
                found.add(new Directive(directive.group().equals("%%") ? "%" : directive.group(), null, false, 0));
            } else {
                isKept = directive.group(1).isEmpty();
                int usualWidth = conversion.equals("c") ? 1 : Integer.MAX_VALUE;
                int width = directive.group(2).isEmpty() ? usualWidth : Integer.parseInt(directive.group(2));
                found.add(new Directive(conversion, pattern(conversion).matcher(""), isKept, width));
            }
        }
        directives.clear();
        directives.addAll(found);
        source.copyFrom(format);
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
