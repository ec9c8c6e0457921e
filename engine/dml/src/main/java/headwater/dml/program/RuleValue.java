package headwater.dml.program;

import headwater.dml.text.Place;
import org.jspecify.annotations.Nullable;

/**
 * What the rules for one output field, or a whole function, make of a record.
 *
 * @param target such as {@code out.total}; empty for a function that gives one value
 * @param text a literal, the error, or why there is no value
 */
public record RuleValue(
        String target,
        Outcome outcome,
        String text,
        @Nullable Place place) {
    public enum Outcome {
        VALUE,
        ERROR,
        /** It cannot be told from this record alone. */
        UNKNOWN
    }
}
