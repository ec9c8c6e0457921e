package headwater.app.workbench;

import static headwater.app.action.Action.when;

import headwater.app.action.Action;
import headwater.app.action.Action.Reach;
import headwater.app.action.ActionRegistry;
import headwater.app.canvas.CanvasModel;
import headwater.app.canvas.Collapse;
import headwater.app.canvas.PhaseEdits;
import headwater.app.diagram.Selection;
import headwater.app.document.GraphDocument;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Defines the actions on the canvas in front. */
final class CanvasActions {
    private final WorkbenchModel model;
    private final ActionRegistry registry;
    private final WorkbenchActions.Desktop desktop;
    private final ObservableValue<@Nullable GraphDocument> graphInFront;
    private final ObservableBooleanValue onCanvas;

    CanvasActions(
            WorkbenchModel model,
            ActionRegistry registry,
            WorkbenchActions.Desktop desktop,
            ObservableValue<@Nullable GraphDocument> graphInFront) {
        this.model = model;
        this.registry = registry;
        this.desktop = desktop;
        this.graphInFront = graphInFront;
        onCanvas = when(graphInFront.map(graph -> true));
    }

    Action visit() {
        return canvas("Canvas", "Shortcut+3", Reach.WINDOW, onCanvas, CanvasModel::focus);
    }

    void addExports() {
        registry.addGroup(
                "File",
                canvas(
                        "Export as PNG…",
                        "",
                        Reach.WINDOW,
                        onCanvas,
                        canvas -> canvas.exportRequests().send("png")),
                canvas(
                        "Export as SVG…",
                        "",
                        Reach.WINDOW,
                        onCanvas,
                        canvas -> canvas.exportRequests().send("svg")));
    }

    void addEditing() {
        ObservableBooleanValue copyable =
                selection(picked -> picked.size() > picked.flows().size());
        registry.addGroup(
                "Edit",
                canvas("Cut", "Shortcut+X", Reach.CANVAS, copyable, canvas -> {
                    desktop.setClipboard(canvas.clippings().copy());
                    canvas.delete();
                }),
                canvas(
                        "Copy",
                        "Shortcut+C",
                        Reach.CANVAS,
                        copyable,
                        canvas -> desktop.setClipboard(canvas.clippings().copy())),
                canvas(
                        "Paste",
                        "Shortcut+V",
                        Reach.CANVAS,
                        onCanvas,
                        canvas -> canvas.clippings().paste(desktop.clipboard())),
                canvas(
                        "Duplicate",
                        "Shortcut+D",
                        Reach.CANVAS,
                        copyable,
                        canvas -> canvas.clippings().duplicate()),
                canvas("Delete", "Delete", Reach.CANVAS, selection(picked -> picked.size() > 0), CanvasModel::delete));
        registry.addGroup(
                "Edit",
                canvas(
                        "Rename",
                        "F2",
                        Reach.DOCUMENT,
                        selection(picked -> picked.size() == 1 && picked.flows().isEmpty()),
                        CanvasModel::rename),
                canvas("Select All", "Shortcut+A", Reach.CANVAS, onCanvas, CanvasModel::selectAll),
                canvas(
                        "Select Next Flow",
                        "Shortcut+E",
                        Reach.CANVAS,
                        selection(picked -> picked.size() == 1),
                        CanvasModel::selectNextFlow),
                canvas(
                        "Find in Graph…",
                        "Shortcut+F",
                        Reach.CANVAS,
                        onCanvas,
                        canvas -> model.palette()
                                .open("Find a box by its name, kind or settings", canvas.boxesToFind())));
    }

    void addZooming() {
        registry.addGroup(
                "View",
                canvas(
                        "Zoom In",
                        "Shortcut+Equals",
                        Reach.WINDOW,
                        onCanvas,
                        canvas -> canvas.camera().zoomIn()),
                canvas(
                        "Zoom Out",
                        "Shortcut+Minus",
                        Reach.WINDOW,
                        onCanvas,
                        canvas -> canvas.camera().zoomOut()),
                canvas(
                        "Actual Size",
                        "Shortcut+0",
                        Reach.WINDOW,
                        onCanvas,
                        canvas -> canvas.camera().actualSize()),
                canvas(
                        "Fit",
                        "Shortcut+9",
                        Reach.WINDOW,
                        onCanvas,
                        canvas -> canvas.camera().fit()));
    }

    void addGraphMenu() {
        ObservableBooleanValue several = selection(picked -> picked.components().size() > 1);
        registry.addGroup(
                "Graph",
                canvas(
                        "Connect To…",
                        "Shortcut+J",
                        Reach.CANVAS,
                        selection(picked -> picked.onlyComponent().isPresent()),
                        canvas -> model.palette().open("Choose a flow to add", canvas.possibleFlows())),
                canvas(
                        "Subgraph Ports…",
                        "",
                        Reach.WINDOW,
                        selection(picked -> picked.onlyComponent().isPresent()),
                        CanvasModel::namePorts),
                canvas("Align in a Row", "", Reach.WINDOW, several, canvas -> canvas.align(true)),
                canvas("Align in a Column", "", Reach.WINDOW, several, canvas -> canvas.align(false)),
                canvas("Add Note", "", Reach.WINDOW, onCanvas, CanvasModel::addNote),
                canvas("Tidy", "Shortcut+L", Reach.WINDOW, onCanvas, CanvasModel::tidy),
                canvas(
                        "Graph Parameters",
                        "",
                        Reach.WINDOW,
                        onCanvas,
                        canvas -> canvas.document().selection().set(Selection.NONE)));
        ObservableBooleanValue hasBoxes =
                selection(picked -> !picked.components().isEmpty());
        registry.addGroup(
                "Graph",
                canvas(
                        "Phase −",
                        "Shortcut+Open Bracket",
                        Reach.CANVAS,
                        hasBoxes,
                        canvas -> new PhaseEdits(canvas.document()).shift(-1)),
                canvas(
                        "Phase +",
                        "Shortcut+Close Bracket",
                        Reach.CANVAS,
                        hasBoxes,
                        canvas -> new PhaseEdits(canvas.document()).shift(1)),
                canvas(
                        "Checkpoint",
                        "",
                        Reach.WINDOW,
                        hasBoxes,
                        canvas -> new PhaseEdits(canvas.document()).toggleCheckpoint()));
        registry.addGroup(
                "Graph",
                canvas(
                        "Make Subgraph",
                        "Shortcut+G",
                        Reach.CANVAS,
                        hasBoxes,
                        canvas -> Collapse.selectionOf(canvas.document())),
                canvas(
                        "Leave Subgraph",
                        "Alt+Up",
                        Reach.WINDOW,
                        when(graphInFront.map(GraphDocument::isPart)),
                        canvas -> canvas.document().leave().ifPresent(model.tabs()::enter)));
        ObservableBooleanValue ranked = when(graphInFront.flatMap(graph -> graph.selection()
                .map(picked -> model.canvasOf(graph).rankedWire().isPresent())));
        registry.addGroup(
                "Graph",
                canvas("Move Flow Earlier", "Shortcut+Up", Reach.CANVAS, ranked, canvas -> canvas.reorder(-1)),
                canvas("Move Flow Later", "Shortcut+Down", Reach.CANVAS, ranked, canvas -> canvas.reorder(1)));
    }

    private Action canvas(
            String text, String shortcut, Reach reach, ObservableBooleanValue enabled, Consumer<CanvasModel> work) {
        return new Action(
                text,
                shortcut,
                reach,
                enabled,
                () -> work.accept(model.canvasOf(Objects.requireNonNull(graphInFront.getValue()))));
    }

    private ObservableBooleanValue selection(Predicate<Selection> suits) {
        return when(graphInFront.flatMap(GraphDocument::selection).map(suits::test));
    }
}
