package headwater.project.proposal;

import java.util.List;
import java.util.Locale;

/** Something about a file that the user can settle, because the file itself may not. */
@SuppressWarnings("ImmutableEnumChecker") // The array of values never leaves it.
public enum Choice {
    CHARSET("NAME", "the data's character set; by default UTF-8, and for a copybook EBCDIC (IBM037)"),
    DECIMAL_MARK("MARK", "what stands before a number's fraction", ".", ","),
    SEPARATOR("CHAR", "what stands between cells: one character, or tab"),
    HEADER("BOOLEAN", "whether the first row names the columns", "true", "false"),
    SKIP_LINES("N", "how many lines come before the first row"),
    SKIP_TRAILER_LINES("N", "how many lines come after the last row"),
    DATE_ORDER("ORDER", "how to read 01/02/2024: day first, month first, or as a string", "dmy", "mdy", "text"),
    RECORD("NAME", "which level-01 record of a copybook to take"),
    FLOATS("KIND", "how COMP-1 and COMP-2 are stored; by default ibm", "ibm", "ieee"),
    OCCURS("SIZE", "the room that OCCURS DEPENDING ON takes; by default actual", "actual", "full");

    private final String valueName;
    private final String help;
    private final String[] values;

    Choice(String valueName, String help, String... values) {
        this.valueName = valueName;
        this.help = help;
        this.values = values;
    }

    /** Such as {@code skip-lines}. Where Read CSV has the same setting, this is its name. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String valueName() {
        return valueName;
    }

    public String help() {
        return help;
    }

    /** The values that it can have; none if it is not one of a few. */
    public List<String> allowed() {
        return List.of(values);
    }
}
