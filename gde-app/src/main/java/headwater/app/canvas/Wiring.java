package headwater.app.canvas;

import headwater.app.check.Findings;
import headwater.app.diagram.Diagram;
import headwater.app.diagram.Pin;
import headwater.graph.component.Port;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which ports a flow that is being drawn from a pin may reach.
 *
 * @param replaced the flow whose other end is being moved, if one is
 */
record Wiring(
        Graph graph, Findings findings, Pin start, @Nullable Flow replaced) {

    /** The flow between a pin and a port of the opposite direction. */
    static Flow flowBetween(Pin pin, Endpoint other) {
        return pin.port().isInput() ? new Flow(other, pin.endpoint()) : new Flow(pin.endpoint(), other);
    }

    Set<Endpoint> legalEnds(Diagram diagram) {
        return diagram.boxes().values().stream()
                .flatMap(box -> box.face().pins().stream())
                .filter(pin -> objection(pin).isEmpty())
                .map(Pin::endpoint)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    Optional<String> objection(Pin end) {
        if (end.port().isInput() == start.port().isInput()) {
            return Optional.of(
                    end.port().isInput()
                            ? "Both ports are inputs. A flow starts at an output."
                            : "Both ports are outputs. A flow ends at an input.");
        }
        Flow flow = flowBetween(start, end.endpoint());
        if (replaced != null) {
            // The check still counts the flow that is being moved, so it would object to any other.
            boolean isFull = end.isConnected() && end.port().flows() == Port.Flows.ONE;
            return flow.equals(replaced)
                    ? Optional.empty()
                    : isFull || graph.flows().contains(flow)
                            ? Optional.of("That port has a flow already.")
                            : flow.from().component().equals(flow.to().component())
                                    ? Optional.of("A box cannot feed itself.")
                                    : Optional.empty();
        }
        return start.isConnected() && end.isConnected() && graph.flows().contains(flow)
                ? Optional.of("These ports are connected already.")
                : findings.objectionTo(flow, graph);
    }

    /** The graph with the flow ending at a port. One that is moved keeps its rank. */
    Graph endingAt(Endpoint end, Graph edited) {
        return replaced == null
                ? edited.connectBeside(flowBetween(start, end))
                : edited.reconnect(replaced, flowBetween(start, end));
    }

    /** Whether the pin can take another flow at all. */
    boolean hasRoom() {
        return replaced == null && (!start.isConnected() || start.port().flows() != Port.Flows.ONE);
    }
}
