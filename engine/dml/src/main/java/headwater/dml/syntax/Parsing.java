package headwater.dml.syntax;

import headwater.dml.grammar.DmlLexer;
import headwater.dml.grammar.DmlParser.FieldDefaultContext;
import headwater.dml.grammar.DmlParser.WholeKeyContext;
import headwater.dml.text.DeepStack;
import headwater.dml.text.Diagnostic;
import headwater.dml.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Turns text into syntax trees, or throws {@link InvalidDmlException} at the first mistake. */
public final class Parsing {
    private Parsing() {}

    public static List<Definition> file(Source source) {
        return DeepStack.call(() -> new TreeBuilder(source).definitions(new StrictParser(source).file()));
    }

    /** Reports each mistake, and leaves out the definition or field, or marks the statement, that holds it. */
    public static List<Definition> recovering(Source source, Consumer<Diagnostic> mistakes) {
        return DeepStack.call(() -> {
            StrictParser parser = new StrictParser(source);
            Recovery.install(parser, mistakes);
            return new TreeBuilder(source, mistakes).definitions(parser.file());
        });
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

    public static List<FieldDefault> defaults(Source source) {
        return DeepStack.call(() -> {
            TreeBuilder tree = new TreeBuilder(source);
            List<FieldDefault> defaults = new ArrayList<>();
            for (FieldDefaultContext item :
                    new StrictParser(source).wholeDefaults().fieldDefault()) {
                List<Word> path = tree.words(item.word());
                path.add(0, tree.word(item.name()));
                defaults.add(new FieldDefault(path, tree.expressions.expression(item.expression())));
            }
            return defaults;
        });
    }

    @SuppressWarnings("deprecation") // Only this stream counts Java characters, as places and editors do.
    static DmlLexer lexer(String text) {
        DmlLexer lexer = new DmlLexer(new org.antlr.v4.runtime.ANTLRInputStream(text));
        lexer.removeErrorListeners();
        return lexer;
    }
}
