package headwater.app.diagram;

import headwater.graph.model.Note;
import headwater.graph.model.Position;
import java.util.Collection;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Arithmetic on rectangles, and the canvas's grid. */
public final class Areas {
    public static final int GRID = 8;

    private Areas() {}

    /** The smallest rectangle that holds some points, of which there is at least one. */
    public static Rectangle2D around(Collection<Point2D> points) {
        double left = Double.POSITIVE_INFINITY;
        double top = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (Point2D point : points) {
            left = Math.min(left, point.getX());
            top = Math.min(top, point.getY());
            right = Math.max(right, point.getX());
            bottom = Math.max(bottom, point.getY());
        }
        return new Rectangle2D(left, top, right - left, bottom - top);
    }

    public static Rectangle2D union(Rectangle2D one, Rectangle2D other) {
        return around(List.of(topLeft(one), bottomRight(one), topLeft(other), bottomRight(other)));
    }

    public static Rectangle2D grown(Rectangle2D area, double margin) {
        return new Rectangle2D(
                area.getMinX() - margin,
                area.getMinY() - margin,
                area.getWidth() + 2 * margin,
                area.getHeight() + 2 * margin);
    }

    public static Rectangle2D lowered(Rectangle2D area, double down) {
        return new Rectangle2D(area.getMinX(), area.getMinY() + down, area.getWidth(), area.getHeight());
    }

    public static Rectangle2D of(Note note) {
        return new Rectangle2D(
                note.position().x(), note.position().y(), Math.max(0, note.width()), Math.max(0, note.height()));
    }

    public static Point2D topLeft(Rectangle2D area) {
        return new Point2D(area.getMinX(), area.getMinY());
    }

    public static Point2D bottomRight(Rectangle2D area) {
        return new Point2D(area.getMaxX(), area.getMaxY());
    }

    public static Point2D centre(Rectangle2D area) {
        return topLeft(area).midpoint(bottomRight(area));
    }

    public static int snapped(double coordinate) {
        return (int) Math.round(coordinate / GRID) * GRID;
    }

    public static Position snapped(Point2D point) {
        return new Position(snapped(point.getX()), snapped(point.getY()));
    }

    public static Position shifted(Position position, int right, int down) {
        return new Position(position.x() + right, position.y() + down);
    }
}
