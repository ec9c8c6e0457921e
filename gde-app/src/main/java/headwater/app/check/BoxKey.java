package headwater.app.check;

import headwater.graph.check.Problem;
import headwater.graph.component.Parameter;
import headwater.graph.component.Shape;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a box has beside its parameters and formats, which the inspector shows and edits as if it were a parameter. */
@SuppressWarnings("ImmutableEnumChecker") // A parameter is immutable.
public enum BoxKey {
    GRAPH(Parameter.text(Problem.GRAPH, "The graph inside: a file in mp/, or one that is embedded here.")),
    LAYOUT(Parameter.layout(
            Problem.LAYOUT,
            "How many copies run: serial, a number of partitions, a multifile directory, or one folder a line.")),
    PHASE(Parameter.integer(
            Problem.PHASE, 0, 9999, "Phases run in number order. By default it is the highest upstream."));

    private final Parameter parameter;

    BoxKey(Parameter parameter) {
        this.parameter = parameter;
    }

    /** A parameter of the same name, which a subgraph may declare or a file hold by mistake, comes first. */
    public static Optional<BoxKey> of(Setting setting, Shape shape, GraphComponent box) {
        return Stream.of(values())
                .filter(key -> key.parameter.name().equals(setting.name()))
                .filter(key ->
                        !setting.isFormat() && shape.parameter(setting.name()).isEmpty())
                .filter(key -> !box.parameters().containsKey(setting.name()))
                .findFirst();
    }

    public Parameter parameter() {
        return parameter;
    }

    /** An embedded graph has no value that can be shown as text. */
    @Nullable
    Value valueIn(GraphComponent box) {
        return switch (this) {
            case GRAPH -> box.graph() instanceof Subgraph.Linked linked ? Value.file(linked.path()) : null;
            case LAYOUT -> box.layout();
            case PHASE -> box.phase();
        };
    }

    public GraphComponent set(GraphComponent box, @Nullable Value value) {
        return switch (this) {
            case GRAPH -> box.withGraph(value == null ? null : new Subgraph.Linked(value.text()));
            case LAYOUT -> box.withLayout(value);
            case PHASE -> box.withPhase(value);
        };
    }
}
