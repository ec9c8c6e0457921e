package headwater.dml.assist;

import headwater.dml.outline.Tokens;
import headwater.dml.syntax.Lexeme;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Formats DML: one statement or field a line, indented by its blocks. Only white space changes. */
public final class Formatting {
    private static final String INDENT = "  ";
    private static final Set<String> SPACED = Set.of(
            "::", "=", "==", "!=", "<>", "<", "<=", ">", ">=", "&&", "||", "+", "-", "*", "/", "%", "?", "<<", ">>",
            "&", "|", "^");
    private static final Set<String> HEADS = Set.of("if", "while", "for", "switch");
    private static final int DEEPEST = 40;

    private final Tokens tokens;
    private final StringBuilder out = new StringBuilder();
    private final Deque<Open> open = new ArrayDeque<>();
    private int brackets;
    private int lineIndent;

    /** A bracket or block, and the indent of the line that opened it. */
    private record Open(int word, int indent) {}

    private Formatting(Tokens tokens) {
        this.tokens = tokens;
    }

    /** A text whose brackets do not pair, or whose words would change, is left as it is. */
    public static String formatted(String text) {
        Tokens tokens = new Tokens(text);
        if (IntStream.range(0, tokens.count())
                .anyMatch(index -> tokens.nesting(index) != 0 && tokens.partner(index) < 0)) {
            return text;
        }
        String result = new Formatting(tokens).write() + (text.endsWith("\n") ? "\n" : "");
        return wordsOf(new Tokens(result)).equals(wordsOf(tokens)) ? result : text;
    }

    private static List<String> wordsOf(Tokens tokens) {
        return tokens.withComments().stream()
                .map(word -> tokens.text().substring(word.offset(), word.end()))
                .toList();
    }

    private String write() {
        int next = 0;
        int copied = 0;
        boolean followsComment = false;
        for (Lexeme lexeme : tokens.withComments()) {
            boolean isComment = lexeme.kind() == Lexeme.Kind.COMMENT;
            String gap = tokens.text().substring(copied, lexeme.offset());
            long breaks = gap.chars().filter(character -> character == '\n').count();
            if (copied > 0 && (breaks > 0 || (!isComment && startsLine(next)))) {
                lineIndent = Math.min(DEEPEST, indent(next, isComment));
                out.append(breaks > 1 ? "\n\n" : "\n").append(INDENT.repeat(lineIndent));
            } else if (copied > 0) {
                out.append(isComment || followsComment ? gap : space(next, !gap.isEmpty()));
            }
            out.append(tokens.text(), lexeme.offset(), lexeme.end());
            copied = lexeme.end();
            followsComment = isComment;
            if (!isComment) {
                pass(next++);
            }
        }
        return out.toString();
    }

    private void pass(int index) {
        int nesting = tokens.nesting(index);
        brackets += tokens.kind(index) == Lexeme.Kind.PUNCTUATION ? nesting : 0;
        if (nesting > 0) {
            open.push(new Open(index, lineIndent));
        } else if (nesting < 0) {
            open.pop();
        }
    }

    private boolean startsLine(int index) {
        if (brackets > 0 || tokens.is(index, ";")) {
            return false;
        }
        boolean beginsFunction = tokens.is(index, "begin") && tokens.is(index - 1, "=") && open.isEmpty();
        return tokens.is(index - 1, ";")
                || tokens.is(index, "end")
                || beginsFunction
                || (opensBlock(index - 1) && !tokens.is(index, "block"));
    }

    private boolean opensBlock(int index) {
        return (tokens.nesting(index) > 0 && tokens.kind(index) == Lexeme.Kind.KEYWORD && !tokens.is(index, "switch"))
                || (tokens.is(index - 1, "block") && tokens.is(index - 2, "begin"))
                || (tokens.is(index, ")") && tokens.is(tokens.partner(index) - 1, "switch"));
    }

    private int indent(int index, boolean isComment) {
        Open inner = open.peek();
        if (inner != null && tokens.nesting(index) < 0) {
            return inner.indent() + (isComment ? 1 : 0);
        }
        int base = inner == null ? 0 : inner.indent() + 1;
        if (inner != null && tokens.kind(inner.word()) == Lexeme.Kind.PUNCTUATION) {
            return base;
        }
        boolean isLabel = tokens.is(index, "case") || tokens.is(index, "default");
        if (inner != null && tokens.is(inner.word(), "switch") && !isLabel) {
            return base + 1;
        }
        boolean isFirst = index == 0
                || tokens.is(index - 1, ";")
                || tokens.is(index - 1, "end")
                || opensBlock(index - 1)
                || tokens.is(index - 2, "block")
                || tokens.is(index - 2, "include")
                || tokens.kind(index - 1) == Lexeme.Kind.PARAMETER;
        return isFirst || tokens.is(index, "begin") || tokens.is(index, "record") ? base : base + 1;
    }

    private String space(int index, boolean hadOne) {
        String before = tokens.word(index - 1);
        String word = tokens.word(index);
        // A parameter's value may join the word that it touches.
        if (tokens.kind(index - 1) == Lexeme.Kind.PARAMETER || tokens.kind(index) == Lexeme.Kind.PARAMETER) {
            return hadOne || isSpaced(index - 1) ? " " : "";
        }
        if (",;)]}".contains(word) || "([{".contains(before)) {
            return "";
        }
        boolean wantsOne = ",;".contains(before)
                || isSpaced(index)
                || isSpaced(index - 1)
                || (HEADS.contains(before) && tokens.is(index - 1, before))
                || (before.equals(":") && tokens.is(index - 3, ":") && tokens.kind(index - 2) == Lexeme.Kind.NUMBER)
                || (word.equals(":") && tokens.is(index + 2, ":") && tokens.kind(index + 1) == Lexeme.Kind.NUMBER)
                || (before.equals(")") && tokens.kind(index) == Lexeme.Kind.KEYWORD)
                || (before.equals(")")
                        && tokens.kind(index) == Lexeme.Kind.NAME
                        && !open.isEmpty()
                        && tokens.is(open.element().word(), "record"));
        return hadOne || wantsOne ? " " : "";
    }

    /** An operator between two operands. The {@code =} of an option or a named argument stays as it is written. */
    private boolean isSpaced(int index) {
        if (!SPACED.contains(tokens.word(index)) || (tokens.is(index, "=") && brackets > 0)) {
            return false;
        }
        Lexeme.Kind before = tokens.kind(index - 1);
        return ")]".contains(tokens.word(index - 1))
                || before == Lexeme.Kind.NAME
                || before == Lexeme.Kind.NUMBER
                || before == Lexeme.Kind.STRING
                || tokens.is(index, "::")
                || tokens.is(index, "=");
    }
}
