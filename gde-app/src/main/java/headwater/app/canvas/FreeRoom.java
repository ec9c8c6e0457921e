package headwater.app.canvas;

import headwater.app.diagram.Areas;
import headwater.app.diagram.Diagram;
import headwater.app.diagram.Face;
import headwater.app.diagram.Selection;
import headwater.graph.model.Position;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;

/** Finds where new boxes cover nothing. */
final class FreeRoom {
    private static final int ROW = 96;

    private FreeRoom() {}

    /** The place for a box, at or below the one wanted. */
    static Position near(Diagram diagram, Position wanted) {
        return Areas.shifted(wanted, 0, below(diagram, List.of(boxAt(wanted)), Selection.NONE));
    }

    /** How far down some areas must go to cover nothing but what is about to move. */
    static int below(Diagram diagram, List<Rectangle2D> areas, Selection moving) {
        IntPredicate isFree = down -> areas.stream()
                .map(area -> diagram.touching(Areas.grown(Areas.lowered(area, down), Areas.GRID)))
                .allMatch(moving::containsAll);
        return IntStream.iterate(0, down -> down + ROW)
                .filter(isFree)
                .findFirst()
                .orElseThrow();
    }

    static Rectangle2D boxAt(Position position) {
        return new Rectangle2D(position.x(), position.y(), Face.WIDTH, Face.HEIGHT);
    }
}
