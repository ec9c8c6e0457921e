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

/** Which ports a flow that is being drawn from a pin may reach. */
record Wiring(Graph graph, Findings findings, Pin start) {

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
        return start.isConnected() && end.isConnected() && graph.flows().contains(flow)
                ? Optional.of("These ports are connected already.")
                : findings.objectionTo(flow, graph);
    }

    /** Whether the pin can take another flow at all. */
    boolean hasRoom() {
        return !start.isConnected() || start.port().flows() != Port.Flows.ONE;
    }
}
