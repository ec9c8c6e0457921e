package headwater.app.document;

import headwater.app.background.Background;
import headwater.app.check.BoxKey;
import headwater.app.check.Checks;
import headwater.app.check.Finding;
import headwater.app.check.Findings;
import headwater.app.check.Setting;
import headwater.app.check.Spot;
import headwater.app.diagram.Areas;
import headwater.app.diagram.AutomaticLayout;
import headwater.app.diagram.Diagram;
import headwater.app.diagram.DiagramBuilder;
import headwater.app.diagram.Face;
import headwater.app.diagram.Selection;
import headwater.app.dialog.Dialogs;
import headwater.app.run.Invocation;
import headwater.app.run.RunModel;
import headwater.app.run.RunSnapshot;
import headwater.cli.command.GraphOptions;
import headwater.dml.program.Routine;
import headwater.dml.type.Type;
import headwater.graph.component.Declaration;
import headwater.graph.component.Shape;
import headwater.graph.file.GraphFile;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** An open graph, with its selection, its latest check and its run. Every edit goes through {@link #edit}. */
public final class GraphDocument implements Document {
    /** What came of asking for a run. */
    public enum Start {
        STARTED,
        CANCELLED,
        /** The graph has problems. */
        REFUSED
    }

    private static StoredFile.Codec<Graph> codec(Path path) {
        return new StoredFile.Codec<>() {
            @Override
            public Graph read(String text) throws InvalidFileException {
                return GraphFile.parse(path, text).graph();
            }

            @Override
            public String write(String oldText, Graph graph) throws InvalidFileException {
                return GraphFile.parse(path, oldText).textOf(graph);
            }
        };
    }

    private final StoredFile<Graph> file;
    private final Services services;
    private final RunModel run;
    private final Checks checks;
    private final Newest<Findings> checking;
    private final Newest<Map<String, Position>> placing;
    private final ReadOnlyObjectWrapper<Findings> findings;
    private final ObservableValue<List<Finding>> problems;
    private final ReadOnlyObjectWrapper<Diagram> diagram = new ReadOnlyObjectWrapper<>(Diagram.EMPTY);
    private final ObjectProperty<Selection> selection = new SimpleObjectProperty<>(Selection.NONE);
    private final Signal<Spot> attention = new Signal<>();
    private final Signal<GraphDocument> finishRequests = new Signal<>();

    /** Places found for boxes that the file gives none. They enter the file only when the user arranges something. */
    private final Map<String, Position> foundPlaces = new HashMap<>();

    /** The values last given for required parameters. Checks use them, and the next run offers them. */
    private Map<String, String> answers = Map.of();

    private Graph graphThatRan = Graph.EMPTY;

    /** Reads a graph, so it belongs on the files thread. */
    public static StoredFile<Graph> read(Path path, Background background) throws IOException, InvalidFileException {
        return new StoredFile<>(path, codec(path), background);
    }

    public GraphDocument(StoredFile<Graph> file, Services services) {
        this.file = file;
        this.services = services;
        run = new RunModel(services.gde(), services.background());
        checks = new Checks(services.catalogs(), file.sandbox());
        findings = new ReadOnlyObjectWrapper<>(Findings.none(services.catalogs().of(file.sandbox())));
        problems = findings.map(Findings::all);
        checking = new Newest<>(services, "Could not check " + file.name(), findings::set);
        placing = new Newest<>(services, "Could not arrange " + file.name(), places -> {
            foundPlaces.putAll(places);
            redraw();
        });
        findings.subscribe((before, now) -> redraw());
        file.history().current().subscribe(graph -> {
            selection.set(selection.get().within(graph));
            redraw();
            placeTheRest();
            recheck();
        });
    }

    @Override
    public String title() {
        return file.name();
    }

    @Override
    public StoredFile<Graph> file() {
        return file;
    }

    @Override
    public Optional<GraphDocument> graphDocument() {
        return Optional.of(this);
    }

    @Override
    public ObservableValue<List<Finding>> problems() {
        return problems;
    }

    @Override
    public void recheck() {
        Graph graph = graph();
        Map<String, String> given = answersFor(graph);
        checking.request(() -> checks.graph(graph, given));
    }

    /** Asks for the required parameters and, unless a fresh check objects, runs the graph as it is saved. */
    public CompletableFuture<Start> start(List<String> options) {
        Graph graph = graph();
        Background background = services.background();
        return background.compute(() -> checks.graph(graph, Map.of())).thenCompose(unanswered -> {
            Optional<Map<String, String>> given = askFor(unanswered.missingParameters(), graph);
            if (given.isEmpty()) {
                return CompletableFuture.completedFuture(Start.CANCELLED);
            }
            answers = given.get();
            recheck();
            return background.compute(() -> checks.graph(graph, given.get())).thenApply(answered -> {
                if (answered.all().stream().anyMatch(Finding::preventsRunning)) {
                    return Start.REFUSED;
                }
                graphThatRan = graph;
                run.start(invocation(), options);
                return Start.STARTED;
            });
        });
    }

    /** The saved graph, with the values last given for its required parameters. */
    public Invocation invocation() {
        Graph graph = graph();
        Map<String, String> given = answersFor(graph);
        return new Invocation(
                file.path(),
                file.sandbox().root(),
                given,
                given.keySet().stream().filter(name -> isSecret(graph, name)).collect(Collectors.toSet()));
    }

    /** The files of the graph's job. */
    public JobFiles job() {
        return new JobFiles(file.sandbox(), GraphOptions.graphName(file.path(), file.sandbox()));
    }

    /** Shows the counts of a past run on the graph as it is now. */
    public void recall(RunEvent event, String started) {
        if (!run.running().get()) {
            graphThatRan = graph();
            run.recall(event, started);
        }
    }

    /** The run that is going on, or the last one unless the graph has been changed in more than looks since. */
    public @Nullable RunSnapshot currentRun() {
        Graph graph = graph();
        boolean same = graph.components().equals(graphThatRan.components())
                && graph.flows().equals(graphThatRan.flows())
                && graph.parameters().equals(graphThatRan.parameters());
        return same || run.running().get() ? run.snapshot().get() : null;
    }

    /** The box that failed in the last run, or holds what did. */
    public @Nullable String failedBox() {
        Failure failure = run.failure().get();
        return failure == null || failure.component() == null
                ? null
                : findings.get().owner(failure.component());
    }

    /** The file that a value names. */
    public CompletableFuture<Path> fileOf(Value value) {
        Graph graph = graph();
        Map<String, String> given = answersFor(graph);
        return services.background().compute(() -> checks.fileOf(value, graph, given));
    }

    /** Gives what compiles a test of records, which is too slow for the window's thread. */
    public Supplier<Routine> condition(String text, Type format) {
        Graph graph = graph();
        Map<String, String> given = answersFor(graph);
        return () -> checks.condition(text, format, graph, given);
    }

    public Graph graph() {
        return file.history().get();
    }

    /** The kinds of component that can be added. */
    public List<Declaration> offered() {
        return services.catalogs().offered(file.sandbox());
    }

    public Services services() {
        return services;
    }

    public RunModel run() {
        return run;
    }

    public ReadOnlyObjectProperty<Findings> findings() {
        return findings.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Diagram> diagram() {
        return diagram.getReadOnlyProperty();
    }

    public ObjectProperty<Selection> selection() {
        return selection;
    }

    /** Asks the canvas to bring a component into sight, and the inspector to go to its setting if one is named. */
    public Signal<Spot> attention() {
        return attention;
    }

    /** Asks for an edit that is still being typed, such as a new name, to be made now. */
    public Signal<GraphDocument> finishRequests() {
        return finishRequests;
    }

    /** Selects the spot's component and draws attention to the spot. */
    public void reveal(Spot spot) {
        String label = spot.component() == null ? null : findings.get().owner(spot.component());
        selection.set(
                label == null ? Selection.NONE : Selection.ofComponent(label).within(graph()));
        attention.send(Objects.equals(label, spot.component()) ? spot : Spot.of(label));
    }

    /** Makes an edit that is one step of undo. */
    public void edit(UnaryOperator<Graph> change) {
        edit(new Object(), change);
    }

    /** Makes an edit that joins a recent one with an equal topic. The graph given to it has a place for every box. */
    public void edit(Object topic, UnaryOperator<Graph> change) {
        file.history().edit(topic, graph -> {
            Graph placed = withFoundPlaces(graph);
            Graph changed = change.apply(placed);
            boolean onlyFound =
                    changed.canvas().equals(placed.canvas()) && !placed.canvas().equals(graph.canvas());
            return onlyFound ? change.apply(graph) : changed;
        });
    }

    public Shape shape(String label) {
        return findings.get().shape(label, graph().component(label));
    }

    /** A setting as the user wrote it; null if it is not set, or its component has gone. */
    public @Nullable Value valueOf(Setting setting) {
        return has(setting) ? Findings.valueOf(graph(), shape(setting.component()), setting) : null;
    }

    /** Sets a setting, as an edit with the given topic; null returns it to its default. */
    public void set(Object topic, Setting setting, @Nullable Value value) {
        if (has(setting)) {
            Shape shape = shape(setting.component());
            Optional<BoxKey> key = BoxKey.of(setting, shape, graph().component(setting.component()));
            edit(
                    topic,
                    graph -> key.isPresent()
                            ? graph.update(setting.component(), box -> key.get().set(box, value))
                            : setting.isFormat()
                                    ? shape.setFormat(graph, setting.component(), setting.name(), value)
                                    : shape.setParameter(graph, setting.component(), setting.name(), value));
        }
    }

    /** Whether the setting's component exists. */
    public boolean has(Setting setting) {
        return graph().components().containsKey(setting.component());
    }

    private Optional<Map<String, String>> askFor(List<String> names, Graph graph) {
        List<Dialogs.Question> questions = names.stream()
                .map(name -> new Dialogs.Question(
                        name,
                        Objects.requireNonNull(graph.parameters().get(name)).description(),
                        answers.getOrDefault(name, ""),
                        isSecret(graph, name)))
                .toList();
        return questions.isEmpty()
                ? Optional.of(Map.of())
                : services.dialogs().ask("Parameters for this run", "Run", questions, given -> Optional.empty());
    }

    private Map<String, String> answersFor(Graph graph) {
        Map<String, String> wanted = new HashMap<>(answers);
        wanted.keySet().removeIf(name -> {
            GraphParameter parameter = graph.parameters().get(name);
            return parameter == null || parameter.defaultValue() != null;
        });
        return wanted;
    }

    private static boolean isSecret(Graph graph, String name) {
        return Objects.requireNonNull(graph.parameters().get(name)).secret();
    }

    private Graph withFoundPlaces(Graph graph) {
        Map<String, Position> missing = new HashMap<>(foundPlaces);
        missing.keySet().retainAll(graph.components().keySet());
        missing.keySet().removeAll(graph.canvas().keySet());
        return missing.isEmpty() ? graph : graph.move(missing);
    }

    private void redraw() {
        diagram.set(DiagramBuilder.build(withFoundPlaces(graph()), findings.get()));
    }

    private void placeTheRest() {
        Graph graph = graph();
        Set<String> unplaced = new HashSet<>(graph.components().keySet());
        unplaced.removeAll(diagram.get().boxes().keySet());
        if (!unplaced.isEmpty()) {
            Findings known = findings.get();
            Position corner = Areas.snapped(diagram.get()
                    .bounds()
                    .map(taken -> new Point2D(taken.getMinX(), taken.getMaxY() + Face.HEIGHT))
                    .orElse(new Point2D(40, 40)));
            placing.request(() -> AutomaticLayout.arrange(graph, known, unplaced, corner));
        }
    }
}
