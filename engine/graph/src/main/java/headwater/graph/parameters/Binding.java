package headwater.graph.parameters;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The final value of a parameter or of {@code $[...]}.
 *
 * @param outsider a parameter from {@code -p} or the environment that put more than a number or a name into the text,
 *     which therefore may not stand in DML outside a literal
 * @param isSecret whether a secret went into it
 */
record Binding(String text, boolean isBoolean, @Nullable String outsider, boolean isSecret) implements Serializable {

    static Binding trusted(String text) {
        return new Binding(text, false, null, false);
    }

    static Binding fromOutside(String name, String text) {
        return new Binding(text, false, Quoting.isNumberOrName(text) ? null : name, false);
    }
}
