package headwater.app.canvas;

import headwater.app.check.Findings;
import headwater.app.check.Spot;
import headwater.app.diagram.Areas;
import headwater.app.diagram.AutomaticLayout;
import headwater.app.diagram.Box;
import headwater.app.diagram.Diagram;
import headwater.app.diagram.DiagramBuilder;
import headwater.app.diagram.Face;
import headwater.app.diagram.Hit;
import headwater.app.diagram.Pin;
import headwater.app.diagram.Selection;
import headwater.app.diagram.Wire;
import headwater.app.document.GraphDocument;
import headwater.app.document.Services;
import headwater.app.document.Signal;
import headwater.app.palette.PaletteModel;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.file.GraphFile;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Note;
import headwater.graph.model.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** What can be done to a graph on its canvas, and which part of it is in sight. */
public final class CanvasModel {

    private static final int ROW = 96;
    private static final int MARGIN = 40;
    private static final double ZOOM_STEP = 1.25;

    private final GraphDocument document;
    private final ObjectProperty<Viewport> viewport = new SimpleObjectProperty<>(Viewport.HOME);
    private final InPlaceModel inPlace;
    private final Signal<String> exportRequests = new Signal<>();
    private final StringProperty activity = new SimpleStringProperty("");
    private final Signal<CanvasModel> focusRequests = new Signal<>();
    private Dimension2D screen = new Dimension2D(800, 500);

    /** Until the user touches the canvas, it keeps the whole graph in sight. */
    private boolean keepsFitted = true;

    public CanvasModel(GraphDocument document) {
        this.document = document;
        inPlace = new InPlaceModel(document);
        document.attention().subscribe(spot -> bringIntoSight(spot.component()));
        document.current().subscribe((before, now) -> keepsFitted = false);
        document.diagram().subscribe(diagram -> refit());
    }

    public GraphDocument document() {
        return document;
    }

    /** Adds a component after the selected one, connected to it where that is possible, else where there is room. */
    public void add(Declaration declaration) {
        Optional<Box> before = selection().onlyComponent().map(diagram().boxes()::get);
        Position wanted = before.map(box -> Areas.shifted(box.position(), GraphEdits.COLUMN, 0))
                .orElseGet(() -> Areas.snapped(viewport.get().toDiagram(new Point2D(MARGIN, MARGIN * 2))));
        Optional<Pin> source = before.stream()
                .flatMap(box -> box.face().pins().stream())
                .filter(pin -> pin.port().side() == Port.Side.RIGHT && !pin.isConnected())
                .findFirst();
        add(declaration, freePlace(wanted), source);
    }

    /** Adds a component, and a flow between it and a port if it has a port that fits. */
    void add(Declaration declaration, Position position, Optional<Pin> partner) {
        String label = document.graph().freeLabel(declaration.title());
        Optional<Flow> flow = partner.flatMap(pin ->
                counterpart(declaration, pin).map(port -> Wiring.flowBetween(pin, new Endpoint(label, port))));
        document.edit(graph -> {
            Graph added = graph.add(label, GraphComponent.of(declaration.type()), position);
            return flow.map(added::connect).orElse(added);
        });
        document.reveal(Spot.of(label));
        focus();
    }

    /** Adds a component centred on a point; dropped on a flow, it is put into the flow. */
    void drop(Declaration declaration, Point2D centre) {
        Position position = Areas.snapped(centre.subtract(Face.WIDTH / 2.0, Face.HEIGHT / 2.0));
        if (diagram().hit(centre) instanceof Hit.OnWire on) {
            Optional<String> input = counterpart(declaration, on.wire().from());
            Optional<String> output = counterpart(declaration, on.wire().to());
            if (input.isPresent() && output.isPresent()) {
                String label = document.graph().freeLabel(declaration.title());
                Flow old = on.wire().flow();
                document.edit(graph -> GraphEdits.spliced(
                        graph.add(label, GraphComponent.of(declaration.type()), position),
                        old,
                        new Endpoint(label, input.get()),
                        new Endpoint(label, output.get())));
                document.reveal(Spot.of(label));
                focus();
                return;
            }
        }
        add(declaration, position, Optional.empty());
    }

    /** Adds a box that is set up already, as near to a point as there is room. */
    void place(String name, GraphComponent component, Point2D centre) {
        String label = document.graph().freeLabel(name);
        Position position = freePlace(Areas.snapped(centre.subtract(Face.WIDTH / 2.0, Face.HEIGHT / 2.0)));
        document.edit(graph -> graph.add(label, component, position));
        document.reveal(Spot.of(label));
        focus();
    }

    /** Says what slow thing is being done for the canvas; empty while nothing is. */
    StringProperty activity() {
        return activity;
    }

    /** The first port of a kind of component that can take a flow from or to a pin. */
    static Optional<String> counterpart(Declaration declaration, Pin pin) {
        Port.Side side = pin.port().isInput() ? Port.Side.RIGHT : Port.Side.LEFT;
        return Shape.of(declaration, GraphComponent.of(declaration.type())).ports().values().stream()
                .filter(slot -> slot.declared().side() == side)
                .map(Shape.Slot::name)
                .findFirst();
    }

    /** A choice for each flow that could leave the selected component, for drawing one without the mouse. */
    public List<PaletteModel.Entry> possibleFlows() {
        List<PaletteModel.Entry> choices = new ArrayList<>();
        selection().onlyComponent().map(diagram().boxes()::get).stream()
                .flatMap(box -> box.face().pins().stream())
                .filter(pin -> !pin.port().isInput())
                .forEach(pin -> {
                    for (Endpoint end :
                            new Wiring(document.graph(), document.findings().get(), pin, null).legalEnds(diagram())) {
                        choices.add(new PaletteModel.Entry(
                                pin.endpoint().port() + " → " + end,
                                "",
                                document.shape(end.component()).declaration(),
                                () -> document.edit(graph -> graph.connect(Wiring.flowBetween(pin, end)))));
                    }
                });
        return choices;
    }

    /** Asks under what names the selected component's ports are those of the graph, for use as a subgraph. */
    public void namePorts() {
        selection().onlyComponent().ifPresent(label -> SubgraphPorts.ask(document, label));
    }

    public void addNote() {
        Point2D centre = viewport.get().toDiagram(Viewport.centreOf(screen));
        addNote(freePlace(Areas.snapped(centre)));
    }

    void addNote(Position position) {
        int index = document.graph().notes().size();
        document.edit(graph -> graph.addNote(new Note("", position, 240, 72)));
        document.selection().set(Selection.ofNote(index));
        viewport.set(viewport.get().showing(Areas.of(document.graph().notes().get(index)), screen));
        inPlace.begin();
    }

    public void selectAll() {
        document.selection().set(Selection.all(document.graph()));
    }

    /** Selects the next or the previous box in reading order. */
    void selectNeighbour(int step) {
        List<String> labels = diagram().boxes().values().stream()
                .sorted(Comparator.comparingInt((Box box) -> box.position().x())
                        .thenComparingInt(box -> box.position().y()))
                .map(Box::label)
                .toList();
        if (!labels.isEmpty()) {
            int next = selection()
                    .onlyComponent()
                    .map(label -> labels.indexOf(label) + step)
                    .orElse(0);
            document.reveal(Spot.of(labels.get(Math.floorMod(next, labels.size()))));
        }
    }

    public void delete() {
        Selection doomed = selection();
        document.selection().set(Selection.NONE);
        document.edit(graph -> GraphEdits.without(graph, doomed));
    }

    public void align(boolean inRow) {
        document.edit(graph -> GraphEdits.aligned(graph, selection(), inRow));
    }

    /** Asks for a picture of the graph, by its file's extension. */
    public Signal<String> exportRequests() {
        return exportRequests;
    }

    void nudge(int right, int down) {
        document.edit(selection(), graph -> GraphEdits.moved(graph, selection(), right, down));
    }

    public void rename() {
        selection().onlyComponent().ifPresent(this::bringIntoSight);
        inPlace.begin();
    }

    /** The one selected flow, if it has a number on an ordered port. */
    public Optional<Wire> rankedWire() {
        return selection().flows().stream()
                .filter(flow -> selection().size() == 1)
                .map(diagram().wires()::get)
                .filter(wire -> wire != null && wire.rank() != null)
                .findFirst();
    }

    public void reorder(int step) {
        rankedWire().ifPresent(wire -> document.edit(graph -> GraphEdits.reordered(graph, diagram(), wire, step)));
    }

    /** The selection as the text of a graph file. */
    public String copy() {
        return GraphFile.canonicalText(excerpt());
    }

    /** Adds the graph in a text, which may have come from anywhere. */
    public void paste(String text) {
        try {
            insert(GraphFile.parse(Path.of("clipboard"), text).graph());
        } catch (InvalidFileException notAGraph) {
            document.services().dialogs().tell("Nothing to paste", "The clipboard holds no components.");
        }
    }

    public void duplicate() {
        insert(excerpt());
    }

    /** Arranges the selected boxes, or all of them unless several are selected. */
    public void tidy() {
        Graph graph = document.graph();
        Findings findings = document.findings().get();
        boolean whole = selection().components().size() < 2;
        Set<String> labels = whole ? graph.components().keySet() : selection().components();
        Position corner = Areas.snapped(diagram().boxes().values().stream()
                .filter(box -> labels.contains(box.label()))
                .map(Box::bounds)
                .reduce(Areas::union)
                .map(Areas::topLeft)
                .orElse(Point2D.ZERO));
        Services services = document.services();
        services.dialogs()
                .tellIfFails(
                        "Could not tidy the graph",
                        services.background()
                                .compute(() -> AutomaticLayout.arrange(graph, findings, labels, corner))
                                .thenAccept(places -> {
                                    moveClearOfTheRest(places);
                                    if (whole) {
                                        fit();
                                    }
                                }));
    }

    private void moveClearOfTheRest(Map<String, Position> wanted) {
        Map<String, Position> places = new HashMap<>(wanted);
        places.keySet().retainAll(diagram().boxes().keySet());
        Selection moving = Selection.ofComponents(places.keySet());
        int down =
                dropToFreeRoom(places.values().stream().map(CanvasModel::boxAt).toList(), moving);
        document.edit(graph -> GraphEdits.moved(graph.move(places), moving, 0, down));
    }

    public void fit() {
        viewport.set(
                diagram().bounds().map(area -> Viewport.fitting(area, screen)).orElse(Viewport.HOME));
    }

    public void zoomIn() {
        zoomBy(ZOOM_STEP, Viewport.centreOf(screen));
    }

    public void zoomOut() {
        zoomBy(1 / ZOOM_STEP, Viewport.centreOf(screen));
    }

    /** Gives the canvas the keyboard. */
    public void focus() {
        focusRequests.send(this);
    }

    Signal<CanvasModel> focusRequests() {
        return focusRequests;
    }

    public void actualSize() {
        look(viewport.get().zoomed(1, Viewport.centreOf(screen)));
    }

    void zoomBy(double factor, Point2D pivot) {
        look(viewport.get().zoomed(viewport.get().zoom() * factor, pivot));
    }

    void pan(Point2D distance) {
        look(viewport.get().panned(distance));
    }

    void resize(Dimension2D size) {
        if (size.getWidth() > 0 && size.getHeight() > 0) {
            screen = size;
            refit();
        }
    }

    ReadOnlyObjectProperty<Viewport> viewport() {
        return viewport;
    }

    InPlaceModel inPlace() {
        return inPlace;
    }

    private void look(Viewport chosen) {
        keepsFitted = false;
        viewport.set(chosen);
    }

    private void refit() {
        if (keepsFitted) {
            fit();
        }
    }

    private void bringIntoSight(@Nullable String label) {
        Box box = label == null ? null : diagram().boxes().get(label);
        if (box != null) {
            viewport.set(viewport.get().showing(box.bounds(), screen));
        }
    }

    private Graph excerpt() {
        Map<String, Position> places = new HashMap<>();
        diagram().boxes().forEach((label, box) -> places.put(label, box.position()));
        return GraphEdits.excerpt(document.graph().move(places), selection());
    }

    private void insert(Graph excerpt) {
        Map<String, Position> places = new HashMap<>();
        for (String label : excerpt.components().keySet()) {
            places.put(label, excerpt.canvas().getOrDefault(label, new Position(GraphEdits.COLUMN * places.size(), 0)));
        }
        Graph placed = excerpt.move(places);
        DiagramBuilder.build(placed, document.findings().get()).bounds().ifPresent(area -> {
            int down = dropToFreeRoom(List.of(area), Selection.NONE);
            Graph lowered = GraphEdits.moved(placed, Selection.all(placed), 0, down);
            Selection before = Selection.all(document.graph());
            document.edit(graph -> GraphEdits.merged(graph, lowered));
            document.selection().set(Selection.all(document.graph()).toggled(before));
            viewport.set(viewport.get().showing(Areas.lowered(area, down), screen));
        });
    }

    private Position freePlace(Position wanted) {
        return Areas.shifted(wanted, 0, dropToFreeRoom(List.of(boxAt(wanted)), Selection.NONE));
    }

    /** How far down some areas must go to cover nothing but what is about to move. */
    private int dropToFreeRoom(List<Rectangle2D> areas, Selection moving) {
        IntPredicate isFree = down -> areas.stream()
                .map(area -> diagram().touching(Areas.grown(Areas.lowered(area, down), Areas.GRID)))
                .allMatch(moving::containsAll);
        return IntStream.iterate(0, down -> down + ROW)
                .filter(isFree)
                .findFirst()
                .orElseThrow();
    }

    private static Rectangle2D boxAt(Position position) {
        return new Rectangle2D(position.x(), position.y(), Face.WIDTH, Face.HEIGHT);
    }

    private Diagram diagram() {
        return document.diagram().get();
    }

    private Selection selection() {
        return document.selection().get();
    }
}
