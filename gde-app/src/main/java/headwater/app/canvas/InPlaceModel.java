package headwater.app.canvas;

import headwater.app.diagram.Areas;
import headwater.app.diagram.Diagram;
import headwater.app.diagram.Selection;
import headwater.app.document.GraphDocument;
import headwater.graph.model.Note;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** Typing on the canvas: a box's new name, or a note's text. */
final class InPlaceModel {

    /** What is being typed over. Exactly one of the label and the note's index is given. */
    record Target(@Nullable String label, int note, Rectangle2D area) {}

    private final GraphDocument document;
    private final ObjectProperty<@Nullable Target> target = new SimpleObjectProperty<>();
    private final StringProperty text = new SimpleStringProperty("");

    InPlaceModel(GraphDocument document) {
        this.document = document;
        document.finishRequests().subscribe(request -> finish());
        document.selection().subscribe((before, now) -> finish());
        text.subscribe((before, typed) -> {
            Target current = target.get();
            if (current != null && current.label() == null) {
                document.edit(
                        current,
                        graph -> graph.replaceNote(
                                current.note(),
                                graph.notes().get(current.note()).withText(typed)));
            }
        });
    }

    ReadOnlyObjectProperty<@Nullable Target> target() {
        return target;
    }

    StringProperty text() {
        return text;
    }

    /** Starts on the one selected box or note. */
    void begin() {
        finish();
        Selection selection = document.selection().get();
        Diagram diagram = document.diagram().get();
        selection.onlyComponent().map(diagram.boxes()::get).ifPresent(box -> {
            text.set(box.label());
            target.set(new Target(box.label(), -1, box.bounds()));
        });
        if (selection.size() == 1) {
            for (int index : selection.notes()) {
                Note note = diagram.notes().get(index);
                text.set(note.text());
                target.set(new Target(null, index, Areas.of(note)));
            }
        }
    }

    /** Keeps what was typed. A name that is taken gets a number, and a blank one changes nothing. */
    void finish() {
        Target current = target.get();
        cancel();
        String label = current == null ? null : current.label();
        String typed = text.get().strip();
        if (label == null
                || typed.isEmpty()
                || !document.graph().components().containsKey(label)
                || typed.equals(label)) {
            return;
        }
        String free = document.graph().remove(label).freeLabel(typed);
        boolean wasSelected = document.selection().get().components().contains(label);
        document.edit(graph -> graph.rename(label, free));
        if (wasSelected) {
            document.selection().set(Selection.ofComponent(free));
        }
    }

    void cancel() {
        target.set(null);
    }
}
