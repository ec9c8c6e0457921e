package headwater.app.workbench;

import headwater.app.action.ActionRegistry;
import headwater.app.check.Finding;
import headwater.app.data.DataModel;
import headwater.app.data.DataView;
import headwater.app.data.RejectsModel;
import headwater.app.data.RejectsView;
import headwater.app.debug.FlowModel;
import headwater.app.debug.FlowView;
import headwater.app.debug.PauseModel;
import headwater.app.debug.PauseView;
import headwater.app.document.Document;
import headwater.app.document.GraphDocument;
import headwater.app.history.HistoryModel;
import headwater.app.history.HistoryView;
import headwater.app.inspector.InspectorModel;
import headwater.app.inspector.InspectorView;
import headwater.app.lineage.LineageView;
import headwater.app.organizer.OrganizerView;
import headwater.app.panels.FailureCard;
import headwater.app.panels.OutputView;
import headwater.app.panels.ProblemsView;
import headwater.app.panels.TrackingModel;
import headwater.app.panels.TrackingView;
import headwater.app.sandbox.SandboxTreeView;
import headwater.app.testing.TestsView;
import headwater.app.theme.Widgets;
import headwater.app.versions.VersionsView;
import headwater.app.workbench.WorkbenchModel.Panel;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Dimension2D;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The documents, and the panels on three sides of them. */
final class WorkArea extends HBox {
    private static final double LEFT_WIDTH = 232;
    private static final double RIGHT_WIDTH = 320;
    private static final double BOTTOM_SHARE = 0.28;

    private final WorkbenchModel model;
    private final TabsModel tabs;
    private final ActionRegistry actions;
    private final Dimension2D window;
    private final Map<Panel, Tab> panels = new EnumMap<>(Panel.class);
    private final Map<GraphDocument, InspectorView> inspectors = new HashMap<>();

    WorkArea(WorkbenchModel model, ActionRegistry actions, Dimension2D window) {
        this.model = model;
        this.actions = actions;
        this.window = window;
        tabs = model.tabs();
        TabPane left = Widgets.panelTabs(
                panel(Panel.COMPONENTS, "Components", () -> new OrganizerView(model.organizer(), model::add)),
                panel(
                        Panel.SANDBOX,
                        "Sandbox",
                        model.tools().repository.marksInSight(),
                        () -> model.tools()
                                .extend(new SandboxTreeView(model.tree(), new FileCommands(model.services(), tabs)))));
        left.getStyleClass().add("side-panel");

        model.focusRequests().subscribe(panel -> tabOf(panel).getContent().requestFocus());
        Region bottom = bottomPanel();
        // After the panels have heard of a request, so that one reads only what is asked for as it comes into sight.
        model.panelRequests().subscribe(this::select);
        Region right = inspector();
        Region documents = Widgets.growing(new TabsView(model, actions));
        documents.setPrefSize(0, 0);
        VBox centre = Widgets.growing(new VBox(
                documents,
                new ConflictBar(tabs, model.services().dialogs()),
                new FailureCard(tabs.job(), tabs),
                divider(bottom, Side.BOTTOM, Math.rint(window.getHeight() * BOTTOM_SHARE)),
                bottom));
        centre.setMinSize(0, 0);
        centre.setPrefSize(0, 0);
        getChildren()
                .addAll(
                        left,
                        divider(left, Side.LEFT, LEFT_WIDTH),
                        centre,
                        divider(right, Side.RIGHT, RIGHT_WIDTH),
                        right);
        Stream.of(Panel.values())
                .filter(panel -> model.remembered().get("panels").contains(panel.name()))
                .forEach(this::select);
    }

    /** Notes which panels are in front, for the next start. */
    void remember() {
        model.remembered()
                .put(
                        "panels",
                        Stream.of(Panel.values())
                                .filter(panel -> tabOf(panel).isSelected())
                                .map(Panel::name)
                                .collect(Collectors.joining(" ")));
    }

    private void select(Panel panel) {
        tabOf(panel).getTabPane().getSelectionModel().select(tabOf(panel));
    }

    private Tab tabOf(Panel panel) {
        return Objects.requireNonNull(panels.get(panel));
    }

    private Divider divider(Region panel, Side edge, double usual) {
        Remembered remembered = model.remembered();
        double room = edge.isVertical() ? window.getWidth() * 0.35 : window.getHeight() * 0.7;
        Divider divider =
                new Divider(panel, edge, Math.min(remembered.size(edge.name(), usual), Math.max(usual, room)));
        divider.setOnMouseReleased(
                event -> remembered.putSize(edge.name(), edge.isVertical() ? panel.getWidth() : panel.getHeight()));
        return divider;
    }

    private Region inspector() {
        StackPane holder = Widgets.styled(new StackPane(), "side-panel");

        tabs.graph().subscribe(graph -> {
            inspectors.keySet().retainAll(tabs.documents());
            holder.getChildren().clear();
            if (graph != null) {
                holder.getChildren()
                        .add(inspectors.computeIfAbsent(
                                graph, shown -> new InspectorView(new InspectorModel(shown, tabs))));
            }
        });
        FlowView flow = new FlowView(new FlowModel(tabs.graph(), model.services()), actions);
        model.conditionRequests().subscribe(selected -> flow.requestFocus());
        holder.visibleProperty().bind(flow.visibleProperty().not());
        StackPane both = new StackPane(holder);
        Widgets.addOnceVisible(both, flow);
        return both;
    }

    private Region bottomPanel() {
        ObservableValue<List<Finding>> problems =
                tabs.active().flatMap(Document::problems).orElse(List.of());
        Tab problemsTab =
                panel(Panel.PROBLEMS, "Problems", () -> new ProblemsView(problems, model::pointAt, model::goTo));
        problems.subscribe(
                findings -> problemsTab.setText(findings.isEmpty() ? "Problems" : "Problems  " + findings.size()));
        DataModel data = new DataModel(tabs.graph(), model.services().background());

        model.panelRequests().subscribe(panel -> {
            if (panel == Panel.DATA) {
                data.showSelection();
            }
        });
        tabs.tableRequests().subscribe(table -> {
            model.panelRequests().send(Panel.DATA);
            data.showTable(table);
        });
        HistoryModel history = new HistoryModel(tabs.job(), model.services().background());

        tabs.fileChanges().subscribe(changed -> history.refresh());
        TrackingModel tracking = new TrackingModel(tabs.job(), tabs);
        SandboxTools tools = model.tools();
        ObservableValue<String> output =
                tabs.graph().flatMap(graph -> graph.run().output()).orElse("");
        return Widgets.styled(
                Widgets.panelTabs(
                        problemsTab,
                        panel(Panel.TRACKING, "Tracking", tracking.inSight(), () -> new TrackingView(tracking)),
                        panel(Panel.DATA, "Data", data.inSight(), () -> new DataView(data)),
                        rejectsTab(),
                        pauseTab(),
                        panel(Panel.OUTPUT, "Output", () -> new OutputView(output)),
                        panel(
                                Panel.TESTS,
                                "Tests",
                                model.tests().inSight(),
                                () -> new TestsView(model.tests(), actions, tabs::open)),
                        panel(Panel.HISTORY, "History", history.inSight(), () -> new HistoryView(history)),
                        panel(Panel.LINEAGE, "Lineage", tools.lineage.inSight(), () -> new LineageView(tools.lineage)),
                        panel(
                                Panel.VERSIONS,
                                "Versions",
                                tools.versions.inSight(),
                                () -> new VersionsView(tools.versions))),
                "bottom-panel");
    }

    private Tab rejectsTab() {
        RejectsModel rejects = new RejectsModel(tabs.job());

        tabs.rejectRequests().subscribe(component -> {
            rejects.choose(component);
            model.panelRequests().send(Panel.REJECTS);
        });
        return panel(Panel.REJECTS, "Rejects", rejects.inSight(), () -> new RejectsView(rejects));
    }

    private Tab pauseTab() {
        PauseModel pause = new PauseModel(tabs.job(), tabs);
        Tab tab = panel(Panel.PAUSE, "Paused Record", () -> new PauseView(pause, actions));
        pause.last().subscribe((before, now) -> {
            if (now != null || tab.isSelected()) {
                model.panelRequests().send(now == null ? Panel.TRACKING : Panel.PAUSE);
            }
        });
        return tab;
    }

    /** For a panel whose model works only while it is in sight. */
    private Tab panel(Panel panel, String title, BooleanProperty inSight, Supplier<Node> content) {
        Tab tab = panel(panel, title, content);
        inSight.bind(tab.selectedProperty());
        return tab;
    }

    private Tab panel(Panel panel, String title, Supplier<Node> content) {
        Tab tab = Widgets.tab(title, content);
        panels.put(panel, tab);
        return tab;
    }
}
