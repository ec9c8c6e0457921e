package headwater.project.importing.ksh;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One simple command of a script, or a comment.
 *
 * @param words none for a comment
 * @param output the file that standard output is sent to, if any
 * @param isConditional whether it stands in an {@code if}, a {@code case}, a loop or a function
 * @param start where it is in the script, as is {@code end}
 */
record Statement(
        List<Word> words,
        String comment,
        @Nullable Word output,
        boolean appends,
        boolean isConditional,
        int start,
        int end) {

    private static final Set<String> OPENING = Set.of("if", "case", "for", "while", "until", "select", "{");
    private static final Set<String> HEADINGS = Set.of("case", "for", "select");
    private static final Set<String> CLOSING = Set.of("fi", "esac", "done", "}");
    private static final Set<String> BETWEEN = Set.of("then", "else", "elif", "do", "!");

    /** The first word. */
    String name() {
        return words.isEmpty() ? "" : words.get(0).text();
    }

    static List<Statement> parseAll(String script) {
        return new Parser(script).all();
    }

    private static final class Parser {

        private final String text;
        private final WordReader reader;
        private final List<Statement> statements = new ArrayList<>();
        private final List<Word> words = new ArrayList<>();
        private final Deque<String> documentEnds = new ArrayDeque<>();
        private @Nullable Word output;
        private boolean appends;
        private boolean isChained;
        private boolean isHeading;
        private int depth;
        private int brackets;
        private int start;

        Parser(String text) {
            this.text = text;
            reader = new WordReader(text);
        }

        List<Statement> all() {
            while (skipBlanks()) {
                char character = text.charAt(reader.at);
                if (character == '#') {
                    finish();
                    int from = reader.at;
                    reader.at = lineEnd();
                    statements.add(new Statement(
                            List.of(),
                            text.substring(from, reader.at).strip(),
                            null,
                            false,
                            depth > 0,
                            from,
                            reader.at));
                } else if (character == '<' || character == '>') {
                    redirect();
                } else if ("\n;&|()".indexOf(character) >= 0) {
                    separate(character);
                } else {
                    add(reader.at, reader.word());
                }
            }
            finish();
            return statements;
        }

        private void separate(char character) {
            // A bracket that closes nothing ends a pattern of a case.
            if (character == ')' && brackets == 0) {
                words.clear();
            }
            brackets = Math.max(0, brackets + (character == '(' ? 1 : character == ')' ? -1 : 0));
            finish();
            isChained = text.startsWith("&&", reader.at) || text.startsWith("||", reader.at);
            reader.at += isChained ? 2 : 1;
            while (character == '\n' && !documentEnds.isEmpty() && reader.at < text.length()) {
                int end = lineEnd();
                if (text.substring(reader.at, end).strip().equals(documentEnds.getFirst())) {
                    documentEnds.remove();
                }
                reader.at = Math.min(end + 1, text.length());
            }
        }

        private void add(int from, Word word) {
            String source = word.source();
            boolean startsFunction = source.equals("{")
                    && !words.isEmpty()
                    && words.get(0).source().equals("function");
            boolean isDescriptor = source.length() == 1
                    && Character.isDigit(source.charAt(0))
                    && (text.startsWith(">", reader.at) || text.startsWith("<", reader.at));
            if (startsFunction) {
                words.clear();
            }
            if (words.isEmpty() && OPENING.contains(source)) {
                depth++;
                isHeading = HEADINGS.contains(source);
            } else if (words.isEmpty() && CLOSING.contains(source)) {
                depth = Math.max(0, depth - 1);
            } else if (!isDescriptor && !(words.isEmpty() && BETWEEN.contains(source))) {
                start = words.isEmpty() ? from : start;
                words.add(word);
            }
        }

        private void redirect() {
            int from = reader.at;
            while (reader.at < text.length() && "<>&|-".indexOf(text.charAt(reader.at)) >= 0) {
                reader.at++;
            }
            String operator = text.substring(from, reader.at);
            if (operator.endsWith("&-")) {
                return;
            }
            skipBlanks();
            Word target = reader.word();
            if (operator.equals("<<") || operator.equals("<<-")) {
                documentEnds.add(target.text());
            } else if ((operator.equals(">") || operator.equals(">>")) && !text.startsWith("2", from - 1)) {
                output = target;
                appends = operator.equals(">>");
            }
        }

        private void finish() {
            if (!words.isEmpty() && !isHeading) {
                statements.add(new Statement(
                        List.copyOf(words), "", output, appends, depth > 0 || isChained, start, reader.at));
            }
            words.clear();
            output = null;
            isHeading = false;
        }

        /** Whether any text is left. */
        private boolean skipBlanks() {
            while (text.startsWith(" ", reader.at)
                    || text.startsWith("\t", reader.at)
                    || text.startsWith("\\\n", reader.at)) {
                reader.at += text.charAt(reader.at) == '\\' ? 2 : 1;
            }
            return reader.at < text.length();
        }

        private int lineEnd() {
            int end = text.indexOf('\n', reader.at);
            return end < 0 ? text.length() : end;
        }
    }
}
