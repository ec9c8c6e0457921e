package headwater.app.canvas;

import headwater.app.diagram.Areas;
import headwater.app.diagram.Selection;
import headwater.app.document.GraphDocument;
import java.util.List;
import java.util.Set;
import javafx.geometry.Point2D;

/** Selects what a rubber band touches, besides what is selected already. */
final class BandDrag implements Drag {
    private final GraphDocument document;
    private final Selection kept;
    private final Point2D start;

    BandDrag(GraphDocument document, Point2D start) {
        this.document = document;
        this.kept = document.selection().get();
        this.start = start;
    }

    @Override
    public Preview to(Point2D point) {
        return new Preview(
                document.diagram().get(),
                new Overlay(Areas.around(List.of(start, point)), null, Set.of(), List.of(), null));
    }

    @Override
    public void drop(Point2D point) {
        document.selection().set(kept.plus(document.diagram().get().touching(Areas.around(List.of(start, point)))));
    }
}
