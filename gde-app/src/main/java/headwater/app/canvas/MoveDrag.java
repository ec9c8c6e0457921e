package headwater.app.canvas;

import headwater.app.diagram.Areas;
import headwater.app.diagram.Box;
import headwater.app.diagram.Selection;
import headwater.app.document.GraphDocument;
import headwater.graph.model.Position;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Moves the selection, snapping the grabbed item to the rows and columns of other boxes, or else to the grid. */
final class MoveDrag implements Drag {
    private static final double PULL = 7;

    private final GraphDocument document;
    private final Selection selection;
    private final Rectangle2D grabbed;
    private final Point2D start;

    MoveDrag(GraphDocument document, Rectangle2D grabbed, Point2D start) {
        this.document = document;
        this.selection = document.selection().get();
        this.grabbed = grabbed;
        this.start = start;
    }

    @Override
    public Preview to(Point2D point) {
        Position shift = shift(point);
        Rectangle2D moved = new Rectangle2D(
                grabbed.getMinX() + shift.x(), grabbed.getMinY() + shift.y(), grabbed.getWidth(), grabbed.getHeight());
        List<Rectangle2D> guides = Stream.concat(
                        guide(moved, Rectangle2D::getMinX).stream(), guide(moved, Rectangle2D::getMinY).stream())
                .toList();
        return new Preview(
                document.diagram().get().moved(selection, shift.x(), shift.y()),
                new Overlay(null, null, Set.of(), guides, null));
    }

    @Override
    public void drop(Point2D point) {
        Position shift = shift(point);
        document.edit(graph -> GraphEdits.moved(graph, selection, shift.x(), shift.y()));
    }

    private Position shift(Point2D point) {
        Point2D free = point.subtract(start);
        return new Position(shift(free.getX(), Rectangle2D::getMinX), shift(free.getY(), Rectangle2D::getMinY));
    }

    private int shift(double free, ToDoubleFunction<Rectangle2D> edge) {
        double from = edge.applyAsDouble(grabbed);
        double wanted = from + free;
        double snapped = others().map(edge::applyAsDouble)
                .filter(other -> Math.abs(other - wanted) <= PULL)
                .min(Comparator.comparingDouble(other -> Math.abs(other - wanted)))
                .orElse((double) Areas.snapped(wanted));
        return (int) Math.round(snapped - from);
    }

    private Optional<Rectangle2D> guide(Rectangle2D moved, ToDoubleFunction<Rectangle2D> edge) {
        Point2D corner = Areas.topLeft(moved);
        return others().filter(other -> edge.applyAsDouble(other) == edge.applyAsDouble(moved))
                .map(Areas::topLeft)
                .min(Comparator.comparingDouble(corner::distance))
                .map(other -> Areas.around(List.of(corner, other)));
    }

    private Stream<Rectangle2D> others() {
        return document.diagram().get().boxes().values().stream()
                .filter(box -> !selection.components().contains(box.label()))
                .map(Box::bounds);
    }
}
