package headwater.dml.syntax;

import headwater.dml.grammar.DmlLexer;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** A word of DML text, classified for highlighting. Offsets are in Java characters. */
public record Lexeme(Kind kind, int offset, int length) {
    /** {@code FUNCTION} is a name that is followed by a parenthesis. */
    public enum Kind {
        KEYWORD,
        TYPE,
        NAME,
        FUNCTION,
        STRING,
        NUMBER,
        COMMENT,
        OPERATOR,
        PUNCTUATION,
        PARAMETER,
        UNKNOWN
    }

    /** The words of any text, however broken, in order and without the space between them. */
    public static List<Lexeme> split(String text) {
        List<? extends Token> tokens = Parsing.lexer(text).getAllTokens();
        List<Lexeme> lexemes = new ArrayList<>(tokens.size());
        int covered = 0;
        for (Token token : tokens) {
            int from = token.getStartIndex();
            int to = token.getStopIndex() + 1;
            if (from >= covered) {
                boolean isParameter = text.charAt(from) == '$';
                covered = isParameter ? parameterEnd(text, to) : to;
                lexemes.add(new Lexeme(isParameter ? Kind.PARAMETER : kind(token, text), from, covered - from));
            }
        }
        return lexemes;
    }

    private static int parameterEnd(String text, int afterDollar) {
        boolean braced = text.startsWith("{", afterDollar);
        int at = braced ? afterDollar + 1 : afterDollar;
        while (at < text.length() && (Character.isLetterOrDigit(text.charAt(at)) || text.charAt(at) == '_')) {
            at++;
        }
        return braced && text.startsWith("}", at) ? at + 1 : at;
    }

    private static Kind kind(Token token, String text) {
        int from = token.getStartIndex();
        char first = text.charAt(from);
        boolean isWord = Character.isLetter(text.codePointAt(from)) || first == '_';
        Kind kind = switch (token.getType()) {
            case DmlLexer.STRING, DmlLexer.OPEN_STRING -> Kind.STRING;
            case DmlLexer.COMMENT, DmlLexer.OPEN_COMMENT -> Kind.COMMENT;
            case DmlLexer.INTEGER, DmlLexer.HEX, DmlLexer.FRACTION, DmlLexer.DECIMAL, DmlLexer.REAL -> Kind.NUMBER;
            case DmlLexer.TYPE_WORD, DmlLexer.PREFIX -> Kind.TYPE;
            case DmlLexer.UNKNOWN -> Kind.UNKNOWN;
            case DmlLexer.NAME -> text.startsWith("(", token.getStopIndex() + 1) ? Kind.FUNCTION : Kind.NAME;
            default -> isWord ? Kind.KEYWORD : "()[]{},;.".indexOf(first) >= 0 ? Kind.PUNCTUATION : Kind.OPERATOR;
        };
        boolean usedAsName =
                (from > 0 && text.charAt(from - 1) == '.') || token.getText().equals("in");
        return usedAsName && (kind == Kind.KEYWORD || kind == Kind.TYPE) ? Kind.NAME : kind;
    }
}
