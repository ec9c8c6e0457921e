package headwater.app.canvas;

import headwater.app.diagram.Areas;
import headwater.app.diagram.Diagram;
import headwater.app.document.GraphDocument;
import headwater.graph.model.Note;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;

/** Resizes a note by its corner. */
record ResizeDrag(GraphDocument document, int index) implements Drag {
    private static final int SMALLEST = 40;

    @Override
    public Preview to(Point2D point) {
        Diagram diagram = document.diagram().get();
        List<Note> notes = new ArrayList<>(diagram.notes());
        notes.set(index, resized(point));
        return new Preview(new Diagram(diagram.boxes(), diagram.wires(), notes), Overlay.NONE);
    }

    @Override
    public void drop(Point2D point) {
        Note resized = resized(point);
        document.edit(graph -> graph.replaceNote(index, resized));
    }

    private Note resized(Point2D corner) {
        Note note = document.graph().notes().get(index);
        return new Note(
                note.text(),
                note.position(),
                Math.max(SMALLEST, Areas.snapped(corner.getX() - note.position().x())),
                Math.max(SMALLEST, Areas.snapped(corner.getY() - note.position().y())));
    }
}
