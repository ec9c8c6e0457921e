package headwater.app.canvas;

import headwater.app.check.Findings;
import headwater.app.check.Spot;
import headwater.app.diagram.Areas;
import headwater.app.diagram.AutomaticLayout;
import headwater.app.diagram.Box;
import headwater.app.diagram.Diagram;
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
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Note;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Point2D;

/** What can be done to a graph on its canvas. */
public final class CanvasModel {
    private static final int MARGIN = 40;

    private final GraphDocument document;
    private final Camera camera;
    private final Clippings clippings;
    private final InPlaceModel inPlace;
    private final Signal<String> exportRequests = new Signal<>();
    private final StringProperty activity = new SimpleStringProperty("");
    private final Signal<CanvasModel> focusRequests = new Signal<>();
    private String flowsOwner = "";

    public CanvasModel(GraphDocument document) {
        this.document = document;
        inPlace = new InPlaceModel(document);
        camera = new Camera(document);
        clippings = new Clippings(document, camera);
    }

    public Camera camera() {
        return camera;
    }

    public Clippings clippings() {
        return clippings;
    }

    public GraphDocument document() {
        return document;
    }

    /** Adds a component after the selected one, connected to it where that is possible, else where there is room. */
    public void add(Declaration declaration) {
        Optional<Box> before = selection().onlyComponent().map(diagram().boxes()::get);
        Position wanted = before.map(box -> Areas.shifted(box.position(), GraphEdits.COLUMN, 0))
                .orElseGet(() -> Areas.snapped(camera.viewport().get().toDiagram(new Point2D(MARGIN, MARGIN * 2))));
        Optional<Pin> source = before.stream()
                .flatMap(box -> box.face().pins().stream())
                .filter(pin -> pin.port().side() == Port.Side.RIGHT && !pin.isConnected())
                .findFirst();
        add(declaration, FreeRoom.near(diagram(), wanted), source);
    }

    /** Adds a component, and a flow between it and a port if it has a port that fits. */
    void add(Declaration declaration, Position position, Optional<Pin> partner) {
        String label = document.graph().freeLabel(declaration.title());
        Optional<Flow> flow = partner.flatMap(pin ->
                counterpart(declaration, pin).map(port -> Wiring.flowBetween(pin, new Endpoint(label, port))));
        document.edit(graph -> {
            Graph added = graph.add(label, GraphComponent.of(declaration.type()), position);
            return flow.map(added::connectBeside).orElse(added);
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
        Position position =
                FreeRoom.near(diagram(), Areas.snapped(centre.subtract(Face.WIDTH / 2.0, Face.HEIGHT / 2.0)));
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
                                () -> document.edit(graph -> graph.connectBeside(Wiring.flowBetween(pin, end)))));
                    }
                });
        return choices;
    }

    /** Asks under what names the selected component's ports are those of the graph, for use as a subgraph. */
    public void namePorts() {
        selection().onlyComponent().ifPresent(label -> SubgraphPorts.ask(document, label));
    }

    public void addNote() {
        Point2D centre = camera.centre();
        addNote(FreeRoom.near(diagram(), Areas.snapped(centre)));
    }

    void addNote(Position position) {
        int index = document.graph().notes().size();
        document.edit(graph -> graph.addNote(new Note("", position, 240, 72)));
        document.selection().set(Selection.ofNote(index));
        camera.show(Areas.of(document.graph().notes().get(index)));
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

    /** Selects the next flow of the selected box, or of the box whose flows are being gone through. */
    public void selectNextFlow() {
        flowsOwner = selection().onlyComponent().orElse(flowsOwner);
        List<Flow> flows = diagram().wires().keySet().stream()
                .filter(flow -> flow.from().component().equals(flowsOwner)
                        || flow.to().component().equals(flowsOwner))
                .sorted(Comparator.comparing(flow -> flow.to().component().equals(flowsOwner)))
                .toList();
        if (!flows.isEmpty()) {
            int next = selection().onlyFlow().map(flows::indexOf).orElse(-1) + 1;
            document.selection().set(Selection.ofFlow(flows.get(next % flows.size())));
        }
    }

    /** A choice for each box, which is also found by its kind and by the text of its settings. */
    public List<PaletteModel.Entry> boxesToFind() {
        return diagram().boxes().values().stream()
                .map(box -> {
                    GraphComponent component = document.graph().component(box.label());
                    Declaration declaration = box.face().declaration();
                    String settings = Stream.of(component.parameters(), component.formats())
                            .flatMap(values -> values.values().stream())
                            .map(Value::text)
                            .collect(
                                    Collectors.joining(" ", component.metadata().summary() + " ", ""));
                    return new PaletteModel.Entry(box.label(), declaration.title(), settings, declaration, () -> {
                        document.reveal(Spot.of(box.label()));
                        focus();
                    });
                })
                .toList();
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
        selection().onlyComponent().ifPresent(camera::bringIntoSight);
        inPlace.begin();
    }

    /** The one selected flow, if it has a number on an ordered port. */
    public Optional<Wire> rankedWire() {
        return selection().onlyFlow().map(diagram().wires()::get).filter(wire -> wire.rank() != null);
    }

    public void reorder(int step) {
        rankedWire()
                .ifPresent(wire -> document.edit(graph -> GraphEdits.renumbered(
                        graph,
                        diagram(),
                        wire,
                        Objects.requireNonNull(wire.rank()).number() + step)));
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
                                        camera.fit();
                                    }
                                }));
    }

    private void moveClearOfTheRest(Map<String, Position> wanted) {
        Map<String, Position> places = new HashMap<>(wanted);
        places.keySet().retainAll(diagram().boxes().keySet());
        Selection moving = Selection.ofComponents(places.keySet());
        int down = FreeRoom.below(
                diagram(), places.values().stream().map(FreeRoom::boxAt).toList(), moving);
        document.edit(graph -> GraphEdits.moved(graph.move(places), moving, 0, down));
    }

    /** Gives the canvas the keyboard. */
    public void focus() {
        focusRequests.send(this);
    }

    Signal<CanvasModel> focusRequests() {
        return focusRequests;
    }

    InPlaceModel inPlace() {
        return inPlace;
    }

    private Diagram diagram() {
        return document.diagram().get();
    }

    private Selection selection() {
        return document.selection().get();
    }
}
