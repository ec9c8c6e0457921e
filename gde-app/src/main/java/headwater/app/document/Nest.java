package headwater.app.document;

import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Where an embedded subgraph lies: in a box of another graph. */
record Nest(GraphDocument outer, String label) {
    /** The graph in the box, if the box is still there and embeds one. */
    Optional<Graph> in(Graph graph) {
        GraphComponent box = graph.components().get(label);
        return box != null && box.graph() instanceof Subgraph.Embedded embedded
                ? Optional.of(embedded.graph())
                : Optional.empty();
    }

    void edit(Object topic, UnaryOperator<Graph> change) {
        outer.edit(
                List.of(label, topic),
                graph -> in(graph)
                        .map(inner ->
                                graph.update(label, box -> box.withGraph(new Subgraph.Embedded(change.apply(inner)))))
                        .orElse(graph));
    }

    /** What the labels inside start with, outside. */
    String prefix() {
        return label + "/";
    }

    /** The parameters in sight inside, near enough to find a file by. */
    Map<String, GraphParameter> parameters() {
        Map<String, GraphParameter> inSight = new HashMap<>(outer.checking().parametersInSight());
        in(outer.graph())
                .ifPresent(inner -> inner.parameters().forEach((name, declared) -> {
                    Value given = outer.graph().component(label).parameters().get(name);
                    if (given == null
                            || !inSight.containsKey(name)
                            || !given.text().contains("$" + name)) {
                        inSight.put(name, given == null ? declared : declared.withDefault(given));
                    }
                }));
        return inSight;
    }
}
