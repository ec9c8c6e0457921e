package headwater.app.workbench;

import static headwater.app.action.Action.when;
import static headwater.app.action.Action.window;

import headwater.app.action.Action;
import headwater.app.action.ActionRegistry;
import headwater.app.data.DataModel;
import headwater.app.database.TableActions;
import headwater.app.database.TableSource;
import headwater.app.debug.Previews;
import headwater.app.document.GraphDocument;
import headwater.app.document.GraphMarks;
import headwater.app.document.GraphPreview;
import headwater.app.run.RunModel;
import headwater.graph.model.Flow;
import headwater.runtime.debug.Pauses;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Defines the actions that look at a graph's records. */
final class DebugActions {
    private final WorkbenchModel model;
    private final ObservableValue<@Nullable GraphDocument> graphInFront;

    DebugActions(WorkbenchModel model, ObservableValue<@Nullable GraphDocument> graphInFront) {
        this.model = model;
        this.graphInFront = graphInFront;
    }

    void addTo(ActionRegistry registry) {
        registry.addGroup(
                "Debug",
                onGraph(
                        "View Data",
                        "F3",
                        graph -> DataModel.isViewable(graph)
                                || TableSource.selectedIn(graph).isPresent()
                                || Previews.ofNamedFiles(graph).isPresent(),
                        graph -> {
                            model.panelRequests().send(WorkbenchModel.Panel.DATA);
                            Previews.ofNamedFiles(graph).ifPresent(request -> preview(graph, request));
                            TableSource.selectedIn(graph).ifPresent(model.tabs()::view);
                        }),
                onGraph("Get Format from Table", "", TableActions::canFetchFormat, TableActions::fetchFormat),
                onGraph("Preview", "F6", graph -> Previews.ofSelection(graph).isPresent(), graph -> {
                    model.panelRequests().send(WorkbenchModel.Panel.DATA);
                    Previews.ofSelection(graph).ifPresent(request -> preview(graph, request));
                }));
        ObservableValue<@Nullable GraphDocument> job = model.tabs().job();
        registry.addGroup(
                "Debug",
                onFlow("Toggle Watcher", "F4", (marks, flow) -> marks.setWatched(flow, !marks.isWatched(flow))),
                onFlow(
                        "Toggle Breakpoint",
                        "F9",
                        (marks, flow) ->
                                marks.setBreakpoint(flow, marks.breakpoint(flow).isPresent() ? null : "")),
                onFlow("Breakpoint Condition…", "Shift+F9", (marks, flow) -> {
                    marks.setBreakpoint(flow, marks.breakpoint(flow).orElse(""));
                    model.conditionRequests().send(flow);
                }),
                window(
                        "Remove Watchers and Breakpoints",
                        "",
                        when(job.flatMap(graph -> graph.marks().all()).map(marks -> !marks.isEmpty())),
                        () -> Objects.requireNonNull(job.getValue()).marks().clear()));
        registry.addGroup(
                "Debug",
                whilePaused("Step", "F7", Pauses.Command.STEP),
                whilePaused("Continue", "F8", Pauses.Command.CONTINUE),
                whilePaused("Run to End", "Shift+F8", Pauses.Command.FINISH));
    }

    private void preview(GraphDocument graph, GraphPreview.Request request) {
        graph.finishRequests().send(graph);
        model.services()
                .dialogs()
                .tellIfFails("Could not preview", graph.job().preview().start(request));
    }

    private Action whilePaused(String text, String shortcut, Pauses.Command command) {
        ObservableValue<RunModel> run = model.tabs().job().map(GraphDocument::run);
        return window(
                text,
                shortcut,
                when(run.flatMap(RunModel::pause).map(pause -> true)),
                () -> run.getValue().proceed(command));
    }

    private Action onFlow(String text, String shortcut, BiConsumer<GraphMarks, Flow> work) {
        return onGraph(
                text,
                shortcut,
                graph -> graph.selection().get().onlyFlow().isPresent(),
                graph -> graph.selection().get().onlyFlow().ifPresent(flow -> work.accept(graph.marks(), flow)));
    }

    private Action onGraph(String text, String shortcut, Predicate<GraphDocument> suits, Consumer<GraphDocument> work) {
        ObservableValue<Boolean> enabled = graphInFront.flatMap(graph -> Bindings.createBooleanBinding(
                () -> suits.test(graph),
                graph.selection(),
                graph.findings(),
                graph.marks().all()));
        return window(
                text, shortcut, when(enabled), () -> work.accept(Objects.requireNonNull(graphInFront.getValue())));
    }
}
