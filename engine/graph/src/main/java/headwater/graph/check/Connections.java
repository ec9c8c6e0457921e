package headwater.graph.check;

import headwater.graph.component.Port;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rules for one flow, which hold both for a graph's flows and for one that is being drawn. */
final class Connections {
    private Connections() {}

    /** What is wrong with a port as one end of a flow, given how many flows it has already. */
    static @Nullable String objection(Endpoint end, Port port, boolean isTarget, int flows) {
        if (port.flows() == Port.Flows.NONE) {
            return end + " only holds a record format, and takes no flow";
        }
        if (port.isInput() != isTarget) {
            return end
                    + (isTarget
                            ? " is an output, so no flow can end there"
                            : " is an input, so no flow can start there");
        }
        if (port.flows() == Port.Flows.ONE && flows > 0) {
            return end + " takes only one flow; use "
                    + (isTarget ? "a Gather to combine flows" : "a Replicate to copy it");
        }
        return null;
    }

    /** Differing formats are no objection here: the user may be about to change one. */
    static @Nullable String objection(CheckResult result, Flow flow) {
        String objection = objection(result, flow.from(), false);
        if (objection == null) {
            objection = objection(result, flow.to(), true);
        }
        if (objection == null
                && reaches(
                        result.graph().flows(),
                        flow.to().component(),
                        flow.from().component())) {
            objection = "this flow would form a cycle";
        }
        return objection;
    }

    private static @Nullable String objection(CheckResult result, Endpoint end, boolean isTarget) {
        CheckedComponent component = result.components().get(end.component());
        CheckedPort port = component == null ? null : component.port(end.port()).orElse(null);
        return port == null
                ? "there is no port " + end
                : objection(end, port.declared(), isTarget, port.flows().size());
    }

    private static boolean reaches(List<Flow> flows, String start, String goal) {
        Map<String, List<String>> unvisited = new HashMap<>();
        for (Flow flow : flows) {
            unvisited
                    .computeIfAbsent(flow.from().component(), label -> new ArrayList<>())
                    .add(flow.to().component());
        }
        Deque<String> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            String label = pending.pop();
            if (label.equals(goal)) {
                return true;
            }
            List<String> next = unvisited.remove(label);
            pending.addAll(next == null ? List.of() : next);
        }
        return false;
    }
}
