package headwater.graph.resolved;

import headwater.dml.type.Type;
import headwater.graph.layout.FlowKind;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;

/**
 * A flow between ports that exist.
 *
 * @param from with the port's canonical name, such as {@code out0}
 * @param written as the graph file spells it, which is how events name it
 */
public record ResolvedFlow(Endpoint from, Endpoint to, Flow written, Type format, FlowKind kind) {}
