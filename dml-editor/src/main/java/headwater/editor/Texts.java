package headwater.editor;

import headwater.dml.syntax.Lexeme;
import java.util.Set;

/** The editor's arithmetic on text. */
final class Texts {
    static final String INDENT = "  ";

    private static final Set<String> BLOCK_OPENERS = Set.of("begin", "record", "union", "(", "[", "{");

    private Texts() {}

    /** The replacement of a range. */
    record Change(int from, int to, String inserted) {}

    /** The one smallest change that makes one text the other. */
    static Change difference(String old, String wanted) {
        int limit = Math.min(old.length(), wanted.length());
        int prefix = 0;
        while (prefix < limit && old.charAt(prefix) == wanted.charAt(prefix)) {
            prefix++;
        }
        int suffix = 0;
        while (suffix < limit - prefix
                && old.charAt(old.length() - 1 - suffix) == wanted.charAt(wanted.length() - 1 - suffix)) {
            suffix++;
        }
        return new Change(prefix, old.length() - suffix, wanted.substring(prefix, wanted.length() - suffix));
    }

    /** The offset of a line and column, or the nearest there is. A column counts whole characters. */
    static int offset(String text, int line, int column) {
        int start = 0;
        for (int passed = 1; passed < line; passed++) {
            int end = text.indexOf('\n', start);
            if (end < 0) {
                return text.length();
            }
            start = end + 1;
        }
        int end = text.indexOf('\n', start);
        int characters = text.codePointCount(start, end < 0 ? text.length() : end);
        return text.offsetByCodePoints(start, Math.max(0, Math.min(column - 1, characters)));
    }

    static String indentOf(String line) {
        return line.substring(0, line.length() - line.stripLeading().length());
    }

    /** The blanks that start the line after this one. */
    static String indentAfter(String line) {
        boolean opens = Lexeme.split(line).stream()
                .filter(word -> word.kind() != Lexeme.Kind.COMMENT)
                .reduce((earlier, later) -> later)
                .filter(last -> BLOCK_OPENERS.contains(line.substring(last.offset(), last.offset() + last.length())))
                .isPresent();
        return indentOf(line) + (opens ? INDENT : "");
    }

    /** Whether a line is an {@code end} that still has the indent of the block that it closes. */
    static boolean isIndentedEnd(String previousLine, String line) {
        return (line.strip().equals("end") || line.strip().equals("end;"))
                && !indentOf(line).isEmpty()
                && indentOf(line).equals(indentAfter(previousLine));
    }

    static String outdented(String line) {
        return line.substring(Math.min(INDENT.length(), indentOf(line).length()));
    }
}
