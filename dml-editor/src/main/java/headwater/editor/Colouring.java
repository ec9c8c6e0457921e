package headwater.editor;

import headwater.dml.syntax.Lexeme;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The style of every character of a text: its kind of word, the brackets that match at the caret, and marks. */
final class Colouring {
    private static final Map<String, Integer> NESTING =
            Map.of("(", 1, "[", 1, "{", 1, "begin", 1, "record", 1, "union", 1, ")", -1, "]", -1, "}", -1, "end", -1);

    /** A stretch of a line, and its style classes. */
    record Run(int length, List<String> styles) {}

    private final String text;
    private final List<Lexeme> words;
    private final Map<Lexeme, Mark> marked = new HashMap<>();
    private final Set<Lexeme> matching;

    /** A negative caret matches no brackets. */
    Colouring(String text, int caret, List<Mark> marks) {
        this.text = text;
        words = Lexeme.split(text);
        matching = matchingAt(caret);
        for (Mark mark : marks) {
            int offset = Texts.offset(text, mark.line(), mark.column());
            // A complaint about the end of the text goes on its last word.
            words.stream()
                    .filter(word -> word.offset() + word.length() > offset)
                    .findFirst()
                    .or(() -> words.stream().reduce((earlier, later) -> later))
                    .ifPresent(word -> marked.putIfAbsent(word, mark));
        }
    }

    String text() {
        return text;
    }

    Optional<Mark> markAt(int offset) {
        return marked.entrySet().stream()
                .filter(entry -> offset >= entry.getKey().offset()
                        && offset < entry.getKey().offset() + entry.getKey().length())
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** The runs of each line. */
    List<List<Run>> lines() {
        List<List<Run>> lines = new ArrayList<>(List.of(new ArrayList<>()));
        int covered = 0;
        for (Lexeme word : words) {
            append(lines, covered, word.offset(), List.of());
            covered = word.offset() + word.length();
            append(lines, word.offset(), covered, stylesOf(word));
        }
        append(lines, covered, text.length(), List.of());
        return lines;
    }

    private void append(List<List<Run>> lines, int from, int to, List<String> styles) {
        int start = from;
        for (int at = from; at <= to; at++) {
            if (at == to || text.charAt(at) == '\n') {
                if (at > start) {
                    lines.get(lines.size() - 1).add(new Run(at - start, styles));
                }
                if (at < to) {
                    lines.add(new ArrayList<>());
                }
                start = at + 1;
            }
        }
    }

    private List<String> stylesOf(Lexeme word) {
        List<String> styles =
                new ArrayList<>(List.of("dml-" + word.kind().name().toLowerCase(Locale.ROOT)));
        if (matching.contains(word)) {
            styles.add("dml-matching");
        }
        Mark mark = marked.get(word);
        if (mark != null) {
            styles.add(mark.isError() ? "dml-error" : "dml-warning");
        }
        return styles;
    }

    private Set<Lexeme> matchingAt(int caret) {
        for (int index = 0; index < words.size() && words.get(index).offset() <= caret; index++) {
            Lexeme word = words.get(index);
            int direction = caret <= word.offset() + word.length() ? nesting(word) : 0;
            int depth = 0;
            for (int other = index; direction != 0 && other >= 0 && other < words.size(); other += direction) {
                depth += nesting(words.get(other));
                if (depth == 0) {
                    return Set.of(word, words.get(other));
                }
            }
        }
        return Set.of();
    }

    private int nesting(Lexeme word) {
        String spelling = text.substring(word.offset(), word.offset() + word.length());
        // [record a 1] is a value, which its bracket closes.
        boolean isLiteral = spelling.equals("record") && text.startsWith("[", word.offset() - 1);
        return word.kind() == Lexeme.Kind.NAME || isLiteral ? 0 : NESTING.getOrDefault(spelling, 0);
    }
}
