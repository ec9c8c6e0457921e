package headwater.dml;

import headwater.dml.host.Host;
import headwater.dml.program.Program;
import headwater.dml.text.Source;
import headwater.dml.type.Key;
import headwater.dml.type.Type;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Parses and checks DML. Every method throws {@link InvalidDmlException} for text that is wrong. */
public final class Dml {
    public Dml(Host host) {}

    public Type format(Source source) {
        throw new UnsupportedOperationException();
    }

    public Key key(Source source, Type format) {
        throw new UnsupportedOperationException();
    }

    public DmlPackage parsePackage(Source source) {
        throw new UnsupportedOperationException();
    }

    public void check(Source source) {
        throw new UnsupportedOperationException();
    }

    public void checkExpressionSyntax(Source source) {
        throw new UnsupportedOperationException();
    }

    public Program condition(Source source, Type input) {
        throw new UnsupportedOperationException();
    }

    public Program expression(Source source, Type input, @Nullable Type result) {
        throw new UnsupportedOperationException();
    }

    public Program copyByName(Type input, Type output) {
        throw new UnsupportedOperationException();
    }

    public Evaluated evaluate(Source source) {
        throw new UnsupportedOperationException();
    }

    public Evaluated evaluate(Source source, Function<String, @Nullable Object> names, @Nullable Source definitions) {
        throw new UnsupportedOperationException();
    }
}
