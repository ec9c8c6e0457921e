package headwater.editor;

import static java.util.Objects.requireNonNull;

import headwater.dml.outline.Tokens;
import headwater.dml.syntax.Lexeme;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The style of every character of a text: its kind of word, the brackets that match at the caret, and marks. */
final class Colouring {
    private static final int MOST_MARKS = 200;
    private static final Map<Lexeme.Kind, List<String>> PLAIN = Arrays.stream(Lexeme.Kind.values())
            .collect(Collectors.toMap(
                    kind -> kind, kind -> List.of("dml-" + kind.name().toLowerCase(Locale.ROOT))));

    /** A stretch of a line, and its style classes. */
    record Run(int length, List<String> styles) {}

    private final Tokens tokens;
    private final String text;

    /** By the offset of a word. */
    private final Map<Integer, Mark> marked = new HashMap<>();

    private final Set<Integer> matching;

    /** A negative caret matches no brackets. */
    Colouring(Tokens tokens, int caret, List<Mark> marks) {
        this.tokens = tokens;
        text = tokens.text();
        matching = matchingAt(caret);
        for (Mark mark : marks.subList(0, Math.min(MOST_MARKS, marks.size()))) {
            int offset = mark.offsetIn(text);
            int word = tokens.before(offset + 1);
            // A complaint about the end of the text goes on its last word.
            marked.putIfAbsent(
                    tokens.from(word < 0 || (tokens.to(word) <= offset && word + 1 < tokens.count()) ? word + 1 : word),
                    mark);
        }
    }

    static List<String> styleOf(Lexeme word) {
        return requireNonNull(PLAIN.get(word.kind()));
    }

    Tokens tokens() {
        return tokens;
    }

    Optional<Mark> markAt(int offset) {
        int word = tokens.before(offset + 1);
        return Optional.ofNullable(word >= 0 && offset < tokens.to(word) ? marked.get(tokens.from(word)) : null);
    }

    /** The runs of each line. */
    List<List<Run>> lines() {
        List<List<Run>> lines = new ArrayList<>(List.of(new ArrayList<>()));
        int covered = 0;
        for (Lexeme word : tokens.withComments()) {
            append(lines, covered, word.offset(), List.of());
            covered = word.end();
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
        Mark mark = marked.get(word.offset());
        if (mark == null && !matching.contains(word.offset())) {
            return styleOf(word);
        }
        List<String> styles = new ArrayList<>(styleOf(word));
        if (matching.contains(word.offset())) {
            styles.add("dml-matching");
        }
        if (mark != null) {
            styles.add(mark.isError() ? "dml-error" : "dml-warning");
        }
        return styles;
    }

    private Set<Integer> matchingAt(int caret) {
        for (int word : new int[] {tokens.before(caret), tokens.before(caret + 1)}) {
            if (tokens.partner(word) >= 0 && caret <= tokens.to(word)) {
                return Set.of(tokens.from(word), tokens.from(tokens.partner(word)));
            }
        }
        return Set.of();
    }
}
