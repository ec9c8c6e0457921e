package headwater.project.copybook;

import headwater.project.proposal.NoProposal;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a copybook's entries into a tree. */
final class Parser {
    private static final int DEEPEST_LEVEL = 49;
    private static final int RENAMES = 66;
    private static final int INDEPENDENT = 77;
    private static final int CONSTANT = 78;
    private static final int CONDITION = 88;
    private static final Pattern LEVEL = Pattern.compile("\\d\\d?");
    private static final Pattern COUNT = Pattern.compile("\\d{1,9}");
    private static final Pattern LITERAL = Pattern.compile("[A-Z]{0,2}['\"].*|[-+]?[.,]?\\d[-+.,E\\d]*|&|ALL|THRU"
            + "|THROUGH|ZERO(E?S)?|(SPACE|QUOTE|NULL|HIGH-VALUE|LOW-VALUE)S?");
    private static final Set<String> CLAUSES = Set.of(("PIC PICTURE USAGE REDEFINES OCCURS VALUE VALUES SIGN LEADING"
                    + " TRAILING SYNC SYNCHRONIZED JUST JUSTIFIED BLANK IS GLOBAL EXTERNAL DEPENDING ASCENDING"
                    + " DESCENDING INDEXED RENAMES")
            .split(" "));

    private final List<Word> words;
    private final Item root = new Item(0, 1, null);
    private Item latest = root;
    private int position;

    private Parser(List<Word> words) {
        this.words = words;
    }

    /** An item without a name, whose children are the outermost entries. */
    static Item parse(String source) {
        Parser parser = new Parser(Words.split(source));
        while (parser.position < parser.words.size()) {
            if (!parser.accept(".")) {
                parser.entry();
            }
        }
        if (parser.root.children.isEmpty()) {
            throw new NoProposal(0, "the copybook describes no data");
        }
        return parser.root;
    }

    private void entry() {
        Word first = next("a level number");
        if (first.is("COPY")) {
            throw first.invalid("COPY is not supported; put the other copybook's text in its place");
        }
        int level = LEVEL.matcher(first.text()).matches() ? Integer.parseInt(first.text()) : 0;
        if (level == RENAMES || level == CONDITION || level == CONSTANT) {
            skipEntryWithoutBytes();
            return;
        }
        if (level == 0 || (level > DEEPEST_LEVEL && level != INDEPENDENT)) {
            throw first.invalid("expected a level number (01 to 49, 66, 77 or 88), not '" + first.text() + "'");
        }
        level = level == INDEPENDENT ? 1 : level;
        Item parent = latest;
        while (parent.level >= level) {
            parent = Objects.requireNonNull(parent.parent);
        }
        latest = new Item(level, first.line(), parent);
        if (isName(peek())) {
            latest.name = next("a name").text();
        }
        Word redefined = clauses(latest);
        if (redefined == null) {
            parent.children.add(latest);
        } else {
            original(parent, redefined).redefinitions.add(latest);
        }
    }

    private void skipEntryWithoutBytes() {
        next("a name");
        if (accept("RENAMES")) {
            do {
                next("a name");
            } while (accept("THRU", "THROUGH", "OF", "IN"));
        }
        while (accept("VALUE", "VALUES", "WHEN", "SET", "TO", "FALSE")) {
            accept("IS", "ARE");
            skipLiterals();
        }
        if (!accept(".")) {
            throw unexpected(peek());
        }
    }

    private static Item original(Item parent, Word name) {
        if (!parent.children.isEmpty()) {
            Item before = parent.children.get(parent.children.size() - 1);
            if (name.is(before.name) || before.redefinitions.stream().anyMatch(other -> name.is(other.name))) {
                return before;
            }
        }
        throw name.invalid("REDEFINES " + name.text() + " must follow " + name.text() + " at the same level");
    }

    /** Returns the name that the item redefines, if any. */
    private @Nullable Word clauses(Item item) {
        Word redefined = null;
        while (!accept(".")) {
            Word word = next("a clause");
            switch (word.upper()) {
                case "REDEFINES" -> redefined = next("a name");
                case "PIC", "PICTURE" -> {
                    accept("IS");
                    if (item.picture != null) {
                        throw word.invalid(item.name + " has a second picture; is a period missing before it?");
                    }
                    item.picture = next("a picture");
                }
                case "OCCURS" -> occurs(item);
                case "DEPENDING" -> dependingOn(item);
                case "ASCENDING", "DESCENDING", "INDEXED" -> skipNames();
                case "VALUE", "VALUES" -> {
                    accept("IS", "ARE");
                    skipLiterals();
                }
                case "LEADING", "TRAILING" -> {
                    item.hasOwnSignClause = true;
                    item.signLeads = word.is("LEADING");
                    item.signIsSeparate = accept("SEPARATE");
                    accept("CHARACTER");
                }
                case "SYNC", "SYNCHRONIZED" -> {
                    item.isSynchronized = true;
                    accept("LEFT", "RIGHT");
                }
                case "BLANK" -> {
                    item.blankWhenZero = true;
                    accept("WHEN");
                    accept("ZERO", "ZEROS", "ZEROES");
                }
                case "JUST", "JUSTIFIED" -> accept("RIGHT");
                case "USAGE", "SIGN", "IS", "GLOBAL", "EXTERNAL" -> {}
                default -> {
                    Usage usage = Usage.named(word.upper());
                    if (usage == null) {
                        throw unexpected(word);
                    }
                    item.usage = usage;
                }
            }
        }
        return redefined;
    }

    private static NoProposal unexpected(Word word) {
        return word.invalid(
                "expected a period or a clause of IBM COBOL, such as PIC, COMP-3 or OCCURS, not '" + word.text() + "'");
    }

    private void occurs(Item item) {
        do {
            Word count = next("a number");
            if (!COUNT.matcher(count.text()).matches()) {
                throw count.invalid("expected a number after OCCURS, not '" + count.text() + "'");
            }
            item.occurs = Integer.parseInt(count.text());
        } while (accept("TO"));
        accept("TIMES");
        if (item.occurs == 0) {
            throw item.invalid("must occur at least once");
        }
    }

    private void dependingOn(Item item) {
        if (item.occurs == 0) {
            throw item.invalid("has DEPENDING ON, but no OCCURS before it");
        }
        accept("ON");
        do {
            item.dependingOn.add(next("a name").text());
        } while (accept("OF", "IN"));
    }

    private void skipNames() {
        accept("KEY", "BY");
        accept("IS");
        while (isName(peek()) && !LEVEL.matcher(peek().text()).matches()) {
            position++;
        }
    }

    private void skipLiterals() {
        while (LITERAL.matcher(peek().upper()).matches()) {
            position++;
        }
    }

    private static boolean isName(Word word) {
        return !word.is(".") && !CLAUSES.contains(word.upper()) && Usage.named(word.upper()) == null;
    }

    private Word peek() {
        if (position == words.size()) {
            throw words.get(position - 1).invalid("the last entry has no period; is the copybook cut short?");
        }
        return words.get(position);
    }

    private Word next(String expected) {
        Word word = peek();
        if (word.is(".")) {
            throw word.invalid("expected " + expected + " before the period");
        }
        position++;
        return word;
    }

    private boolean accept(String... keywords) {
        for (String keyword : keywords) {
            if (peek().is(keyword)) {
                position++;
                return true;
            }
        }
        return false;
    }
}
