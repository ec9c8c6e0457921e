package headwater.dml.syntax;

import headwater.dml.grammar.DmlLexer;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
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

    /** The words that the grammar spells out, such as {@code begin}. Types are not among them. */
    public static List<String> keywords() {
        List<String> keywords = new ArrayList<>(List.of("and", "or", "not"));
        for (int type = 1; type <= DmlLexer.VOCABULARY.getMaxTokenType(); type++) {
            String quoted = DmlLexer.VOCABULARY.getLiteralName(type);
            if (quoted != null && Character.isLetter(quoted.charAt(1))) {
                keywords.add(quoted.substring(1, quoted.length() - 1));
            }
        }
        return keywords;
    }

    /** Whether a text can name a field or a variable. */
    public static boolean isName(String text) {
        try {
            List<KeyPart> parts = Parsing.key(Source.of(text));
            return parts.size() == 1 && parts.get(0).path().get(0).text().equals(text);
        } catch (InvalidDmlException other) {
            return false;
        }
    }

    public int end() {
        return offset + length;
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
