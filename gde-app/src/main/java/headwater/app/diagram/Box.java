package headwater.app.diagram;

import headwater.graph.model.Position;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** A component on the canvas. */
public record Box(String label, Position position, Face face) {

    public Rectangle2D bounds() {
        return new Rectangle2D(position.x(), position.y(), face.width(), face.height());
    }

    public Point2D at(Point2D offset) {
        return offset.add(position.x(), position.y());
    }
}
