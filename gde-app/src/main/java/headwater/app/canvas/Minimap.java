package headwater.app.canvas;

import headwater.app.diagram.Areas;
import headwater.app.diagram.Box;
import headwater.app.diagram.Diagram;
import headwater.app.theme.Widgets;
import java.util.List;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;

/** The whole graph in small, while some of it is out of sight. A click or a drag goes there. */
final class Minimap extends Pane {
    private static final Dimension2D SIZE = new Dimension2D(168, 104);
    private static final double MARGIN = 6;

    private final CanvasModel model;
    private final Region canvas;
    private final SVGPath boxes = Widgets.styled(new SVGPath(), "boxes");
    private final Rectangle frame = Widgets.styled(new Rectangle(), "frame");
    private Rectangle2D whole = Rectangle2D.EMPTY;
    private List<Rectangle2D> areas = List.of();
    private Viewport map = Viewport.HOME;

    Minimap(CanvasModel model, Region canvas) {
        this.model = model;
        this.canvas = canvas;
        getStyleClass().add("minimap");
        setMinSize(SIZE.getWidth(), SIZE.getHeight());
        setMaxSize(SIZE.getWidth(), SIZE.getHeight());
        setClip(new Rectangle(SIZE.getWidth(), SIZE.getHeight()));
        getChildren().addAll(frame, boxes);
        model.document().diagram().subscribe(this::follow);
        model.camera().viewport().subscribe((before, now) -> showFrame());
        canvas.layoutBoundsProperty().subscribe((before, now) -> showFrame());
        setOnMousePressed(this::goTo);
        setOnMouseDragged(this::goTo);
    }

    private void follow(Diagram diagram) {
        List<Rectangle2D> now =
                diagram.boxes().values().stream().map(Box::bounds).toList();
        Rectangle2D bounds = diagram.bounds().orElse(Rectangle2D.EMPTY);
        if (!now.equals(areas) || !bounds.equals(whole)) {
            areas = now;
            whole = bounds;
            draw();
        }
    }

    private void draw() {
        double zoom = Math.min(
                0.2,
                Math.min(
                        (SIZE.getWidth() - 2 * MARGIN) / whole.getWidth(),
                        (SIZE.getHeight() - 2 * MARGIN) / whole.getHeight()));
        map = new Viewport(
                zoom, Viewport.centreOf(SIZE).subtract(Areas.centre(whole).multiply(zoom)));
        StringBuilder path = new StringBuilder();
        for (Rectangle2D area : areas) {
            Point2D corner = map.toScreen(Areas.topLeft(area));
            long width = Math.max(1, Math.round(area.getWidth() * zoom));
            path.append('M')
                    .append(Math.round(corner.getX()))
                    .append(' ')
                    .append(Math.round(corner.getY()))
                    .append('h')
                    .append(width)
                    .append('v')
                    .append(Math.max(1, Math.round(area.getHeight() * zoom)))
                    .append('h')
                    .append(-width)
                    .append('z');
        }
        boxes.setContent(path.toString());
        showFrame();
    }

    private void showFrame() {
        Viewport viewport = model.camera().viewport().get();
        Point2D start = viewport.toDiagram(Point2D.ZERO);
        Point2D end = viewport.toDiagram(new Point2D(canvas.getWidth(), canvas.getHeight()));
        setVisible(whole.getWidth() > 0 && !Areas.around(List.of(start, end)).contains(whole));
        Rectangle2D seen = Areas.around(List.of(map.toScreen(start), map.toScreen(end)));
        frame.setX(seen.getMinX());
        frame.setY(seen.getMinY());
        frame.setWidth(seen.getWidth());
        frame.setHeight(seen.getHeight());
    }

    private void goTo(MouseEvent event) {
        event.consume();
        Point2D wanted =
                model.camera().viewport().get().toScreen(map.toDiagram(new Point2D(event.getX(), event.getY())));
        model.camera().pan(new Point2D(canvas.getWidth() / 2, canvas.getHeight() / 2).subtract(wanted));
    }
}
