package headwater.app.diagram;

import headwater.app.check.Finding;
import headwater.graph.component.Port;
import headwater.graph.model.Endpoint;
import java.util.List;
import javafx.geometry.Point2D;

/**
 * A port as it is drawn.
 *
 * @param offset its centre, from the corner of its box
 * @param outerName the name under which it is a port of the whole graph, or empty
 */
public record Pin(
        Endpoint endpoint, Port port, Point2D offset, boolean isConnected, List<Finding> findings, String outerName) {

    /** Optional ports appear only when they are used or wanted. */
    public boolean isAlwaysShown() {
        return port.side() != Port.Side.BOTTOM || isConnected || !findings.isEmpty() || !outerName.isEmpty();
    }
}
