package headwater.graph.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One box of a graph. Its label is its key in {@link Graph#components()}.
 *
 * @param type the declared type, such as {@code sort}; it need not be a known one
 * @param formats the record formats set on this component, by port
 * @param layout null where it is left to propagation
 * @param graph what a subgraph holds
 * @param phase null where it is the highest phase upstream
 */
public record GraphComponent(
        String type,
        Map<String, Value> parameters,
        Map<String, Value> formats,
        @Nullable Value layout,
        @Nullable Subgraph graph,
        @Nullable Value phase,
        Metadata metadata) {

    public GraphComponent {
        parameters = SortedMaps.copyOf(parameters);
        formats = SortedMaps.copyOf(formats);
    }

    /** With no metadata. */
    public GraphComponent(
            String type,
            Map<String, Value> parameters,
            Map<String, Value> formats,
            @Nullable Value layout,
            @Nullable Subgraph graph,
            @Nullable Value phase) {
        this(type, parameters, formats, layout, graph, phase, Metadata.NONE);
    }

    public static GraphComponent of(String type) {
        return new GraphComponent(type, Map.of(), Map.of(), null, null, null);
    }

    /** Sets a parameter; null returns it to its default. */
    public GraphComponent withParameter(String name, @Nullable Value value) {
        return new GraphComponent(
                type, SortedMaps.with(parameters, name, value), formats, layout, graph, phase, metadata);
    }

    /** Sets a port's format; null leaves it to propagation. */
    public GraphComponent withFormat(String port, @Nullable Value format) {
        return new GraphComponent(
                type, parameters, SortedMaps.with(formats, port, format), layout, graph, phase, metadata);
    }

    /** Sets the layout; null leaves it to propagation. */
    public GraphComponent withLayout(@Nullable Value newLayout) {
        return new GraphComponent(type, parameters, formats, newLayout, graph, phase, metadata);
    }

    public GraphComponent withGraph(@Nullable Subgraph newGraph) {
        return new GraphComponent(type, parameters, formats, layout, newGraph, phase, metadata);
    }

    /** Sets the phase; null leaves it to follow those upstream. */
    public GraphComponent withPhase(@Nullable Value newPhase) {
        return new GraphComponent(type, parameters, formats, layout, graph, newPhase, metadata);
    }

    public GraphComponent withMetadata(Metadata newMetadata) {
        return new GraphComponent(type, parameters, formats, layout, graph, phase, newMetadata);
    }
}
