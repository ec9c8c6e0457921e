package headwater.app.canvas;

import headwater.app.diagram.Diagram;
import javafx.geometry.Point2D;

/** A gesture between the press and the release of the mouse button. Points are the diagram's. */
interface Drag {

    /** How the canvas should look with the pointer here. Nothing is edited yet. */
    Preview to(Point2D point);

    /** Makes the edit. */
    void drop(Point2D point);

    record Preview(Diagram diagram, Overlay overlay) {}
}
