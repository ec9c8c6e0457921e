package headwater.project.importing.foreign;

import headwater.graph.model.Value;
import org.jspecify.annotations.Nullable;

/**
 * A value of a foreign component, written in our terms for parameters.
 *
 * @param isOwn whether it was set on this component, and neither propagated nor left at its default
 * @param parameter the parameter of the graph around it that supplies the value, if one does
 */
public record Given(Value value, boolean isOwn, @Nullable String parameter) {

    public static Given own(String text) {
        return new Given(Value.of(text), true, null);
    }

    public String text() {
        return value.text().strip();
    }

    public boolean isBlank() {
        return parameter == null && value.text().isBlank();
    }

    /** The value, or a reference to the parameter that it follows. */
    public Value linked() {
        return parameter == null ? value : Value.of("${" + parameter + "}");
    }
}
