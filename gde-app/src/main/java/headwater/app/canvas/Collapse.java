package headwater.app.canvas;

import headwater.app.check.Setting;
import headwater.app.check.Spot;
import headwater.app.diagram.Areas;
import headwater.app.diagram.Pin;
import headwater.app.diagram.Wire;
import headwater.app.document.GraphDocument;
import headwater.graph.check.CheckedComponent;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.JobSettings;
import headwater.graph.model.Position;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Point2D;

/** Moves some boxes into a new embedded subgraph, in a way that changes no result. */
public final class Collapse {
    private final GraphDocument document;
    private final Set<String> labels;

    /** The name of the new box's port for each port inside that has a flow across its edge. */
    private final Map<Endpoint, String> portNames = new LinkedHashMap<>();

    private Collapse(GraphDocument document) {
        this.document = document;
        labels = document.selection().get().components();
    }

    /** Collapses the selection, or tells why it cannot be. */
    public static void selectionOf(GraphDocument document) {
        Collapse collapse = new Collapse(document);
        Optional<String> objection = collapse.objection();
        if (objection.isPresent()) {
            document.services().dialogs().tell("These boxes cannot become a subgraph", objection.get());
            return;
        }
        String label = document.graph().remove(collapse.labels).freeLabel("Subgraph");
        document.edit(graph -> collapse.apply(graph, label));
        document.reveal(Spot.of(label));
    }

    private Optional<String> objection() {
        List<CheckedComponent> checked = labels.stream()
                .flatMap(label -> document.findings().get().component(label).stream())
                .toList();
        if (checked.stream().map(CheckedComponent::phase).distinct().count() > 1) {
            return Optional.of("They are in different phases. Select boxes of one phase.");
        }
        for (String label : labels) {
            if (document.shape(label).declaration().isDataset()
                    && document.valueOf(Setting.parameter(label, "key")) != null) {
                return Optional.of(
                        "Transforms know the lookup " + label + " by its label, which would change. Leave it outside.");
            }
        }
        // The flows inside a subgraph count before those that cross its edge.
        Set<Endpoint> crossed = new HashSet<>();
        for (Wire wire : document.diagram().get().wires().values()) {
            for (Pin end : List.of(wire.from(), wire.to())) {
                if (isInside(wire.flow().from()) != isInside(wire.flow().to())) {
                    crossed.add(end.endpoint());
                } else if (isInside(end.endpoint())
                        && end.port().flows() == Port.Flows.ORDERED
                        && crossed.contains(end.endpoint())) {
                    return Optional.of("The order of the flows on " + end.endpoint()
                            + " would change. Select all that it is joined to, or none.");
                }
            }
        }
        return Optional.empty();
    }

    private Graph apply(Graph graph, String label) {
        portNames.clear();
        Set<String> others = new HashSet<>(graph.components().keySet());
        others.removeAll(labels);
        Graph inner = graph.remove(others);
        List<Flow> flows = graph.flows().stream()
                .filter(flow -> !(isInside(flow.from()) && isInside(flow.to())))
                .map(flow -> flow.mapEnds(end -> outside(end, label)))
                .toList();
        Map<String, Endpoint> outerPorts = new HashMap<>(graph.ports());
        outerPorts.replaceAll((name, end) -> outside(end, label));
        Map<String, Endpoint> innerPorts = new HashMap<>();
        portNames.forEach((end, name) -> innerPorts.put(name, end));
        Map<String, GraphComponent> components = new HashMap<>(inner.components());
        Value phase = components.values().stream()
                .map(GraphComponent::phase)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        components.replaceAll((name, box) -> box.withPhase(null));
        GraphComponent holder = GraphComponent.of(Subgraph.TYPE)
                .withPhase(phase)
                .withGraph(new Subgraph.Embedded(new Graph(
                        Map.of(), innerPorts, components, inner.flows(), inner.canvas(), List.of(), JobSettings.NONE)));
        Position place = inner.canvas().isEmpty()
                ? new Position(0, 0)
                : Areas.snapped(Areas.centre(Areas.around(inner.canvas().values().stream()
                        .map(corner -> new Point2D(corner.x(), corner.y()))
                        .toList())));
        return graph.remove(labels).add(label, holder, place).withFlows(flows).withPorts(outerPorts);
    }

    private Endpoint outside(Endpoint end, String label) {
        if (!isInside(end)) {
            return end;
        }
        Optional<Shape.Slot<Port>> slot = document.shape(end.component()).port(end.port());
        Endpoint canonical =
                new Endpoint(end.component(), slot.map(Shape.Slot::name).orElse(end.port()));
        if (!portNames.containsKey(canonical)) {
            String stem = slot.map(port -> port.declared().name()).orElse(end.port());
            String name = stem;
            for (int number = 2; portNames.containsValue(name); number++) {
                name = stem + "_" + number;
            }
            portNames.put(canonical, name);
        }
        return new Endpoint(label, portNames.getOrDefault(canonical, ""));
    }

    private boolean isInside(Endpoint end) {
        return labels.contains(end.component());
    }
}
