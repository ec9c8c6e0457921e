package headwater.dml.syntax;

import headwater.dml.grammar.DmlParser;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.text.Span;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.Locale;
import java.util.StringJoiner;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/** The generated parser, made to stop at the first mistake and to refuse absurd nesting. */
final class StrictParser extends DmlParser {
    private static final int DEEPEST = 1000;

    private final Source source;

    /** For each rule being parsed, whether it counts as a level. */
    private final BitSet levels = new BitSet();

    private int rules;
    private int nesting;

    StrictParser(Source source) {
        super(new CommonTokenStream(Parsing.lexer(source.text())));
        this.source = source;
        removeErrorListeners();
        setErrorHandler(new StopAtFirst());
        getInterpreter().setPredictionMode(PredictionMode.SLL);
    }

    @Override
    public void enterRule(ParserRuleContext context, int state, int rule) {
        super.enterRule(context, state, rule);
        boolean nests = nests(rule);
        levels.set(rules++, nests);
        if (nests && nesting++ > DEEPEST) {
            throw span(getCurrentToken()).invalid("the text is nested too deeply: more than " + DEEPEST + " levels");
        }
    }

    @Override
    public void exitRule() {
        nesting -= levels.get(--rules) ? 1 : 0;
        super.exitRule();
    }

    @Override
    public Token consume() {
        Token token = getCurrentToken();
        if (token.getType() == NAME) {
            requireLetters(token);
        }
        return super.consume();
    }

    private void requireLetters(Token name) {
        String text = source.text();
        for (int at = name.getStartIndex();
                at <= name.getStopIndex();
                at += Character.charCount(text.codePointAt(at))) {
            int code = text.codePointAt(at);
            if (code > 127 && !Character.isUnicodeIdentifierPart(code)) {
                String shown = "'" + Character.toString(code) + "' (U+"
                        + HexFormat.of().withUpperCase().toHexDigits((char) code) + ")";
                throw new Span(source, at, at + 1)
                        .invalid("the character " + shown + " can stand only in a string or a comment");
            }
        }
    }

    /** A chain of {@code else if} is flat, and {@code if (c) begin} is one level. */
    private boolean nests(int rule) {
        if (rule == RULE_unary) {
            return _input.LA(1) == PLUS || _input.LA(1) == MINUS;
        }
        if (rule != RULE_signless && rule != RULE_statement && rule != RULE_field) {
            return false;
        }
        int previous = _input.index() == 0 ? EOF : _input.LA(-1);
        return previous != ELSE && !(previous == CLOSE && _input.LA(1) == BEGIN);
    }

    Span span(Token token) {
        return new Span(source, token.getStartIndex(), Math.max(token.getStartIndex(), token.getStopIndex() + 1));
    }

    private InvalidDmlException mistake(Token found, @Nullable IntervalSet expected) {
        String message = switch (found.getType()) {
            case OPEN_STRING -> "this string has no closing quote";
            case OPEN_COMMENT -> "this comment has no closing */";
            default -> "expected " + describe(expected) + " but found " + describe(found) + advice(found);
        };
        return span(found).invalid(message);
    }

    /** For those who compare as SQL does. */
    private String advice(Token found) {
        boolean followsExpression = _ctx.getChildCount() > 0
                && _ctx.getChild(_ctx.getChildCount() - 1) instanceof ParserRuleContext last
                && last.getRuleIndex() == RULE_expression;
        return followsExpression && found.getText().equals("=") ? "; to compare, write ==" : "";
    }

    private static String describe(Token token) {
        if (token.getType() == EOF) {
            return "the end of the text";
        }
        String text = token.getText();
        return "'" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "'";
    }

    private String describe(@Nullable IntervalSet expected) {
        String construct = switch (_ctx.getRuleIndex()) {
            case RULE_expression, RULE_operand, RULE_unary, RULE_signless, RULE_primary, RULE_argument ->
                "an expression";
            case RULE_name, RULE_word, RULE_declared -> "a name";
            case RULE_suffix -> "a field name";
            case RULE_type, RULE_builtinType -> "a type";
            case RULE_statement -> "a statement";
            case RULE_field -> "a field";
            case RULE_definition -> "a definition";
            case RULE_binaryOperator -> "'member'";
            case RULE_loop -> "'in' and a vector, or ',' and a condition,";
            case RULE_ruleOperator -> "'::'";
            case RULE_caseLabel -> "'case' or 'default'";
            case RULE_typeOption -> "an option";
            default ->
                "more of the "
                        + ruleNames[_ctx.getRuleIndex()]
                                .replaceAll("([A-Z])", " $1")
                                .toLowerCase(Locale.ROOT);
        };
        if (_ctx.getRuleIndex() == RULE_key || _ctx.getRuleIndex() == RULE_wholeKey) {
            return "';' between fields, or the end of the key,";
        }
        if (expected == null || expected.size() > 5) {
            return construct;
        }
        StringJoiner words = new StringJoiner(" or ");
        for (int type : expected.toList()) {
            words.add(
                    switch (type) {
                        case EOF -> _ctx.getRuleIndex() == RULE_file ? "a definition" : "the end of the text";
                        case STRING -> "a string";
                        case INTEGER -> "a whole number";
                        case TYPE_WORD -> "a type";
                        default -> VOCABULARY.getDisplayName(type);
                    });
        }
        return words.toString();
    }

    /** Says when a reserved word stands where a name should, which "expected a name" alone would not explain. */
    InvalidDmlException unexpected(Token found, @Nullable IntervalSet expected) {
        if (found.getType() == NAME) {
            requireLetters(found);
        }
        boolean isWord = found.getType() != EOF
                && found.getType() != STRING
                && Character.isLetter(found.getText().charAt(0));
        if (_ctx.getRuleIndex() == RULE_name && isWord && found.getType() != OPEN_STRING) {
            return span(found).invalid("expected a name but found " + describe(found) + ", which is a reserved word");
        }
        return mistake(found, expected);
    }

    InvalidDmlException explain(RecognitionException failure) {
        return unexpected(
                failure.getOffendingToken(),
                failure instanceof NoViableAltException ? null : failure.getExpectedTokens());
    }

    private final class StopAtFirst extends DefaultErrorStrategy {
        @Override
        public void reportError(Parser parser, RecognitionException failure) {
            throw explain(failure);
        }

        @Override
        public Token recoverInline(Parser parser) {
            throw unexpected(getCurrentToken(), parser.getExpectedTokens());
        }

        @Override
        public void sync(Parser parser) {}
    }
}
