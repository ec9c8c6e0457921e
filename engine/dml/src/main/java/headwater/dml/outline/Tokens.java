package headwater.dml.outline;

import headwater.dml.syntax.Lexeme;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** The words of a text, without its comments, and how they nest. Any text has them, however broken. */
public final class Tokens {
    private final String text;
    private final List<Lexeme> all;
    private final List<Lexeme> words;
    private final String[] spellings;
    private final int[] partners;

    public Tokens(String text) {
        this(text, Lexeme.split(text));
    }

    /** For a text in another language, which has been split by its own rules. */
    public Tokens(String text, List<Lexeme> lexemes) {
        this.text = text;
        all = lexemes;
        words = all.stream().filter(word -> word.kind() != Lexeme.Kind.COMMENT).toList();
        spellings = new String[words.size()];
        Arrays.setAll(spellings, index -> text.substring(from(index), to(index)));
        partners = new int[words.size()];
        Arrays.fill(partners, -1);
        pair();
    }

    public String text() {
        return text;
    }

    public List<Lexeme> withComments() {
        return all;
    }

    public int count() {
        return words.size();
    }

    /** Empty outside the text. */
    public String word(int index) {
        return index >= 0 && index < count() ? spellings[index] : "";
    }

    /** Whether a word is that keyword or sign, and not a field that is spelled like it. */
    public boolean is(int index, String spelling) {
        return word(index).equals(spelling) && !(word(index - 1).equals(".") && isName(index));
    }

    public Lexeme.Kind kind(int index) {
        return index >= 0 && index < count() ? words.get(index).kind() : Lexeme.Kind.UNKNOWN;
    }

    public boolean isName(int index) {
        return kind(index) == Lexeme.Kind.NAME
                || kind(index) == Lexeme.Kind.FUNCTION
                || (kind(index) == Lexeme.Kind.KEYWORD && Lexeme.isName(word(index)));
    }

    public int from(int index) {
        return index < count() ? words.get(index).offset() : text.length();
    }

    public int to(int index) {
        return index < count() ? words.get(index).end() : text.length();
    }

    /** From one word up to another, which is left out. With no words between, it is the end of the word before. */
    public Range range(int first, int past) {
        return past > first ? new Range(from(first), to(past - 1)) : Range.at(first == 0 ? 0 : to(first - 1));
    }

    /** The last word that starts before an offset, or -1. */
    public int before(int offset) {
        int low = 0;
        int high = count();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (from(middle) < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }

    /** 1 for a word that opens a bracket or block, -1 for one that closes it, and otherwise 0. */
    public int nesting(int index) {
        if (kind(index) != Lexeme.Kind.KEYWORD && kind(index) != Lexeme.Kind.PUNCTUATION) {
            return 0;
        }
        return switch (word(index)) {
            case "(", "[", "{", "begin", "switch" -> 1;
            case ")", "]", "}", "end" -> -1;
            // [record a 1] is a value, which its bracket closes.
            case "record", "union" -> word(index - 1).equals("[") ? 0 : 1;
            default -> 0;
        };
    }

    /** The word that closes or opens the same bracket or block, or -1. */
    public int partner(int index) {
        return index >= 0 && index < count() ? partners[index] : -1;
    }

    /** The word after this one, or after all that it encloses. */
    public int past(int index) {
        return Math.max(index, partner(index)) + 1;
    }

    /** The first of some signs that is outside all brackets in a run of words; failing that, the end of the run. */
    public int find(int first, int limit, String... signs) {
        List<String> wanted = Arrays.asList(signs);
        int index = first;
        while (index < limit && !(wanted.contains(word(index)) && is(index, word(index)))) {
            index = past(index);
        }
        return Math.min(index, limit);
    }

    /** A bracket that is left open ends with its statement, so that it does not upset the blocks around it. */
    private void pair() {
        Deque<Integer> open = new ArrayDeque<>();
        for (int index = 0; index < count(); index++) {
            boolean isEnd = nesting(index) < 0 && word(index).equals("end");
            while ((isEnd || word(index).equals(";"))
                    && !open.isEmpty()
                    && (isEnd ? "([{" : "([").contains(word(open.element()))) {
                open.pop();
            }
            if (nesting(index) > 0) {
                open.push(index);
            } else if (nesting(index) < 0
                    && !open.isEmpty()
                    && "([{".indexOf(word(open.element())) == ")]}".indexOf(word(index))) {
                partners[index] = open.element();
                partners[open.pop()] = index;
            }
        }
    }
}
