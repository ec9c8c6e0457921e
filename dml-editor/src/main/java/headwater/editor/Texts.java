package headwater.editor;

import headwater.dml.syntax.Lexeme;
import java.util.List;
import java.util.Set;

/** The editor's arithmetic on text. */
final class Texts {
    static final String INDENT = "  ";

    private static final Set<String> BLOCK_OPENERS = Set.of("begin", "record", "union", "(", "[", "{");

    private Texts() {}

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

    /** Comments lines out, unless they all are already. */
    static List<String> commentsToggled(List<String> lines) {
        boolean areComments = lines.stream()
                .allMatch(line -> line.isBlank() || line.stripLeading().startsWith("//"));
        return lines.stream()
                .map(line -> line.isBlank()
                        ? line
                        : areComments ? line.replaceFirst("// ?", "") : indentOf(line) + "// " + line.stripLeading())
                .toList();
    }
}
