package headwater.dml.type;

import java.util.List;
import java.util.Locale;

/**
 * One field of a key.
 *
 * @param path such as {@code sale.day}; empty for the value itself, as in {@code {descending}}
 * @param indexes the field's position in its record, at each step of the path
 */
public record KeyField(
        String path, List<Integer> indexes, Type type, boolean descending, Collation collation, Match match) {

    /** The order of characters. */
    public enum Collation {
        MACHINE,
        PHONEBOOK,
        INDEX
    }

    /** How a lookup compares its argument with the field. */
    public enum Match {
        EXACT,
        INTERVAL,
        INTERVAL_BOTTOM,
        INTERVAL_TOP,
        REGEX
    }

    public KeyField {
        indexes = List.copyOf(indexes);
    }

    @Override
    public String toString() {
        String modifiers = (descending ? " descending" : "")
                + (collation == Collation.MACHINE ? "" : " " + collation)
                + (match == Match.EXACT ? "" : " " + match);
        return (path + modifiers.toLowerCase(Locale.ROOT)).strip();
    }
}
