package headwater.app.canvas;

import headwater.app.diagram.Curve;
import headwater.graph.model.Endpoint;
import java.util.List;
import java.util.Set;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/**
 * What is drawn over the diagram during a drag.
 *
 * @param band the rubber band
 * @param draft the flow being drawn
 * @param lit the ports where it may end
 * @param guides lines, as rectangles without breadth, along which the dragged box is aligned with another
 */
record Overlay(
        @Nullable Rectangle2D band,
        @Nullable Curve draft,
        Set<Endpoint> lit,
        List<Rectangle2D> guides,
        @Nullable Hint hint) {
    static final Overlay NONE = new Overlay(null, null, Set.of(), List.of(), null);
}
