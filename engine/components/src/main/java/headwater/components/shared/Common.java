package headwater.components.shared;

import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;

/** Ports and parameters that mean the same in every component that has them. */
public final class Common {
    /** The most inputs or outputs that {@code count} may ask for. */
    public static final int MAXIMUM_COUNT = 1000;

    public static final Port IN = Port.input("in", "The records to process.").several();

    public static final Parameter MAX_CORE = Parameter.size(
            "max-core",
            "The most memory to use before spilling to disk, such as 96m; auto takes a fair share of the job's.");
    public static final Parameter SORTED_INPUT = Parameter.flag(
            "sorted-input", true, "Whether the input is sorted on the key. If not, the work is done in memory.");
    public static final Parameter CHECK_SORT = Parameter.flag(
            "check-sort",
            true,
            "Whether a record out of order fails the job. If not, each run of equal keys is a group.");
    public static final Parameter MULTI_LINE =
            Parameter.flag("multi-line", false, "Whether fields may hold line ends.");

    private Common() {}

    public static Parameter count(int minimum, String help) {
        return Parameter.integer(Declaration.COUNT, minimum, minimum, MAXIMUM_COUNT, help);
    }
}
