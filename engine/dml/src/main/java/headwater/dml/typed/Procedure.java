package headwater.dml.typed;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function, checked for one list of argument types. Its body comes later, since that may call it. */
public final class Procedure {
    private final String name;
    private final List<Variable> parameters;
    private @Nullable Term body;

    public Procedure(String name, List<Variable> parameters) {
        this.name = name;
        this.parameters = List.copyOf(parameters);
    }

    public Procedure(String name, List<Variable> parameters, Term body) {
        this(name, parameters);
        this.body = body;
    }

    public String name() {
        return name;
    }

    public List<Variable> parameters() {
        return parameters;
    }

    public boolean isDefined() {
        return body != null;
    }

    public Term body() {
        return requireNonNull(body);
    }

    public void define(Term checkedBody) {
        body = checkedBody;
    }
}
