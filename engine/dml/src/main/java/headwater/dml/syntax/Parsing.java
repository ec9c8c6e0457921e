package headwater.dml.syntax;

import headwater.dml.grammar.DmlLexer;

/** Turns text into syntax trees. */
public final class Parsing {
    private Parsing() {}

    @SuppressWarnings("deprecation") // Only this stream counts Java characters, as places and editors do.
    static DmlLexer lexer(String text) {
        DmlLexer lexer = new DmlLexer(new org.antlr.v4.runtime.ANTLRInputStream(text));
        lexer.removeErrorListeners();
        return lexer;
    }
}
