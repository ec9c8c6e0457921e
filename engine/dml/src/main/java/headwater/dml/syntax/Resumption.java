package headwater.dml.syntax;

import headwater.dml.grammar.DmlLexer;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;

/** Finds where parsing can go on after a broken statement, field or definition. */
final class Resumption {
    private Resumption() {}

    /** The index of the token after the item that starts at one index and is wrong at another. */
    static int after(TokenStream tokens, int start, int fault) {
        int depth = 0;
        int previous = Token.EOF;
        for (int index = start; ; index++) {
            Token token = tokens.get(index);
            int type = token.getType();
            boolean isPast = index >= fault && index > start && depth == 0;
            if (type == Token.EOF || (isPast && type == DmlLexer.END)) {
                return index;
            }
            if (isPast && index == fault && startsLine(tokens, index) && startsItem(type)) {
                return index;
            }
            if (token.getChannel() == Token.DEFAULT_CHANNEL) {
                depth += previous == DmlLexer.DOT ? 0 : nesting(type, previous);
                previous = type;
            }
            boolean closes = type == DmlLexer.SEMICOLON || (type == DmlLexer.END && endsLine(tokens, index));
            if (index >= fault && depth <= 0 && closes) {
                return index + 1;
            }
        }
    }

    /**
     * An unfinished rule swallows the target of the next, and fails only at its operator. This gives the index of that
     * target if it starts a later line, and otherwise -1.
     */
    static int swallowedTarget(TokenStream tokens, int start, int fault) {
        if (!List.of("::", ":", "=").contains(tokens.get(fault).getText())) {
            return -1;
        }
        for (int index = fault - 1; index > start; index -= 2) {
            if (startsLine(tokens, index)) {
                return tokens.get(index).getType() == DmlLexer.NAME ? index : -1;
            }
            if (tokens.get(index - 1).getType() != DmlLexer.DOT) {
                break;
            }
        }
        return -1;
    }

    private static int nesting(int type, int previous) {
        return switch (type) {
            case DmlLexer.BEGIN, DmlLexer.SWITCH -> 1;
            case DmlLexer.RECORD, DmlLexer.UNION -> previous == DmlLexer.OPEN_BRACKET ? 0 : 1;
            case DmlLexer.END -> -1;
            default -> 0;
        };
    }

    private static boolean startsItem(int type) {
        return type == DmlLexer.NAME
                || type == DmlLexer.TYPE_WORD
                || type == DmlLexer.PREFIX
                || type == DmlLexer.LET
                || type == DmlLexer.IF;
    }

    private static boolean startsLine(TokenStream tokens, int index) {
        return tokens.get(index - 1).getLine() < tokens.get(index).getLine();
    }

    private static boolean endsLine(TokenStream tokens, int index) {
        return startsLine(tokens, index + 1);
    }
}
