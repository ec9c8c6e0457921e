package headwater.graph.model;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A parameter that a graph declares.
 *
 * @param defaultValue absent when the parameter is required
 * @param choices the values that a {@link Type#CHOICE} may take
 * @param constant whether the default is taken as written, with no parameters replaced in it
 * @param secret whether the value is masked in messages and events
 */
public record GraphParameter(
        @Nullable Value defaultValue,
        String description,
        Type type,
        List<String> choices,
        boolean constant,
        boolean secret) {

    public GraphParameter {
        choices = List.copyOf(choices);
    }

    /** A string parameter. */
    public static GraphParameter of(@Nullable Value defaultValue, String description) {
        return new GraphParameter(defaultValue, description, Type.STRING, List.of(), false, false);
    }

    public GraphParameter withDefault(@Nullable Value value) {
        return new GraphParameter(value, description, type, choices, constant, secret);
    }

    public enum Type {
        STRING,
        BOOLEAN,
        INTEGER,
        CHOICE,
        PATH,
        KEY,
        FORMAT,
        TRANSFORM,
        EXPRESSION;

        /** The type's name in a graph file. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** Whether a value from outside the sandbox may be DML. */
        public boolean isCode() {
            return this == KEY || this == FORMAT || this == TRANSFORM || this == EXPRESSION;
        }
    }
}
