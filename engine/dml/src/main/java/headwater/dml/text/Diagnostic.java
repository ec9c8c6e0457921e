package headwater.dml.text;

import org.jspecify.annotations.Nullable;

/**
 * Something wrong with DML text.
 *
 * @param place null when no text is at fault, as when fields are copied by name
 */
public record Diagnostic(@Nullable Place place, String message) {
    @Override
    public String toString() {
        return place == null ? message : place + ": " + message;
    }
}
