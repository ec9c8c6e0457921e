package headwater.app.workbench;

import static headwater.app.action.Action.when;
import static headwater.app.action.Action.window;

import headwater.app.action.Action;
import headwater.app.action.Action.Reach;
import headwater.app.action.ActionRegistry;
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
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Fills the menus in their order, and defines the actions that belong to the window as a whole. */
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
    private final CanvasActions canvases;

    private WorkbenchActions(WorkbenchModel model, Desktop desktop) {
        this.model = model;
        this.desktop = desktop;
        tabs = model.tabs();
        hasDocument = tabs.active().isNotNull();
        graphInFront = tabs.active().map(document -> document instanceof GraphDocument graph ? graph : null);
        canvases = new CanvasActions(model, registry, desktop, graphInFront);
    }

    static ActionRegistry of(WorkbenchModel model, Desktop desktop) {
        WorkbenchActions actions = new WorkbenchActions(model, desktop);
        actions.addFileMenu();
        actions.addEditMenu();
        actions.addViewMenu();
        actions.canvases.addGraphMenu();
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
                window("New Sandbox…", "", always, model.sandboxes()::newSandbox));
        registry.addGroup(
                "File",
                window("Open…", "Shortcut+O", always, model.sandboxes()::openFile),
                window("Open Sandbox…", "Shortcut+Shift+O", always, model.sandboxes()::openSandbox),
                window("Open Recent Sandbox…", "", always, model.sandboxes()::openRecent),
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
        canvases.addExports();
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
        canvases.addEditing();
    }

    private void addViewMenu() {
        registry.addGroup(
                "View", window("Find a Command…", "Shortcut+K", always, () -> CommandSearch.open(model, registry)));
        registry.addGroup(
                "View",
                panel("Components", "Shortcut+1", Panel.COMPONENTS),
                panel("Sandbox", "Shortcut+2", Panel.SANDBOX),
                canvases.visit(),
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
        canvases.addZooming();
        registry.addGroup(
                "View",
                window(
                        "Switch Light and Dark",
                        "",
                        always,
                        () -> model.dark().set(!model.dark().get())));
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
                window("Open an Example…", "", always, model.sandboxes()::openExample));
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
}
