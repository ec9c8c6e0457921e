package headwater.dml.check;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The functions that search a lookup file. */
enum LookupForm {
    LOOKUP(
            "label, key, ...",
            "The first record with that key, or NULL. The cursor is then on it.",
            "lookup(\"Trees\", 2).name => \"elm\""),
    LOOKUP_FIRST("label, key, ...", "Another name for lookup.", "lookup_first(\"Trees\", 2).name => \"elm\""),
    LOOKUP_LAST(
            "label, key, ...",
            "The last record with that key, or NULL. The cursor is then on it.",
            "lookup_last(\"Trees\", 2).name => \"oak\""),
    LOOKUP_MATCH(
            "label, key, ...",
            "Whether some record has that key. The cursor is then before the first.",
            "lookup_match(\"Trees\", 3) => 0"),
    LOOKUP_COUNT(
            "label, key, ...",
            "How many records have that key. The cursor is then before the first.",
            "lookup_count(\"Trees\", 2) => 2"),
    LOOKUP_RANGE(
            "label, low, high",
            "The record with the lowest key from low to high, or NULL. The cursor is then on it.",
            "lookup_range(\"Trees\", 0, 9).name => \"ash\""),
    LOOKUP_RANGE_COUNT(
            "label, low, high",
            "How many keys lie from low to high. The cursor is then before the first.",
            "lookup_range_count(\"Trees\", 0, 9) => 3"),
    LOOKUP_NEXT(
            "label",
            "Moves the cursor to the next match of the latest search, and gives that or NULL.",
            "if (lookup_match(\"Trees\", 2)) lookup_next(\"Trees\").name => \"elm\""),
    LOOKUP_PREVIOUS(
            "label",
            "Moves the cursor back one match, and gives that or NULL.",
            "lookup_last(\"Trees\", 2).name + lookup_previous(\"Trees\").name => \"oakelm\""),
    LOOKUP_NTH(
            "label, number",
            "Moves the cursor to a match of the latest search, counted from 0, and gives that or NULL.",
            "if (lookup_match(\"Trees\", 2)) lookup_nth(\"Trees\", 1).name => \"oak\"");

    /** Such a form searches only its own partition, and a serial file has just one. */
    static final String LOCAL = "_local";

    final String functionName = name().toLowerCase(Locale.ROOT);
    final String parameters;
    final String description;
    final String example;

    LookupForm(String parameters, String description, String example) {
        this.example = example;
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
