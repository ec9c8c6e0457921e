package headwater.dml.check;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The functions that search a lookup file. */
enum LookupForm {
    LOOKUP(
            "[handle,] label, key, ...",
            "The first record with that key, or NULL. The cursor is then on it.",
            "lookup(\"Trees\", 2).name => \"elm\""),
    LOOKUP_FIRST("[handle,] label, key, ...", "Another name for lookup.", "lookup_first(\"Trees\", 2).name => \"elm\""),
    LOOKUP_LAST(
            "[handle,] label, key, ...",
            "The last record with that key, or NULL. The cursor is then on it.",
            "lookup_last(\"Trees\", 2).name => \"oak\""),
    LOOKUP_MATCH(
            "[handle,] label, key, ...",
            "Whether some record has that key. The cursor is then before the first.",
            "lookup_match(\"Trees\", 3) => 0"),
    LOOKUP_COUNT(
            "[handle,] label, key, ...",
            "How many records have that key. The cursor is then before the first.",
            "lookup_count(\"Trees\", 2) => 2"),
    LOOKUP_RANGE(
            "[handle,] label, low, high",
            "The record with the lowest key from low to high, or NULL. The cursor is then on it.",
            "lookup_range(\"Trees\", 0, 9).name => \"ash\""),
    LOOKUP_RANGE_COUNT(
            "[handle,] label, low, high",
            "How many keys lie from low to high. The cursor is then before the first.",
            "lookup_range_count(\"Trees\", 0, 9) => 3"),
    LOOKUP_NEXT(
            "[handle,] label",
            "Moves the cursor to the next match of the latest search, and gives that or NULL.",
            "if (lookup_match(\"Trees\", 2)) lookup_next(\"Trees\").name => \"elm\""),
    LOOKUP_PREVIOUS(
            "[handle,] label",
            "Moves the cursor back one match, and gives that or NULL.",
            "lookup_last(\"Trees\", 2).name + lookup_previous(\"Trees\").name => \"oakelm\""),
    LOOKUP_NTH(
            "[handle,] label, number",
            "Moves the cursor to a match of the latest search, counted from 0, and gives that or NULL.",
            "if (lookup_match(\"Trees\", 2)) lookup_nth(\"Trees\", 1).name => \"oak\""),
    LOOKUP_ADD(
            "[handle,] label, record",
            "Adds a record in memory, for this transform's later searches, and gives 1. It ends the latest search. No file changes.",
            "if (lookup_add(\"Trees\", [record n 3 name \"yew\"])) lookup(\"Trees\", 3).name => \"yew\""),
    LOOKUP_LOAD(
            "path, index_path, label",
            "Reads a file with that lookup's format and key, and gives a handle for it. The index path is not used.",
            "lookup(lookup_load(\"trees.dat\", NULL, \"Trees\"), \"Trees\", 1).name => \"ash\""),
    LOOKUP_CREATE(
            "label",
            "A handle for an empty lookup with that one's format and key.",
            "lookup_count(lookup_create(\"Trees\"), \"Trees\", 1) => 0"),
    LOOKUP_UNLOAD(
            "handle",
            "Frees a handle's memory. It gives 1, or 0 if nothing was loaded.",
            "lookup_unload(lookup_create(\"Trees\")) => 1"),
    LOOKUP_NOT_LOADED("", "The handle that stands for none.", "lookup_not_loaded() => -1");

    /** Such a form searches only its own partition, unless the file is serial. */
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
