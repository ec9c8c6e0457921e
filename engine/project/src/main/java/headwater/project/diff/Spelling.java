package headwater.project.diff;

import headwater.graph.component.Catalog;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Graph;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Gives a graph's ports and parameters their canonical names, since a file may leave off a number. */
final class Spelling {
    private final Graph graph;
    private final Catalog catalog;
    private final Map<String, Optional<Shape>> shapes = new HashMap<>();

    Spelling(Graph graph, Catalog catalog) {
        this.graph = graph;
        this.catalog = catalog;
    }

    String parameter(String label, String name) {
        return shape(label)
                .flatMap(shape -> shape.parameter(name))
                .map(Shape.Slot::name)
                .orElse(name);
    }

    String port(String label, String name) {
        return slot(label, name).map(Shape.Slot::name).orElse(name);
    }

    Endpoint of(Endpoint end) {
        return new Endpoint(end.component(), port(end.component(), end.port()));
    }

    /** How many flows a port takes. One that is not known, such as a subgraph's, may count them in order. */
    Port.Flows flows(Endpoint end) {
        return slot(end.component(), end.port())
                .map(slot -> slot.declared().flows())
                .orElse(Port.Flows.ORDERED);
    }

    private Optional<Shape.Slot<Port>> slot(String label, String port) {
        return shape(label).flatMap(shape -> shape.port(port));
    }

    private Optional<Shape> shape(String label) {
        return shapes.computeIfAbsent(
                label,
                same -> Optional.ofNullable(graph.components().get(label))
                        .filter(box -> box.graph() == null)
                        .flatMap(box -> catalog.find(box.type()).map(kind -> Shape.of(kind.declaration(), box))));
    }
}
