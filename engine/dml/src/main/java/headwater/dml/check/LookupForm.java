package headwater.dml.check;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The functions that search a lookup file. */
enum LookupForm {
    LOOKUP("label, key, ...", "The first record with that key, or NULL. The cursor is then on it."),
    LOOKUP_FIRST("label, key, ...", "Another name for lookup."),
    LOOKUP_LAST("label, key, ...", "The last record with that key, or NULL. The cursor is then on it."),
    LOOKUP_MATCH("label, key, ...", "Whether some record has that key. The cursor is then before the first."),
    LOOKUP_COUNT("label, key, ...", "How many records have that key. The cursor is then before the first."),
    LOOKUP_RANGE(
            "label, low, high", "The record with the lowest key from low to high, or NULL. The cursor is then on it."),
    LOOKUP_RANGE_COUNT("label, low, high", "How many keys lie from low to high. The cursor is then before the first."),
    LOOKUP_NEXT("label", "Moves the cursor to the next match of the latest search, and gives that or NULL."),
    LOOKUP_PREVIOUS("label", "Moves the cursor back one match, and gives that or NULL."),
    LOOKUP_NTH(
            "label, number",
            "Moves the cursor to a match of the latest search, counted from 0, and gives that or NULL.");

    /** Such a form searches only its own partition, and a serial file has just one. */
    static final String LOCAL = "_local";

    final String functionName = name().toLowerCase(Locale.ROOT);
    final String parameters;
    final String description;

    LookupForm(String parameters, String description) {
        this.parameters = parameters;
        this.description = description;
    }

    static @Nullable LookupForm named(String name) {
        for (LookupForm form : values()) {
            if (name.equals(form.functionName) || name.equals(form.functionName + LOCAL)) {
                return form;
            }
        }
        return null;
    }
}
