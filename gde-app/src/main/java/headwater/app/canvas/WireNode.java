package headwater.app.canvas;

import headwater.app.diagram.Areas;
import headwater.app.diagram.Curve;
import headwater.app.diagram.Face;
import headwater.app.diagram.Wire;
import headwater.app.theme.Figures;
import headwater.app.theme.Widgets;
import headwater.graph.layout.FlowKind;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.FlowCount;
import java.util.List;
import java.util.Objects;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.shape.Circle;
import javafx.scene.shape.SVGPath;
import org.jspecify.annotations.Nullable;

/** Draws one flow. Its labels are a node of their own, so that no other flow or box is drawn over them. */
final class WireNode extends Group {
    private static final double MARK_SPACING = 18;

    /** With its share of the commas. */
    private static final double DIGIT_WIDTH = 7.6;

    private static final double PILL_PADDING = 11;

    private final SVGPath line = Widgets.styled(new SVGPath(), "line");
    private final Group labels = Widgets.styled(new Group(), "wire");
    private @Nullable Label count;
    private @Nullable Label rank;
    private @Nullable Node glyph;
    private @Nullable Wire wire;
    private final Group marks = new Group();
    private Marking marking = Marking.NONE;

    /** @param isPaused whether the job is held on this flow */
    record Marking(boolean isWatched, boolean hasBreakpoint, boolean hasCondition, boolean isPaused) {
        static final Marking NONE = new Marking(false, false, false, false);
    }

    WireNode() {
        getStyleClass().add("wire");
        getChildren().add(line);
    }

    /** A curve as SVG path data. */
    static String pathOf(Curve curve) {
        StringBuilder path = new StringBuilder();
        for (int index = 0; index < curve.points().size(); index++) {
            Point2D point = curve.points().get(index);
            path.append(index == 0 ? 'M' : index % 3 == 1 ? 'C' : ' ');
            path.append(point.getX()).append(',').append(point.getY());
        }
        return path.toString();
    }

    Node labels() {
        return labels;
    }

    void show(Wire next, boolean isOutOfOrder) {
        Widgets.setState(labels, "out-of-order", isOutOfOrder);
        if (next.equals(wire)) {
            return;
        }
        if (wire == null || wire.kind() != next.kind()) {
            drawGlyph(next.kind());
        }
        wire = next;
        line.setContent(pathOf(next.curve()));
        Wire.Rank number = next.rank();
        if (number != null) {
            rank = rank == null ? pill("rank") : rank;
            rank.setText(Integer.toString(number.number()));
            double fromTheEnd = glyph == null ? 0.25 : 0.15;
            centre(rank, next.curve().at(number.atSource() ? fromTheEnd : 1 - fromTheEnd));
        }
        if (rank != null) {
            rank.setVisible(number != null);
        }
        if (glyph != null) {
            Point2D middle = next.curve().at(0.5);
            glyph.setTranslateX(middle.getX());
            glyph.setTranslateY(middle.getY());
        }
        placeCount();
        placeMarks();
    }

    void showMarks(Marking next) {
        if (next.equals(marking)) {
            return;
        }
        marking = next;
        Widgets.setState(this, "paused", next.isPaused());
        marks.getChildren().clear();
        if (next.isWatched()) {
            marks.getChildren().add(glyph("M-5 0Q0-5.5 5 0Q0 5.5-5 0zM0-.4v.8", "watcher"));
        }
        if (next.hasBreakpoint()) {
            String strokes = next.isPaused() ? "M-2-3v6M2-3v6" : next.hasCondition() ? "M-3-1.6h6M-3 1.6h6" : "";
            Node stop = glyph(strokes, "breakpoint");
            Widgets.setState(stop, "paused", next.isPaused());
            stop.setTranslateX(next.isWatched() ? MARK_SPACING : 0);
            marks.getChildren().add(stop);
        }
        if (marks.getParent() == null) {
            labels.getChildren().add(marks);
        }
        placeMarks();
    }

    /** Shows the records that have passed, or nothing for null, in the colour of the source's state. */
    void showRun(@Nullable FlowCount passed, ComponentProgress.@Nullable State state) {
        if (passed != null && count == null) {
            count = pill("count");
            placeCount();
        }
        if (count != null) {
            count.setVisible(passed != null);
            count.setText(passed == null ? "" : countThatFits(passed.records()));
        }
        boolean rejects = passed != null && passed.records() > 0 && wire != null && wire.carriesRejects();
        for (Node part : List.of(this, labels)) {
            Widgets.setState(part, ComponentProgress.State.class, passed == null ? null : state);
            Widgets.setState(part, "rejects", rejects);
        }
    }

    private void drawGlyph(FlowKind kind) {
        labels.getChildren().remove(glyph);
        glyph = null;
        String strokes = switch (kind) {
            case STRAIGHT -> null;
            case FAN_OUT -> "M4-3.5L-4.5 0 4 3.5M-4.5 0h9";
            case FAN_IN -> "M-4-3.5L4.5 0-4 3.5M-4.5 0h9";
            case ALL_TO_ALL -> "M-3.7-3h7.4L-3.7 3h7.4z";
        };
        if (strokes != null) {
            glyph = glyph(strokes);
            Widgets.setState(glyph, FlowKind.class, kind);
            labels.getChildren().add(glyph);
        }
    }

    private static Node glyph(String strokes, String... styleClasses) {
        SVGPath mark = Widgets.styled(new SVGPath(), "mark");
        mark.setContent(strokes);
        return Widgets.styled(
                Widgets.styled(new Group(Widgets.styled(new Circle(8), "disc"), mark), "glyph"), styleClasses);
    }

    /** They sit on the line where its middle is free, and else under what is there. */
    private void placeMarks() {
        if (wire != null) {
            Point2D middle = wire.curve().at(0.5);
            marks.setTranslateX(
                    middle.getX() - MARK_SPACING * (marks.getChildren().size() - 1) / 2);
            marks.setTranslateY(middle.getY() + (glyph == null && isLevel(wire.curve()) ? 2 : MARK_SPACING + 2));
        }
    }

    /** Between two boxes that are side by side there may be no room for all its digits. */
    private String countThatFits(long records) {
        Point2D span =
                Objects.requireNonNull(wire).curve().end().subtract(wire.curve().at(0));
        double width = Long.toString(records).length() * DIGIT_WIDTH + PILL_PADDING;
        return Math.abs(span.getY()) < Face.HEIGHT && width > Math.abs(span.getX())
                ? Figures.briefCount(records)
                : Figures.count(records);
    }

    private static boolean isLevel(Curve curve) {
        return Math.abs(curve.end().getY() - curve.at(0).getY()) <= 2 * Areas.GRID;
    }

    private void placeCount() {
        if (count != null && wire != null) {
            Curve curve = wire.curve();
            count.setAccessibleText(wire.flow().toString());
            // On a short, level flow the count would hide the line.
            double lift = glyph != null ? 20 : isLevel(curve) ? 16 : 0;
            centre(count, curve.at(wire.rank() == null || lift > 0 ? 0.5 : 0.42).subtract(0, lift));
        }
    }

    private Label pill(String styleClass) {
        Label pill = Widgets.label("", "pill", styleClass);
        pill.translateXProperty().bind(pill.widthProperty().divide(-2));
        pill.translateYProperty().bind(pill.heightProperty().divide(-2));
        labels.getChildren().add(pill);
        return pill;
    }

    private static void centre(Label pill, Point2D point) {
        pill.relocate(Math.rint(point.getX()), Math.rint(point.getY()));
    }
}
