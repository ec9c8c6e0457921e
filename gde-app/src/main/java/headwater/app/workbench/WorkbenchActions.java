package headwater.app.workbench;

import headwater.app.action.Action;
import headwater.app.action.Action.Reach;
import headwater.app.action.ActionRegistry;
import headwater.app.canvas.CanvasModel;
import headwater.app.canvas.Collapse;
import headwater.app.canvas.PhaseEdits;
import headwater.app.diagram.Selection;
import headwater.app.dialog.Dialogs;
import headwater.app.document.Document;
import headwater.app.document.GraphDocument;
import headwater.app.document.History;
import headwater.app.document.Skeletons;
import headwater.app.parameters.ParameterSetsModel;
import headwater.app.places.RunOnModel;
import headwater.app.run.RunOn;
import headwater.app.workbench.WorkbenchModel.Panel;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Defines every action of the workbench. */
final class WorkbenchActions {

    /** What the actions need from the window itself. */
    interface Desktop {
        String clipboard();

        void setClipboard(String text);

        void quit();
    }

    private final ActionRegistry registry = new ActionRegistry();
    private final WorkbenchModel model;
    private final TabsModel tabs;
    private final Desktop desktop;
    private final ObservableBooleanValue always = new SimpleBooleanProperty(true);
    private final ObservableBooleanValue hasDocument;
    private final ObservableValue<@Nullable GraphDocument> graphInFront;
    private final ObservableBooleanValue onCanvas;

    private WorkbenchActions(WorkbenchModel model, Desktop desktop) {
        this.model = model;
        this.desktop = desktop;
        tabs = model.tabs();
        hasDocument = tabs.active().isNotNull();
        graphInFront = tabs.active().map(document -> document instanceof GraphDocument graph ? graph : null);
        onCanvas = when(graphInFront.map(graph -> true));
    }

    static ActionRegistry of(WorkbenchModel model, Desktop desktop) {
        WorkbenchActions actions = new WorkbenchActions(model, desktop);
        actions.addFileMenu();
        actions.addEditMenu();
        actions.addViewMenu();
        actions.addGraphMenu();
        actions.addRunMenu();
        new TestActions(model).addTo(actions.registry);
        new DebugActions(model, actions.graphInFront).addTo(actions.registry);
        model.tools().addTo(actions.registry);
        actions.addHelpMenu();
        return actions.registry;
    }

    private void addFileMenu() {
        ObservableBooleanValue hasSandbox = model.tree().sandbox().isNotNull();
        registry.addGroup(
                "File",
                window("New Graph…", "Shortcut+N", hasSandbox, model::newGraph),
                window(
                        "New Record Format…",
                        "",
                        hasSandbox,
                        () -> model.newFile("New record format", "dml", Skeletons.FORMAT + "\n")),
                window(
                        "New Database Connection…",
                        "",
                        hasSandbox,
                        () -> model.newFile("New database connection", "dbc", Skeletons.CONNECTION)),
                window("New Sandbox…", "", always, model::newSandbox));
        registry.addGroup(
                "File",
                window("Open…", "Shortcut+O", always, model::openFile),
                window("Open Sandbox…", "Shortcut+Shift+O", always, model::openSandbox),
                window("Open Recent Sandbox…", "", always, model::openRecent),
                window(
                        "Import…",
                        "",
                        always,
                        () -> model.importing().choose(model.tree().sandbox().get())),
                window("Load Custom Components…", "", hasSandbox, model::loadJars));
        registry.addGroup(
                "File",
                window("Save", "Shortcut+S", hasDocument, () -> report(tabs.save(inFront()))),
                window(
                        "Save All",
                        "Shortcut+Shift+S",
                        hasDocument,
                        () -> report(tabs.save(List.copyOf(tabs.documents())))));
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
        registry.addGroup(
                "File",
                window("Close Tab", "Shortcut+W", hasDocument, () -> report(tabs.close(inFront()))),
                window("Quit", "Shortcut+Q", always, desktop::quit));
    }

    private void addEditMenu() {
        ObservableValue<History<?>> history =
                tabs.active().map(document -> document.file().history());
        registry.addGroup(
                "Edit",
                new Action(
                        "Undo",
                        "Shortcut+Z",
                        Reach.DOCUMENT,
                        when(history.flatMap(History::canUndo)),
                        () -> history.getValue().undo()),
                new Action(
                        "Redo",
                        "Shortcut+Shift+Z",
                        Reach.DOCUMENT,
                        when(history.flatMap(History::canRedo)),
                        () -> history.getValue().redo()));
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

    private void addViewMenu() {
        registry.addGroup(
                "View", window("Find a Command…", "Shortcut+K", always, () -> CommandSearch.open(model, registry)));
        registry.addGroup(
                "View",
                panel("Components", "Shortcut+1", Panel.COMPONENTS),
                panel("Sandbox", "Shortcut+2", Panel.SANDBOX),
                canvas("Canvas", "Shortcut+3", Reach.WINDOW, onCanvas, CanvasModel::focus),
                panel("Problems", "Shortcut+4", Panel.PROBLEMS),
                panel("Tracking", "Shortcut+5", Panel.TRACKING),
                panel("Data", "Shortcut+6", Panel.DATA),
                panel("Output", "Shortcut+7", Panel.OUTPUT),
                panel("History", "Shortcut+8", Panel.HISTORY),
                panel("Tests", "", Panel.TESTS),
                panel("Lineage", "Shortcut+Shift+L", Panel.LINEAGE),
                panel("Versions", "", Panel.VERSIONS),
                panel("Rejects", "", Panel.REJECTS),
                panel("Paused Record", "", Panel.PAUSE));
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
        registry.addGroup(
                "View",
                window(
                        "Switch Light and Dark",
                        "",
                        always,
                        () -> model.dark().set(!model.dark().get())));
    }

    private void addGraphMenu() {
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
                        canvas -> canvas.document().leave().ifPresent(tabs::enter)));
        ObservableBooleanValue ranked = when(graphInFront.flatMap(graph -> graph.selection()
                .map(picked -> model.canvasOf(graph).rankedWire().isPresent())));
        registry.addGroup(
                "Graph",
                canvas("Move Flow Earlier", "Shortcut+Up", Reach.CANVAS, ranked, canvas -> canvas.reorder(-1)),
                canvas("Move Flow Later", "Shortcut+Down", Reach.CANVAS, ranked, canvas -> canvas.reorder(1)));
    }

    private void addRunMenu() {
        BooleanExpression running =
                when(tabs.graph().flatMap(graph -> graph.run().running()));
        BooleanExpression idle =
                tabs.graph().isNotNull().and(running.or(model.jobs().busy()).not());
        registry.addGroup(
                "Run",
                window("Run", "F5", idle, model.jobs()::run),
                window(
                        "Stop",
                        "Shift+F5",
                        running,
                        () -> report(
                                Objects.requireNonNull(tabs.graph().get()).run().stop())),
                window("Roll Back…", "", idle, model.jobs()::rollBack));
        registry.addGroup(
                "Run",
                window("Deploy", "", idle, model.jobs()::deploy),
                window("Deploy as Bundle…", "", idle, model.jobs()::deployAsBundle));
        RunOnModel places = model.runOn();
        registry.addGroup(
                "Run",
                window("Run on This Computer", "", idle, () -> places.choose(RunOn.HERE)),
                window("Run on a Host…", "", idle, places::askForHost),
                window("Run on Spark…", "", idle, places::askForMaster));
        ParameterSetsModel sets = model.parameterSets();
        registry.addGroup(
                "Run",
                window("New Parameter Set…", "", tabs.graph().isNotNull(), sets::create),
                window("Edit Parameter Set", "", when(sets.active().map(set -> true)), sets::edit),
                window(
                        "Sandbox Parameters",
                        "",
                        model.tree().sandbox().isNotNull(),
                        () -> sets.editSandbox(
                                Objects.requireNonNull(model.tree().sandbox().get()))));
    }

    private void addHelpMenu() {
        Dialogs dialogs = model.services().dialogs();
        registry.addGroup(
                "Help",
                window("Canvas Gestures", "F1", always, () -> dialogs.tell("Canvas gestures", """
                Drag from a port to a port or a box to connect them, or to empty canvas to pick the next component.
                Drop a component on a flow to put it into the flow. Drag a flow near its end to reconnect it, \
                or onto another flow of an ordered port to take its number.
                Double-click a cue to open the editor that mends it.

                Drag on empty canvas to select; Shift adds to the selection.
                The wheel, the middle button or Space with a drag pans. Ctrl with the wheel zooms.

                The arrow keys go from box to box, and move the selection with Shift. Enter opens the selected box, \
                and Ctrl+E goes through its flows. \
                A component added from the keyboard is connected after the selected one.""")),
                window("Open an Example…", "", always, model::openExample));
    }

    private List<Document> inFront() {
        return List.of(Objects.requireNonNull(tabs.active().get()));
    }

    private void report(CompletableFuture<?> work) {
        model.services().dialogs().tellIfFails("That did not work", work);
    }

    private Action panel(String text, String shortcut, Panel panel) {
        return window(text, shortcut, always, () -> model.visit(panel));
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

    static Action window(String text, String shortcut, ObservableBooleanValue enabled, Runnable work) {
        return new Action(text, shortcut, Reach.WINDOW, enabled, work);
    }

    static BooleanExpression when(ObservableValue<Boolean> condition) {
        return BooleanExpression.booleanExpression(condition.orElse(false));
    }
}
