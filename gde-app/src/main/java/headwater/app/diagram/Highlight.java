package headwater.app.diagram;

import headwater.graph.model.Flow;
import java.util.Map;

/**
 * What a panel has the canvas point out: what has changed, or a field's path.
 *
 * @param ghosts boxes and flows that the graph no longer has
 */
public record Highlight(Map<String, Mark> boxes, Map<Flow, Mark> flows, Diagram ghosts) {
    public static final Highlight NONE = new Highlight(Map.of(), Map.of(), Diagram.EMPTY);

    public enum Tone {
        ADDED,
        CHANGED,
        REMOVED,
        PATH,
        UNKNOWN
    }

    /** A colour, and perhaps a word or two beside it. */
    public record Mark(Tone tone, String text) {}
}
