package headwater.dml.syntax;

import static java.util.Objects.requireNonNull;

import headwater.dml.grammar.DmlLexer;
import headwater.dml.grammar.DmlParser;
import headwater.dml.text.Diagnostic;
import headwater.dml.text.InvalidDmlException;
import java.util.function.Consumer;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/** Has the parser report a mistake, drop the statement, field or definition that holds it, and go on. */
final class Recovery extends DefaultErrorStrategy {
    private final StrictParser parser;
    private final Consumer<Diagnostic> mistakes;
    private @Nullable RecognitionException failure;
    private @Nullable Diagnostic diagnostic;

    private Recovery(StrictParser parser, Consumer<Diagnostic> mistakes) {
        this.parser = parser;
        this.mistakes = mistakes;
    }

    static void install(StrictParser parser, Consumer<Diagnostic> mistakes) {
        ((BufferedTokenStream) parser.getTokenStream()).fill();
        parser.setErrorHandler(new Recovery(parser, mistakes));
    }

    /** Each rule that a failure passes through reports it; the innermost words it best. */
    @Override
    public void reportError(Parser same, RecognitionException latest) {
        if (!latest.equals(failure)) {
            failure = latest;
            diagnostic = parser.explain(latest).diagnostics().get(0);
        }
    }

    @Override
    public void recover(Parser same, RecognitionException latest) {
        ParserRuleContext item = parser.getContext();
        int rule = item.getRuleIndex();
        if (rule != DmlParser.RULE_statement && rule != DmlParser.RULE_field && rule != DmlParser.RULE_definition) {
            throw latest;
        }
        TokenStream tokens = parser.getTokenStream();
        int start = item.start.getTokenIndex();
        int fault = latest.getOffendingToken().getTokenIndex();
        int next = rule == DmlParser.RULE_statement ? Resumption.swallowedTarget(tokens, start, fault) : -1;
        if (next < 0) {
            mistakes.accept(requireNonNull(diagnostic));
            boolean isAbsent = fault == start && item.start.getType() == DmlLexer.END;
            tokens.seek(isAbsent ? start : Resumption.after(tokens, start, fault));
        } else {
            tokens.seek(next);
            report(parser.span(tokens.LT(-1)).invalid("this statement is not finished"));
        }
    }

    @Override
    public Token recoverInline(Parser same) {
        Token found = parser.getCurrentToken();
        IntervalSet expected = parser.getExpectedTokens();
        if (found.getType() != Token.EOF || !expected.contains(DmlLexer.END) || isInWord()) {
            throw new InputMismatchException(parser);
        }
        report(parser.unexpected(found, expected));
        return getMissingSymbol(parser);
    }

    /** Between the items of a list, passes over what can start none, which would otherwise end the list. */
    @Override
    public void sync(Parser same) {
        IntervalSet next = parser.getATN().nextTokens(parser.getATN().states.get(parser.getState()));
        boolean isList = parser.getContext().getRuleIndex() == DmlParser.RULE_file
                || (next.contains(DmlLexer.END) && next.contains(DmlLexer.SEMICOLON));
        TokenStream tokens = parser.getTokenStream();
        while (isList && tokens.LA(1) != Token.EOF && !next.contains(tokens.LA(1))) {
            report(parser.unexpected(
                    parser.getCurrentToken(), IntervalSet.of(next.contains(Token.EOF) ? Token.EOF : DmlLexer.END)));
            tokens.seek(Resumption.after(tokens, tokens.index(), tokens.index()));
        }
    }

    private boolean isInWord() {
        return parser.getContext().getRuleIndex() == DmlParser.RULE_word;
    }

    private void report(InvalidDmlException mistake) {
        mistakes.accept(mistake.diagnostics().get(0));
    }
}
