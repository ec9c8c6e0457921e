package headwater.app.diagram;

import java.util.List;
import javafx.geometry.Point2D;

/** The path of a flow, as cubic Bézier segments: a start, then two control points and an end for each. */
public record Curve(List<Point2D> points) {
    private static final double REACH = 40;
    private static final double DETOUR = 64;
    private static final int STEPS_PER_SEGMENT = 24;

    /** A path that leaves a port to the right, or downwards, and arrives from the left. */
    public static Curve between(Point2D from, boolean leavesDownwards, Point2D to) {
        double ahead = to.getX() - from.getX();
        double below = to.getY() - from.getY();
        if (leavesDownwards && (ahead > 0 || below > DETOUR * 2)) {
            Point2D down = from.add(0, Math.max(REACH, below * 0.7));
            return new Curve(List.of(from, down, to.subtract(Math.max(REACH, ahead / 2), 0), to));
        }
        if (ahead > 0) {
            double pull = Math.max(ahead / 2, Math.min(REACH, Math.abs(below) / 2));
            return new Curve(List.of(from, from.add(pull, 0), to.subtract(pull, 0), to));
        }
        // Backwards: along a lane between the two rows, or under both when there is no room between them.
        double lane = Math.abs(below) > DETOUR * 1.25 && !leavesDownwards
                ? from.midpoint(to).getY()
                : Math.max(from.getY(), to.getY()) + DETOUR;
        Point2D enters = new Point2D(from.getX() - (leavesDownwards ? Math.min(REACH, -ahead) : 0), lane);
        Point2D leaves = new Point2D(to.getX(), lane);
        return new Curve(List.of(
                from,
                leavesDownwards ? new Point2D(from.getX(), lane) : from.add(REACH, 0),
                enters.add(REACH, 0),
                enters,
                enters,
                leaves,
                leaves,
                leaves.subtract(REACH, 0),
                to.subtract(REACH, 0),
                to));
    }

    public Point2D end() {
        return points.get(points.size() - 1);
    }

    /** The point at a fraction of the way along, counting each segment alike. */
    public Point2D at(double fraction) {
        int segment = Math.min(segments() - 1, (int) (fraction * segments()));
        double t = fraction * segments() - segment;
        double rest = 1 - t;
        int first = segment * 3;
        return points.get(first)
                .multiply(rest * rest * rest)
                .add(points.get(first + 1).multiply(3 * rest * rest * t))
                .add(points.get(first + 2).multiply(3 * rest * t * t))
                .add(points.get(first + 3).multiply(t * t * t));
    }

    public boolean passesWithin(double distance, Point2D point) {
        return Areas.grown(Areas.around(points), distance).contains(point) && distanceTo(point) <= distance;
    }

    public double distanceTo(Point2D point) {
        int steps = segments() * STEPS_PER_SEGMENT;
        double least = Double.MAX_VALUE;
        Point2D previous = points.get(0);
        for (int step = 1; step <= steps; step++) {
            Point2D next = at((double) step / steps);
            least = Math.min(least, distanceToLine(point, previous, next));
            previous = next;
        }
        return least;
    }

    private int segments() {
        return points.size() / 3;
    }

    private static double distanceToLine(Point2D point, Point2D start, Point2D end) {
        Point2D line = end.subtract(start);
        double lengthSquared = line.dotProduct(line);
        double along = lengthSquared == 0 ? 0 : point.subtract(start).dotProduct(line) / lengthSquared;
        return point.distance(start.add(line.multiply(Math.max(0, Math.min(1, along)))));
    }
}
