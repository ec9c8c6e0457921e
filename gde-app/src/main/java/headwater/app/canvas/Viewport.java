package headwater.app.canvas;

import headwater.app.diagram.Areas;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/**
 * Which part of a diagram is in sight.
 *
 * @param offset where the diagram's origin is on the screen
 */
record Viewport(double zoom, Point2D offset) {
    static final Viewport HOME = new Viewport(1, Point2D.ZERO);

    private static final double SMALLEST = 0.1;
    private static final double LARGEST = 3;
    private static final double MARGIN = 32;

    /** Centres an area, shrinking it if it does not fit. */
    static Viewport fitting(Rectangle2D area, Dimension2D screen) {
        Rectangle2D padded = Areas.grown(area, MARGIN);
        double room = Math.min(screen.getWidth() / padded.getWidth(), screen.getHeight() / padded.getHeight());
        double zoom = Math.max(SMALLEST, Math.min(1, room));
        return new Viewport(zoom, Point2D.ZERO)
                .panned(centreOf(screen).subtract(Areas.centre(area).multiply(zoom)));
    }

    static Point2D centreOf(Dimension2D screen) {
        return new Point2D(screen.getWidth() / 2, screen.getHeight() / 2);
    }

    Point2D toDiagram(Point2D onScreen) {
        return onScreen.subtract(offset).multiply(1 / zoom);
    }

    Point2D toScreen(Point2D inDiagram) {
        return inDiagram.multiply(zoom).add(offset);
    }

    /** Moves by whole pixels, which keeps lines sharp. */
    Viewport panned(Point2D distance) {
        Point2D moved = offset.add(distance);
        return new Viewport(zoom, new Point2D(Math.rint(moved.getX()), Math.rint(moved.getY())));
    }

    /** Zooms so that what is under a point of the screen stays there. */
    Viewport zoomed(double newZoom, Point2D pivot) {
        double limited = Math.max(SMALLEST, Math.min(LARGEST, newZoom));
        return new Viewport(limited, Point2D.ZERO)
                .panned(pivot.subtract(toDiagram(pivot).multiply(limited)));
    }

    /** Pans no further than is needed to bring an area into sight. */
    Viewport showing(Rectangle2D area, Dimension2D screen) {
        Point2D start = toScreen(Areas.topLeft(area));
        Point2D end = toScreen(Areas.bottomRight(area));
        return panned(new Point2D(
                shortfall(start.getX(), end.getX(), screen.getWidth()),
                shortfall(start.getY(), end.getY(), screen.getHeight())));
    }

    private static double shortfall(double start, double end, double length) {
        if (start < 0) {
            return MARGIN - start;
        }
        return end > length ? length - MARGIN - end : 0;
    }
}
