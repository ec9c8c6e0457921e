package headwater.dml.syntax;

import headwater.dml.grammar.DmlLexer;
import headwater.dml.grammar.DmlParser.WholeKeyContext;
import headwater.dml.text.DeepStack;
import headwater.dml.text.Source;
import java.util.List;

/** Turns text into syntax trees, or throws {@link InvalidDmlException} at the first mistake. */
public final class Parsing {
    private Parsing() {}

    public static List<Definition> file(Source source) {
        return DeepStack.call(() -> new TreeBuilder(source).definitions(new StrictParser(source).file()));
    }

    public static Expression expression(Source source) {
        return DeepStack.call(() -> new TreeBuilder(source)
                .expressions.expression(
                        new StrictParser(source).wholeExpression().expression()));
    }

    /** The braces may be missing. */
    public static List<KeyPart> key(Source source) {
        WholeKeyContext key = new StrictParser(source).wholeKey();
        return new TreeBuilder(source).keyParts(key.key() != null ? key.key().keyFields() : key.keyFields());
    }

    @SuppressWarnings("deprecation") // Only this stream counts Java characters, as places and editors do.
    static DmlLexer lexer(String text) {
        DmlLexer lexer = new DmlLexer(new org.antlr.v4.runtime.ANTLRInputStream(text));
        lexer.removeErrorListeners();
        return lexer;
    }
}
