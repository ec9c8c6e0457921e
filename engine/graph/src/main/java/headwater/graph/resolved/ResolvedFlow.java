package headwater.graph.resolved;

import headwater.dml.type.Type;
import headwater.graph.layout.FlowKind;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import java.util.List;

/**
 * A flow between ports that exist.
 *
 * @param from with the port's canonical name, such as {@code out0}
 * @param written as the graph file spells it, which is how events name it
 * @param aliases the other flows as written that it stands for, where a disabled component has joined them
 */
public record ResolvedFlow(Endpoint from, Endpoint to, Flow written, List<Flow> aliases, Type format, FlowKind kind) {}
