package headwater.project.diff;

import headwater.graph.model.Flow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One difference between two graphs.
 *
 * @param component as the newer graph calls it, and as {@code Outer/Inner} inside a subgraph; empty if it is about none
 * @param what in a word or two, such as {@code key}
 * @param text a sentence without its component
 * @param lines the details, each starting with {@code +}, {@code -} or a blank
 * @param before the flow that has gone or been rerouted, under the newer graph's labels
 * @param after the flow that has come, been rerouted or been renumbered
 */
public record Change(
        Kind kind,
        String component,
        String what,
        String text,
        List<String> lines,
        @Nullable Flow before,
        @Nullable Flow after) {
    public enum Kind {
        ADDED,
        REMOVED,
        CHANGED
    }

    /** Its first line. */
    public String heading() {
        String sign = switch (kind) {
            case ADDED -> "+ ";
            case REMOVED -> "- ";
            case CHANGED -> "~ ";
        };
        return sign + (component.isEmpty() ? "" : component + ": ") + text;
    }
}
