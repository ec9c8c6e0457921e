package headwater.app.canvas;

import headwater.app.diagram.Box;
import headwater.app.document.GraphDocument;
import headwater.graph.model.Graph;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** Chooses which part of a graph is in sight. */
public final class Camera {
    private static final double ZOOM_STEP = 1.25;

    private final GraphDocument document;
    private final ObjectProperty<Viewport> viewport = new SimpleObjectProperty<>(Viewport.HOME);
    private Dimension2D screen = new Dimension2D(800, 500);

    /** Until the user touches the canvas, it keeps the whole graph in sight. */
    private boolean keepsFitted = true;

    Camera(GraphDocument document) {
        this.document = document;
        document.attention().subscribe(spot -> bringIntoSight(spot.component()));
        Graph opened = document.graph();
        document.diagram().subscribe(diagram -> {
            keepsFitted = keepsFitted && document.graph().equals(opened);
            refit();
        });
    }

    /** The point of the diagram that is in the middle of the screen. */
    Point2D centre() {
        return viewport.get().toDiagram(Viewport.centreOf(screen));
    }

    void show(Rectangle2D area) {
        viewport.set(viewport.get().showing(area, screen));
    }

    public void fit() {
        viewport.set(document.diagram()
                .get()
                .bounds()
                .map(area -> Viewport.fitting(area, screen))
                .orElse(Viewport.HOME));
    }

    public void zoomIn() {
        zoomBy(ZOOM_STEP, Viewport.centreOf(screen));
    }

    public void zoomOut() {
        zoomBy(1 / ZOOM_STEP, Viewport.centreOf(screen));
    }

    public void actualSize() {
        look(viewport.get().zoomed(1, Viewport.centreOf(screen)));
    }

    void zoomBy(double factor, Point2D pivot) {
        look(viewport.get().zoomed(viewport.get().zoom() * factor, pivot));
    }

    void pan(Point2D distance) {
        look(viewport.get().panned(distance));
    }

    void resize(Dimension2D size) {
        if (size.getWidth() > 0 && size.getHeight() > 0) {
            screen = size;
            refit();
        }
    }

    ReadOnlyObjectProperty<Viewport> viewport() {
        return viewport;
    }

    private void look(Viewport chosen) {
        keepsFitted = false;
        viewport.set(chosen);
    }

    private void refit() {
        if (keepsFitted) {
            fit();
        }
    }

    void bringIntoSight(@Nullable String label) {
        Box box = label == null ? null : document.diagram().get().boxes().get(label);
        if (box != null) {
            show(box.bounds());
        }
    }
}
