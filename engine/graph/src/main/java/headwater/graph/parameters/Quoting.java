package headwater.graph.parameters;

import headwater.dml.type.Literals;
import java.util.Set;
import java.util.TreeSet;

/** Keeps a parameter's value from being read as DML. */
final class Quoting {
    private Quoting() {}

    /** The text as it stands between double quotes. */
    static String escaped(String text) {
        String quoted = Literals.quote(text);
        return quoted.substring(1, quoted.length() - 1);
    }

    /** The text as it stands inside a literal with either quote. */
    static String inLiteral(String text) {
        return escaped(text).replace("'", "\\'");
    }

    /** As {@link #inLiteral}, except that the text's own escapes count, so that {@code \t} is a tab. */
    static String inDelimiter(String text) {
        StringBuilder out = new StringBuilder();
        int copied = 0;
        for (int at = text.indexOf('\\'); at >= 0 && at + 1 < text.length(); at = text.indexOf('\\', copied)) {
            out.append(inLiteral(text.substring(copied, at))).append(text, at, at + 2);
            copied = at + 2;
        }
        return out.append(inLiteral(text.substring(copied))).toString();
    }

    /** Whether the text is one number or one name, which cannot change the meaning of the DML around it. */
    static boolean isNumberOrName(String text) {
        if (!text.isEmpty() && nameEnd(text, 0) == text.length()) {
            return true;
        }
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        int end = digitsEnd(text, start);
        if (text.startsWith(".", end) && digitsEnd(text, end + 1) > end + 1) {
            end = digitsEnd(text, end + 1);
        }
        if (end > start && text.regionMatches(true, end, "e", 0, 1)) {
            int exponent = end + (text.startsWith("-", end + 1) || text.startsWith("+", end + 1) ? 2 : 1);
            end = digitsEnd(text, exponent) > exponent ? digitsEnd(text, exponent) : end;
        }
        return end > start && end == text.length();
    }

    /** The names written as {@code $NAME} or {@code ${NAME...}}. */
    static Set<String> namesAfterDollars(String text) {
        Set<String> names = new TreeSet<>();
        for (int at = text.indexOf('$'); at >= 0; at = text.indexOf('$', at + 1)) {
            int start = at + (text.startsWith("{", at + 1) ? 2 : 1);
            names.add(text.substring(start, nameEnd(text, start)));
        }
        names.remove("");
        return names;
    }

    /** Where the name that starts at an offset ends; the offset itself if none starts there. */
    static int nameEnd(String text, int start) {
        int at = start;
        while (at < text.length()) {
            int character = text.codePointAt(at);
            if (character != '_' && !Character.isLetter(character) && !(at > start && Character.isDigit(character))) {
                break;
            }
            at += Character.charCount(character);
        }
        return at;
    }

    static int digitsEnd(String text, int start) {
        int at = start;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }
}
