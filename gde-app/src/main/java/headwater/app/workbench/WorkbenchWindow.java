package headwater.app.workbench;

import headwater.app.action.Action;
import headwater.app.action.ActionControls;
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
import headwater.app.palette.PaletteView;
import headwater.app.panels.FailureCard;
import headwater.app.panels.OutputView;
import headwater.app.panels.ProblemsView;
import headwater.app.panels.TrackingModel;
import headwater.app.panels.TrackingView;
import headwater.app.parameters.ParameterSetButton;
import headwater.app.places.RunOnButton;
import headwater.app.sandbox.SandboxTreeView;
import headwater.app.testing.TestsView;
import headwater.app.theme.Icons;
import headwater.app.theme.Theme;
import headwater.app.theme.Widgets;
import headwater.app.versions.VersionsView;
import headwater.app.workbench.WorkbenchModel.Panel;
import headwater.runtime.tracking.RunEvent;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import javafx.util.Subscription;

/** Lays the workbench out on a stage. */
public final class WorkbenchWindow implements WorkbenchActions.Desktop {
    private static final double SCREEN_MARGIN = 16;
    private static final double LEAST_WIDTH = 900;
    private static final double LEAST_HEIGHT = 560;
    private static final double LEFT_WIDTH = 232;
    private static final double RIGHT_WIDTH = 320;
    private static final double BOTTOM_SHARE = 0.28;
    private static final long AUTOSAVE_MILLISECONDS = 2000;

    private final Stage stage;
    private final WorkbenchModel model;
    private final TabsModel tabs;
    private final ActionRegistry actions;
    private final StatusModel status;

    private final Map<Panel, Tab> panels = new EnumMap<>(Panel.class);
    private final Map<GraphDocument, InspectorView> inspectors = new HashMap<>();

    private WorkbenchWindow(Stage stage, WorkbenchModel model) {
        this.stage = stage;
        this.model = model;
        tabs = model.tabs();
        actions = WorkbenchActions.of(model, this);
        status = new StatusModel(tabs, model.jobs().activity());
    }

    /** Fills a stage and shows it. */
    public static void show(Stage stage, WorkbenchModel model) {
        new WorkbenchWindow(stage, model).show();
    }

    @Override
    public String clipboard() {
        return Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    }

    @Override
    public void setClipboard(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    @Override
    public void quit() {
        model.services()
                .dialogs()
                .tellIfFails("Could not close the window", model.closeAll().thenAccept(closed -> {
                    if (closed) {
                        stage.hide();
                    }
                }));
    }

    private void show() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        StackPane root = new StackPane();
        Scene scene = new Scene(root);
        stage.setWidth(Math.min(model.remembered().size("width", 1600), screen.getWidth() - SCREEN_MARGIN));
        stage.setHeight(Math.min(model.remembered().size("height", 960), screen.getHeight() - 4 * SCREEN_MARGIN));
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        Theme.install(scene, model.dark());
        BorderPane frame = new BorderPane(workArea());
        frame.setTop(new VBox(ActionControls.menuBar(actions), toolbar()));
        frame.setBottom(statusBar());
        PaletteView palette = new PaletteView(model.palette());
        StackPane.setAlignment(palette, Pos.TOP_CENTER);
        StackPane.setMargin(palette, new Insets(84, 0, 0, 0));
        root.getChildren().addAll(frame, palette);
        ActionControls.installShortcuts(scene, actions);
        // An animation would keep the window waking sixty times a second.
        Timer autosave = new Timer("autosave", true);
        autosave.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        Platform.runLater(model::autosave);
                    }
                },
                AUTOSAVE_MILLISECONDS,
                AUTOSAVE_MILLISECONDS);
        Subscription reloading = stage.focusedProperty().subscribe((before, focused) -> {
            if (focused) {
                tabs.reloadChangedFiles();
            }
        });
        panels.forEach((panel, tab) -> {
            if (model.remembered().get("panels").contains(panel.name())) {
                tab.getTabPane().getSelectionModel().select(tab);
            }
        });
        stage.setOnHidden(event -> {
            model.remembered()
                    .put(
                            "panels",
                            panels.entrySet().stream()
                                    .filter(panel -> panel.getValue().isSelected())
                                    .map(panel -> panel.getKey().name())
                                    .collect(Collectors.joining(" ")));
            autosave.cancel();
            model.remembered().putSize("width", stage.getWidth());
            model.remembered().putSize("height", stage.getHeight());
            reloading.unsubscribe();
        });
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        status.title().subscribe(stage::setTitle);

        stage.setScene(scene);
        holdSizeWhileAppearing();
        stage.show();
        stage.getIcons().setAll(Icons.windowIcon(scene));
    }

    /** Under some X11 window managers, JavaFX 21 shrinks a new window to its least size, whatever was asked for. */
    private void holdSizeWhileAppearing() {
        stage.setMinWidth(stage.getWidth());
        stage.setMinHeight(stage.getHeight());

        PauseTransition appearing = new PauseTransition(Duration.seconds(2));
        appearing.setOnFinished(event -> {
            stage.setMinWidth(Math.min(LEAST_WIDTH, stage.getWidth()));
            stage.setMinHeight(Math.min(LEAST_HEIGHT, stage.getHeight()));
        });
        stage.setOnShown(event -> Platform.runLater(appearing::play));
    }

    private Node toolbar() {
        Button run = ActionControls.button(actions.named("Run"), "accent");
        run.setId("run");
        run.setGraphic(Icons.symbol("play"));
        Button stop = ActionControls.button(actions.named("Stop"), "danger");
        stop.setId("stop");
        stop.setGraphic(Icons.symbol("stop"));
        HBox bar = Widgets.styled(Widgets.row(6, run, stop), "main-toolbar");
        Stream.of("Preview", "Deploy")
                .forEach(name -> bar.getChildren().add(ActionControls.button(actions.named(name), "flat")));
        for (List<String> group : List.of(
                List.of("Save", "Undo", "Redo"), List.of("Phase −", "Phase +", "Checkpoint"), List.of("Tidy", "Fit"))) {
            bar.getChildren().add(new Separator(Orientation.VERTICAL));
            group.forEach(name -> bar.getChildren().add(ActionControls.button(actions.named(name), "flat")));
        }
        Action find = actions.named("Find a Command");
        Button palette = Widgets.growing(ActionControls.button(find, "palette-button"));
        palette.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        palette.setGraphic(Widgets.row(
                8,
                Widgets.label("Find a command", "muted"),
                Widgets.spacer(),
                Widgets.label(ActionControls.shortcutText(find), "caption")));
        Node place = new RunOnButton(model.runOn(), menuItems("Run on a Host", "Run on Spark"));
        Node sets = new ParameterSetButton(
                model.parameterSets(), menuItems("New Parameter Set", "Edit Parameter Set", "Sandbox Parameters"));
        bar.getChildren().addAll(Widgets.spacer(), place, sets, palette);
        return bar;
    }

    private List<MenuItem> menuItems(String... names) {
        return Stream.of(names)
                .map(actions::named)
                .map(ActionControls::menuItem)
                .toList();
    }

    private Node workArea() {
        TabPane left = Widgets.panelTabs(
                panel(Panel.COMPONENTS, "Components", () -> new OrganizerView(model.organizer(), model::add)),
                panel(
                        Panel.SANDBOX,
                        "Sandbox",
                        () -> model.tools()
                                .extend(new SandboxTreeView(model.tree(), new FileCommands(model.services(), tabs)))));
        left.getStyleClass().add("side-panel");
        model.tools()
                .repository
                .marksInSight()
                .bind(Objects.requireNonNull(panels.get(Panel.SANDBOX)).selectedProperty());

        model.focusRequests()
                .subscribe(panel ->
                        Objects.requireNonNull(panels.get(panel)).getContent().requestFocus());
        Region bottom = bottomPanel();
        // After the panels have heard of a request, so that one reads only what is asked for as it comes into sight.
        model.panelRequests().subscribe(panel -> {
            Tab tab = Objects.requireNonNull(panels.get(panel));
            tab.getTabPane().getSelectionModel().select(tab);
        });
        Region right = inspector();
        Region documents = Widgets.growing(new TabsView(model, actions));
        documents.setPrefSize(0, 0);
        VBox centre = Widgets.growing(new VBox(
                documents,
                new ConflictBar(tabs, model.services().dialogs()),
                new FailureCard(tabs.job(), tabs),
                divider(bottom, Side.BOTTOM, Math.rint(stage.getHeight() * BOTTOM_SHARE)),
                bottom));
        centre.setMinSize(0, 0);
        centre.setPrefSize(0, 0);
        return new HBox(
                left, divider(left, Side.LEFT, LEFT_WIDTH), centre, divider(right, Side.RIGHT, RIGHT_WIDTH), right);
    }

    private Divider divider(Region panel, Side edge, double usual) {
        Remembered remembered = model.remembered();
        double room = edge.isVertical() ? stage.getWidth() * 0.35 : stage.getHeight() * 0.7;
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
        Tab dataTab = panel(Panel.DATA, "Data", () -> new DataView(data));
        data.inSight().bind(dataTab.selectedProperty());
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
        Tab historyTab = panel(Panel.HISTORY, "History", () -> new HistoryView(history));
        history.inSight().bind(historyTab.selectedProperty());
        tabs.fileChanges().subscribe(changed -> history.refresh());
        ObservableValue<String> output =
                tabs.graph().flatMap(graph -> graph.run().output()).orElse("");
        return Widgets.styled(
                Widgets.panelTabs(
                        problemsTab,
                        trackingTab(),
                        dataTab,
                        rejectsTab(),
                        pauseTab(),
                        panel(Panel.OUTPUT, "Output", () -> new OutputView(output)),
                        testsTab(),
                        historyTab,
                        lineageTab(),
                        versionsTab()),
                "bottom-panel");
    }

    private Tab trackingTab() {
        TrackingModel tracking = new TrackingModel(tabs.job(), tabs);
        Tab tab = panel(Panel.TRACKING, "Tracking", () -> new TrackingView(tracking));
        tracking.inSight().bind(tab.selectedProperty());
        return tab;
    }

    private Tab testsTab() {
        Tab tab = panel(Panel.TESTS, "Tests", () -> new TestsView(model.tests(), actions, tabs::open));
        model.tests().inSight().bind(tab.selectedProperty());
        return tab;
    }

    private Tab lineageTab() {
        Tab tab = panel(Panel.LINEAGE, "Lineage", () -> new LineageView(model.tools().lineage));
        model.tools().lineage.inSight().bind(tab.selectedProperty());
        return tab;
    }

    private Tab versionsTab() {
        Tab tab = panel(Panel.VERSIONS, "Versions", () -> new VersionsView(model.tools().versions));
        model.tools().versions.inSight().bind(tab.selectedProperty());
        return tab;
    }

    private Tab rejectsTab() {
        RejectsModel rejects = new RejectsModel(tabs.job());
        Tab tab = panel(Panel.REJECTS, "Rejects", () -> new RejectsView(rejects));
        rejects.inSight().bind(tab.selectedProperty());
        tabs.rejectRequests().subscribe(component -> {
            rejects.choose(component);
            model.panelRequests().send(Panel.REJECTS);
        });
        return tab;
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

    private Tab panel(Panel panel, String title, Supplier<Node> content) {
        Tab tab = Widgets.tab(title, content);
        panels.put(panel, tab);
        return tab;
    }

    private Node statusBar() {
        Circle dot = Widgets.styled(new Circle(4), "status-dot");
        status.runStatus().subscribe(state -> Widgets.setState(dot, RunEvent.Status.class, state));
        dot.visibleProperty().bind(status.status().isNotEmpty());
        Label state = new Label();
        state.setId("status");
        state.textProperty().bind(status.status());
        Label notice = Widgets.label("", "danger");
        notice.textProperty().bind(model.notice());
        Label sandbox = Widgets.label("", "muted");
        sandbox.textProperty()
                .bind(model.tree()
                        .sandbox()
                        .map(current -> String.valueOf(current.root().getFileName())));
        Label message = Widgets.label("", "muted");
        message.setId("job-message");
        message.textProperty().bind(status.message());
        Label repository = Widgets.label("", "muted");
        repository.setId("repository-message");
        repository.textProperty().bind(model.tools().repository.message());
        List.of(state, notice, sandbox).forEach(label -> label.setMinWidth(Region.USE_PREF_SIZE));
        return Widgets.styled(
                Widgets.row(8, dot, state, notice, message, Widgets.spacer(), repository, sandbox), "status-bar");
    }
}
