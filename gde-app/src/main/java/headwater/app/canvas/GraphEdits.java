package headwater.app.canvas;

import headwater.app.diagram.Areas;
import headwater.app.diagram.Diagram;
import headwater.app.diagram.Face;
import headwater.app.diagram.Selection;
import headwater.app.diagram.Wire;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.JobSettings;
import headwater.graph.model.Position;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edits that act on a selection. */
final class GraphEdits {
    /** From the left of one box to the left of the next. */
    static final int COLUMN = 224;

    private static final int GAP = 40;

    private GraphEdits() {}

    static Graph moved(Graph graph, Selection selection, int right, int down) {
        Map<String, Position> places = new HashMap<>(graph.canvas());
        places.keySet().retainAll(selection.components());
        places.replaceAll((label, position) -> Areas.shifted(position, right, down));
        return graph.move(places).withNotes(Diagram.movedNotes(graph.notes(), selection, right, down));
    }

    /** Lines boxes up with the first, pushing any along that would cover the one before. */
    static Graph aligned(Graph graph, Selection selection, boolean inRow) {
        List<Map.Entry<String, Position>> boxes = graph.canvas().entrySet().stream()
                .filter(box -> selection.components().contains(box.getKey()))
                .sorted(Map.Entry.comparingByValue(
                        Comparator.comparingInt((Position place) -> inRow ? place.x() : place.y())
                                .thenComparingInt(place -> place.x() + place.y())))
                .toList();
        Map<String, Position> places = new HashMap<>();
        Position last = null;
        for (Map.Entry<String, Position> box : boxes) {
            Position own = box.getValue();
            last = last == null
                    ? own
                    : inRow
                            ? new Position(Math.max(own.x(), last.x() + Face.WIDTH + GAP), last.y())
                            : new Position(last.x(), Math.max(own.y(), last.y() + Face.HEIGHT + GAP));
            places.put(box.getKey(), last);
        }
        return graph.move(places);
    }

    static Graph without(Graph graph, Selection selection) {
        return graph.withFlows(graph.flows().stream()
                        .filter(flow -> !selection.flows().contains(flow))
                        .toList())
                .withNotes(IntStream.range(0, graph.notes().size())
                        .filter(index -> !selection.notes().contains(index))
                        .mapToObj(graph.notes()::get)
                        .toList())
                .remove(selection.components());
    }

    /** The selected components and notes, the flows between them, and the graph parameters that they mention. */
    static Graph excerpt(Graph graph, Selection selection) {
        Selection rest = Selection.all(graph).toggled(selection);
        Graph kept = without(graph, new Selection(rest.components(), Set.of(), rest.notes()));
        List<String> texts =
                kept.components().values().stream().flatMap(box -> textsOf(box)).toList();
        Map<String, GraphParameter> mentioned = new HashMap<>(graph.parameters());
        mentioned.keySet().removeIf(name -> texts.stream().noneMatch(text -> mentions(text, name)));
        return new Graph(
                mentioned, Map.of(), kept.components(), kept.flows(), kept.canvas(), kept.notes(), JobSettings.NONE);
    }

    /** Adds an excerpt whose boxes all have places, renaming those whose labels are taken. */
    static Graph merged(Graph graph, Graph excerpt) {
        Map<String, GraphComponent> components = new HashMap<>(graph.components());
        Map<String, Position> canvas = new HashMap<>(graph.canvas());
        Map<String, String> labels = new HashMap<>();
        excerpt.components().forEach((label, component) -> {
            String free = label;
            for (int number = 2; components.containsKey(free); number++) {
                free = label + " " + number;
            }
            labels.put(label, free);
            components.put(free, component);
            canvas.put(free, excerpt.canvas().get(label));
        });
        Graph renamed = excerpt.mapEndpoints(
                end -> new Endpoint(labels.getOrDefault(end.component(), end.component()), end.port()));
        Map<String, GraphParameter> parameters = new HashMap<>(excerpt.parameters());
        parameters.putAll(graph.parameters());
        Graph merged = new Graph(
                parameters,
                graph.ports(),
                components,
                graph.flows(),
                canvas,
                Stream.concat(graph.notes().stream(), excerpt.notes().stream()).toList(),
                graph.job(),
                graph.metadata());
        for (Flow flow : renamed.flows()) {
            merged = merged.connectBeside(flow);
        }
        return merged;
    }

    /** Leads a flow through a component, and pushes what follows to the right if there is no room for its box. */
    static Graph spliced(Graph graph, Flow old, Endpoint input, Endpoint output) {
        // Both halves take the old flow's place in the list, which is its rank on an ordered port.
        Graph joined = graph.withFlows(graph.flows().stream()
                .flatMap(flow -> flow.equals(old)
                        ? Stream.of(new Flow(old.from(), input), new Flow(output, old.to()))
                        : Stream.of(flow))
                .toList());
        Position source = Objects.requireNonNull(graph.canvas().get(old.from().component()));
        Position target = Objects.requireNonNull(graph.canvas().get(old.to().component()));
        int lacking = source.x() + 2 * COLUMN - target.x();
        if (target.x() <= source.x() || lacking <= 0) {
            return joined;
        }
        Map<String, Position> pushed = new HashMap<>(graph.canvas());
        pushed.values().removeIf(position -> position.x() < target.x());
        return moved(joined, Selection.ofComponents(pushed.keySet()), lacking, 0)
                .move(input.component(), new Position(source.x() + COLUMN, source.y()));
    }

    /** Gives a flow another number among those of its ordered port. The flows between move along by one. */
    static Graph renumbered(Graph graph, Diagram diagram, Wire wire, int number) {
        List<Flow> siblings =
                diagram.sharingOrderWith(wire).stream().map(Wire::flow).toList();
        if (number < 0 || number >= siblings.size()) {
            return graph;
        }
        List<Flow> wanted = new ArrayList<>(siblings);
        wanted.remove(wire.flow());
        wanted.add(number, wire.flow());
        return graph.withFlows(graph.flows().stream()
                .map(flow -> siblings.contains(flow) ? wanted.get(siblings.indexOf(flow)) : flow)
                .toList());
    }

    private static Stream<String> textsOf(GraphComponent box) {
        Stream<String> inside = box.graph() instanceof Subgraph.Embedded embedded
                ? embedded.graph().components().values().stream().flatMap(GraphEdits::textsOf)
                : box.graph() instanceof Subgraph.Linked linked ? Stream.of(linked.path()) : Stream.empty();
        Stream<Value> values = Stream.of(
                        box.parameters().values().stream(),
                        box.formats().values().stream(),
                        Stream.ofNullable(box.layout()),
                        Stream.ofNullable(box.phase()))
                .flatMap(Function.identity());
        return Stream.concat(values.map(Value::text), inside);
    }

    private static boolean mentions(String text, String parameter) {
        return Pattern.compile("\\$\\{?" + Pattern.quote(parameter) + "\\b")
                .matcher(text)
                .find();
    }
}
