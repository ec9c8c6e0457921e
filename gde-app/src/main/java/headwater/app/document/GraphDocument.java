package headwater.app.document;

import headwater.app.background.Background;
import headwater.app.check.BoxKey;
import headwater.app.check.Finding;
import headwater.app.check.Findings;
import headwater.app.check.Setting;
import headwater.app.check.Spot;
import headwater.app.diagram.Areas;
import headwater.app.diagram.AutomaticLayout;
import headwater.app.diagram.Diagram;
import headwater.app.diagram.DiagramBuilder;
import headwater.app.diagram.Face;
import headwater.app.diagram.Highlight;
import headwater.app.diagram.Selection;
import headwater.app.run.RunModel;
import headwater.graph.component.Declaration;
import headwater.graph.component.Shape;
import headwater.graph.file.GraphFile;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/**
 * An open graph, with its selection, its latest check and its run. Every edit goes through {@link #edit}. An embedded
 * subgraph is one too, which shares the file, the check and the run of the graph around it.
 */
public final class GraphDocument implements Document {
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
    private final GraphJob job;
    private final GraphMarks marks;
    private final GraphChecking checking;
    private final Newest<Map<String, Position>> placing;
    private final ObservableValue<List<Finding>> problems;
    private final ReadOnlyObjectWrapper<Diagram> diagram = new ReadOnlyObjectWrapper<>(Diagram.EMPTY);
    private final ObjectProperty<Selection> selection = new SimpleObjectProperty<>(Selection.NONE);
    private final ObjectProperty<Highlight> highlight = new SimpleObjectProperty<>(Highlight.NONE);
    private final Signal<Spot> attention = new Signal<>();
    private final Signal<GraphDocument> finishRequests = new Signal<>();

    /** Places found for boxes that the file gives none. They enter the file only when the user arranges something. */
    private final Map<String, Position> foundPlaces = new HashMap<>();

    private final Map<String, GraphDocument> subgraphs = new HashMap<>();
    private final @Nullable Nest nest;
    private final ObservableValue<Graph> current;
    private final RunSetup setup;
    private final DiagramBuilder.Memory drawn = new DiagramBuilder.Memory();

    /** Reads a graph, so it belongs on the files thread. */
    public static StoredFile<Graph> read(Path path, Background background) throws IOException, InvalidFileException {
        return new StoredFile<>(path, codec(path), background);
    }

    public GraphDocument(StoredFile<Graph> file, Services services) {
        this(file, services, null);
    }

    private GraphDocument(StoredFile<Graph> file, Services services, @Nullable Nest nest) {
        this.nest = nest;
        current = nest == null
                ? file.history().current()
                : nest.outer().current.map(outer -> nest.in(outer).orElse(Graph.EMPTY));
        setup = nest == null ? new RunSetup(file, services.dialogs()) : nest.outer().setup;
        this.file = file;
        this.services = services;
        job = new GraphJob(this, nest);
        marks = new GraphMarks(this, nest);
        checking = new GraphChecking(this, nest);
        problems = findings().map(Findings::all);
        placing = new Newest<>(services, "Could not arrange " + file.name(), places -> {
            foundPlaces.putAll(places);
            redraw();
        });
        findings().subscribe((before, now) -> redraw());
        current.subscribe(graph -> {
            // The check goes first, so that it runs while the edit is drawn.
            recheck();
            selection.set(selection.get().within(graph));
            redraw();
            placeTheRest();
        });
    }

    @Override
    public String title() {
        return nest == null ? file.name() : nest.outer().title() + " › " + nest.label();
    }

    @Override
    public boolean isPart() {
        return nest != null;
    }

    @Override
    public boolean exists() {
        return nest == null || nest.in(nest.outer().graph()).isPresent();
    }

    /** The graph that has the file, and runs. */
    public GraphDocument root() {
        return nest == null ? this : nest.outer().root();
    }

    /** The graph around an embedded one, with the box that holds it selected. */
    public Optional<GraphDocument> leave() {
        return Optional.ofNullable(nest).map(around -> {
            around.outer().reveal(Spot.of(around.label()));
            return around.outer();
        });
    }

    /** The graph that a box embeds, if it does. */
    public Optional<GraphDocument> inside(String label) {
        Nest inner = new Nest(this, label);
        return inner.in(graph())
                .map(graph -> subgraphs.computeIfAbsent(label, same -> new GraphDocument(file, services, inner)));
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

        checking.recheck();
    }

    public GraphChecking checking() {
        return checking;
    }

    public GraphMarks marks() {
        return marks;
    }

    /** What the whole job calls a component of this graph. */
    public String inJob(String label) {
        return nest == null ? label : nest.outer().inJob(nest.prefix() + label);
    }

    public Endpoint inJob(Endpoint end) {
        return new Endpoint(inJob(end.component()), end.port());
    }

    public Flow inJob(Flow flow) {
        return new Flow(inJob(flow.from()), inJob(flow.to()));
    }

    public GraphJob job() {
        return job;
    }

    public RunSetup setup() {
        return setup;
    }

    public ObservableValue<Graph> current() {
        return current;
    }

    public Graph graph() {
        return nest == null
                ? file.history().get()
                : nest.in(nest.outer().graph()).orElse(Graph.EMPTY);
    }

    /** The kinds of component that can be added. */
    public List<Declaration> offered() {
        return services.catalogs().offered(file.sandbox());
    }

    public Services services() {
        return services;
    }

    public RunModel run() {
        return job.run();
    }

    public ReadOnlyObjectProperty<Findings> findings() {
        return checking.findings();
    }

    public ReadOnlyObjectProperty<Diagram> diagram() {
        return diagram.getReadOnlyProperty();
    }

    public ObjectProperty<Selection> selection() {
        return selection;
    }

    public ObjectProperty<Highlight> highlight() {
        return highlight;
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
        String label = spot.component() == null ? null : findings().get().owner(spot.component());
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
        UnaryOperator<Graph> whole = graph -> {
            Graph placed = withFoundPlaces(graph);
            Graph changed = change.apply(placed);
            boolean onlyFound =
                    changed.canvas().equals(placed.canvas()) && !placed.canvas().equals(graph.canvas());
            return onlyFound ? change.apply(graph) : changed;
        };
        if (nest == null) {
            file.history().edit(topic, whole);
        } else {
            nest.edit(topic, whole);
        }
    }

    public Shape shape(String label) {
        return findings().get().shape(label, graph().component(label));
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

    private Graph withFoundPlaces(Graph graph) {
        Map<String, Position> missing = new HashMap<>(foundPlaces);
        missing.keySet().retainAll(graph.components().keySet());
        missing.keySet().removeAll(graph.canvas().keySet());
        return missing.isEmpty() ? graph : graph.move(missing);
    }

    private void redraw() {
        diagram.set(DiagramBuilder.build(withFoundPlaces(graph()), findings().get(), drawn));
    }

    private void placeTheRest() {
        Graph graph = graph();
        Set<String> unplaced = new HashSet<>(graph.components().keySet());
        unplaced.removeAll(diagram.get().boxes().keySet());
        if (!unplaced.isEmpty()) {
            Findings known = findings().get();
            Position corner = Areas.snapped(diagram.get()
                    .bounds()
                    .map(taken -> new Point2D(taken.getMinX(), taken.getMaxY() + Face.HEIGHT))
                    .orElse(new Point2D(40, 40)));
            placing.request(() -> AutomaticLayout.arrange(graph, known, unplaced, corner));
        }
    }
}
