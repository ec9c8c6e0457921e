package headwater.app.workbench;

import headwater.app.canvas.CanvasModel;
import headwater.app.check.Spot;
import headwater.app.dialog.Explanations;
import headwater.app.document.Document;
import headwater.app.document.Drafts;
import headwater.app.document.GraphDocument;
import headwater.app.document.NewFiles;
import headwater.app.document.Services;
import headwater.app.document.Signal;
import headwater.app.document.TextDocument;
import headwater.app.importing.ImportModel;
import headwater.app.organizer.OrganizerModel;
import headwater.app.palette.PaletteModel;
import headwater.app.parameters.ParameterSetsModel;
import headwater.app.places.RunOnModel;
import headwater.app.sandbox.SandboxTreeModel;
import headwater.app.testing.TestsModel;
import headwater.graph.component.Declaration;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.sandbox.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The state of the whole window, and the requests that pass between its parts. */
public final class WorkbenchModel {

    /** A part of the window that can be asked to come forward. */
    enum Panel {
        COMPONENTS,
        SANDBOX,
        PROBLEMS,
        TRACKING,
        DATA,
        OUTPUT,
        HISTORY,
        TESTS,
        VERSIONS,
        LINEAGE,
        REJECTS,
        PAUSE
    }

    /** An example sandbox, with what finds its folder, which may take copying it. */
    public record Example(String name, String summary, Callable<Path> folder) {}

    private final ObservableList<Example> examples = FXCollections.observableArrayList();
    private final Services services;
    private final TabsModel tabs;
    private final SandboxTreeModel tree;
    private final OrganizerModel organizer;
    private final CustomComponents custom;
    private final PaletteModel palette = new PaletteModel();
    private final Map<GraphDocument, CanvasModel> canvases = new HashMap<>();
    private final BooleanProperty dark = new SimpleBooleanProperty();
    private final JobControl jobs;
    private final TestsModel tests;
    private final SandboxTools tools;
    private final SandboxCommands sandboxes;
    private final ParameterSetsModel parameterSets;
    private final RunOnModel runOn;
    private final Remembered remembered;
    private final StringProperty notice = new SimpleStringProperty("");
    private final Signal<Panel> panelRequests = new Signal<>();
    private final Signal<Flow> conditionRequests = new Signal<>();
    private final Signal<Panel> focusRequests = new Signal<>();

    public WorkbenchModel(Services services, Remembered remembered) {
        this.remembered = remembered;
        dark.set(remembered.get("dark").equals("true"));
        dark.subscribe((before, now) -> remembered.put("dark", now.toString()));
        this.services = services;
        tabs = new TabsModel(services);
        tree = new SandboxTreeModel(services, tabs.job());
        jobs = new JobControl(services, tabs, panelRequests, notice);
        tests = new TestsModel(services, tree.sandbox());
        tabs.foreignGraphs()
                .subscribe(file -> importing()
                        .offer(
                                file,
                                tabs.job().map(graph -> graph.file().sandbox()).getValue()));
        organizer = new OrganizerModel(services.catalogs().offered(null));
        custom = new CustomComponents(services, () -> {
            offerComponents();
            tabs.filesChanged();
        });
        tree.sandbox().subscribe((before, now) -> {
            offerComponents();
            Optional.ofNullable(now).ifPresent(remembered::noteSandbox);
        });
        parameterSets = new ParameterSetsModel(services, tabs.job(), tabs::open);
        runOn = new RunOnModel(
                services.dialogs(), tabs.job(), remembered.get("places"), text -> remembered.put("places", text));
        tabs.fileChanges().subscribe(changed -> {
            tree.refresh();
            parameterSets.refresh();
            tests.refresh();
        });
        tabs.graph().flatMap(GraphDocument::findings).subscribe(findings -> notice.set(""));
        tabs.active().subscribe(document -> {
            canvases.keySet().retainAll(tabs.documents());
            if (document != null) {
                tree.show(document.file().sandbox());
            }
        });
        tools = new SandboxTools(this);
        sandboxes = new SandboxCommands(this);
    }

    public TabsModel tabs() {
        return tabs;
    }

    public ObservableList<Example> examples() {
        return examples;
    }

    public BooleanProperty dark() {
        return dark;
    }

    /** Opens a sandbox's folder, or a file in one, and offers back any work that a crash left unsaved there. */
    public void open(Path path) {
        record Found(Sandbox sandbox, List<Path> files, List<Path> drafted) {}
        CompletableFuture<Found> finding = services.background().withFiles(() -> {
            boolean isFolder = Files.isDirectory(path.toRealPath());
            Sandbox sandbox = Sandbox.around(path);
            List<Path> graphs = SandboxTreeModel.list(sandbox.resolve(Sandbox.GRAPH_FOLDER)).stream()
                    .map(SandboxTreeModel.Entry::path)
                    .filter(file -> file.toString().endsWith(GraphFile.EXTENSION))
                    .toList();
            List<Path> before = remembered.tabs(sandbox).stream()
                    .filter(file -> file.startsWith(sandbox.root()) && Files.isRegularFile(file))
                    .toList();
            List<Path> files =
                    !isFolder ? List.of(path) : !before.isEmpty() ? before : graphs.size() == 1 ? graphs : List.of();
            return new Found(sandbox, files, Drafts.leftIn(sandbox));
        });
        services.dialogs().tellIfFails("Could not open " + path, finding.thenAccept(found -> {
            tree.show(found.sandbox());
            found.files().forEach(tabs::open);
            custom.offer(found.sandbox());
            if (found.files().isEmpty()) {
                panelRequests.send(Panel.SANDBOX);
            }
            found.drafted().stream()
                    .filter(file -> tabs.documents().stream()
                            .noneMatch(document -> document.file().history().wasEdited()
                                    && document.file().path().equals(file)))
                    .forEach(file -> offerDraft(found.sandbox(), file));
        }));
    }

    /** Closes every tab, asking what must be asked, and gives whether the window may go. */
    public CompletableFuture<Boolean> closeAll() {
        Optional.ofNullable(tree.sandbox().get())
                .ifPresent(sandbox -> remembered.putTabs(
                        sandbox,
                        tabs.documents().stream()
                                .map(document -> document.file().path())
                                .toList()));
        return tabs.close(List.copyOf(tabs.documents()));
    }

    /** Keeps drafts of unsaved work; call it every few seconds. */
    public void autosave() {
        var unused = tabs.autosave().whenComplete((done, failure) -> {
            if (failure != null) {
                notice.set("Unsaved work is not protected from a crash: " + Explanations.of(failure));
            }
        });
    }

    void loadJars() {
        Optional.ofNullable(tree.sandbox().get()).ifPresent(custom::ask);
    }

    void newGraph() {
        newFile("New graph", Sandbox.GRAPH_FOLDER, GraphFile.canonicalText(Graph.EMPTY));
        panelRequests.send(Panel.COMPONENTS);
    }

    /** Asks for a name, makes the file in the folder of its extension, and opens it. */
    void newFile(String title, String extension, String text) {
        Optional.ofNullable(tree.sandbox().get())
                .flatMap(sandbox -> NewFiles.askPath(services.dialogs(), title, sandbox, extension, ""))
                .ifPresent(path -> services.dialogs()
                        .tellIfFails(
                                "Could not make " + path.getFileName(),
                                NewFiles.create(services.background(), path, text)
                                        .thenCompose(tabs::load)
                                        .thenRun(tabs::filesChanged)));
    }

    /** Shows where a problem is, without opening anything. */
    void pointAt(Spot spot) {
        Document document = tabs.active().get();
        if (document instanceof GraphDocument graph) {
            graph.reveal(Spot.of(spot.component()));
        } else if (document instanceof TextDocument text && spot.line() > 0) {
            text.caretRequests().send(spot);
        }
    }

    /** Goes to a problem of the document in front. */
    void goTo(Spot spot) {
        GraphDocument graph = tabs.graph().get();
        if (spot.file() != null && spot.component() == null) {
            tabs.goToFile(spot);
        } else if (graph != null) {
            tabs.goTo(graph, spot);
        }
    }

    /** Adds a component to the current graph, if there is one. */
    void add(Declaration declaration) {
        GraphDocument graph = tabs.graph().get();
        if (graph != null) {
            tabs.active().set(graph);
            canvasOf(graph).add(declaration);
        }
    }

    CanvasModel canvasOf(GraphDocument document) {
        return canvases.computeIfAbsent(document, CanvasModel::new);
    }

    Services services() {
        return services;
    }

    SandboxTreeModel tree() {
        return tree;
    }

    OrganizerModel organizer() {
        return organizer;
    }

    PaletteModel palette() {
        return palette;
    }

    ParameterSetsModel parameterSets() {
        return parameterSets;
    }

    RunOnModel runOn() {
        return runOn;
    }

    Remembered remembered() {
        return remembered;
    }

    TestsModel tests() {
        return tests;
    }

    ImportModel importing() {
        return new ImportModel(services, tabs::open);
    }

    SandboxCommands sandboxes() {
        return sandboxes;
    }

    SandboxTools tools() {
        return tools;
    }

    JobControl jobs() {
        return jobs;
    }

    /** Something that the user should know, but need not be stopped for. */
    ReadOnlyStringProperty notice() {
        return notice;
    }

    /** Brings a panel forward and gives it the keyboard. */
    void visit(Panel panel) {
        panelRequests.send(panel);
        focusRequests.send(panel);
    }

    /** Asks for the keyboard to go to the selected flow's condition. */
    Signal<Flow> conditionRequests() {
        return conditionRequests;
    }

    Signal<Panel> focusRequests() {
        return focusRequests;
    }

    Signal<Panel> panelRequests() {
        return panelRequests;
    }

    private void offerComponents() {
        organizer.declarations().set(services.catalogs().offered(tree.sandbox().get()));
    }

    private void offerDraft(Sandbox sandbox, Path file) {
        services.dialogs()
                .choose(
                        "Restore unsaved work?",
                        "The workbench ended before changes to " + file.getFileName() + " were saved.",
                        "Restore",
                        "Discard")
                .map(choice -> choice.equals("Restore")
                        ? tabs.load(file)
                                .thenCompose(document -> document.file().restoreDraft())
                        : services.background().withFiles(() -> Files.deleteIfExists(Drafts.of(sandbox, file))))
                .ifPresent(work -> services.dialogs().tellIfFails("Could not recover " + file.getFileName(), work));
    }
}
