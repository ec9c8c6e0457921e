package headwater.dml.assist;

import headwater.dml.outline.Range;
import headwater.dml.outline.Tokens;
import headwater.dml.syntax.Lexeme;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What could be typed at a caret. The analysis may be a few keystrokes old, since only its names are used.
 *
 * @param word what an item replaces
 * @param items the best first
 */
public record Completion(Range word, List<Item> items) {
    private static final int MOST = 200;

    /** In the order in which equally good matches are offered. */
    public enum Kind {
        FIELD,
        VARIABLE,
        TYPE,
        KEYWORD,
        FUNCTION
    }

    /** The detail is a type, or a function's arguments. */
    public record Item(String text, Kind kind, String detail, String help) {}

    /** The completion at a caret.
     *
     * @param function the one that the text is part of, if the text is a single rule's */
    public static Completion at(Tokens tokens, int caret, Analysis analysis, @Nullable String function) {
        String text = tokens.text();
        int from = caret;
        while (from > 0 && Character.isUnicodeIdentifierPart(text.charAt(from - 1))) {
            from--;
        }
        int to = caret;
        while (to < text.length() && Character.isUnicodeIdentifierPart(text.charAt(to))) {
            to++;
        }
        Range word = new Range(from, to);
        int previous = tokens.before(from);
        Lexeme around = tokens.withComments().stream()
                .filter(lexeme -> lexeme.offset() < caret && caret <= lexeme.end())
                .findFirst()
                .orElse(null);
        Lexeme.Kind kind = around == null ? Lexeme.Kind.NAME : around.kind();
        Stream<Item> items;
        if (kind == Lexeme.Kind.STRING
                && tokens.is(previous - 1, "(")
                && tokens.word(previous - 2).startsWith("lookup")
                && tokens.to(previous) >= caret
                && tokens.from(previous) + 1 == from) {
            items = analysis.lookups().keySet().stream().map(label -> new Item(label, Kind.VARIABLE, "lookup", ""));
        } else if (Set.of(Lexeme.Kind.STRING, Lexeme.Kind.COMMENT, Lexeme.Kind.NUMBER, Lexeme.Kind.PARAMETER)
                .contains(kind)) {
            items = Stream.empty();
        } else {
            Names names = new Names(tokens, analysis, function != null ? function : Names.functionAt(tokens, caret));
            items = tokens.is(previous, ".")
                    ? Names.fieldsOf("", names.typeOf(previous - 1))
                    : switch (Slot.after(tokens, previous)) {
                        case NEW_NAME -> Stream.empty();
                        case TYPE ->
                            names.all(false).filter(item -> item.kind() == Kind.TYPE || item.kind() == Kind.KEYWORD);
                        case ANYTHING -> names.all(caret > from);
                    };
        }
        return new Completion(word, best(items, text.substring(from, caret)));
    }

    /** Whether it would help unasked: not where a new name may be being declared, nor once the word is whole. */
    public boolean isWelcome(Tokens tokens) {
        int previous = tokens.before(word.from());
        boolean mayDeclare =
                tokens.kind(previous) == Lexeme.Kind.TYPE || tokens.is(previous, "end") || tokens.is(previous, "let");
        boolean isStarted = !word.isEmpty() || (tokens.is(previous, ".") && tokens.to(previous) == word.from());
        return isStarted
                && !mayDeclare
                && !items.isEmpty()
                && !items.get(0).text().equals(word.in(tokens.text()));
    }

    /** Only what a rule can give a value to. */
    public Completion ofTargets() {
        return new Completion(
                word,
                items.stream()
                        .filter(item -> item.kind() == Kind.FIELD || item.kind() == Kind.VARIABLE)
                        .toList());
    }

    private static List<Item> best(Stream<Item> items, String typed) {
        record Ranked(Item item, int rank) {}
        Set<String> met = new HashSet<>();
        return items.filter(item -> met.add(item.text()))
                .map(item -> new Ranked(item, rank(typed, item.text())))
                .filter(ranked -> ranked.rank() >= 0)
                .sorted(Comparator.comparingInt(Ranked::rank)
                        .thenComparing(ranked -> ranked.item().kind()))
                .limit(MOST)
                .map(Ranked::item)
                .toList();
    }

    /** Lower is better: the whole name, its start, the start of a later part, any other place; -1 for none. */
    private static int rank(String typed, String candidate) {
        String wanted = typed.toLowerCase(Locale.ROOT);
        String name = candidate.toLowerCase(Locale.ROOT);
        if (name.startsWith(wanted) || name.contains("." + wanted)) {
            return candidate.equals(typed) ? 0 : 1;
        }
        return name.contains("_" + wanted) ? 2 : wanted.length() > 2 && name.contains(wanted) ? 3 : -1;
    }
}
