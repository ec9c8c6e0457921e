package headwater.runtime.job;

import static java.util.Objects.requireNonNull;

import headwater.graph.component.Port;
import headwater.graph.layout.FlowKind;
import headwater.graph.resolved.Phase;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedFlow;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.schedule.Link;
import headwater.runtime.schedule.RunningFlow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A flow with the components at its ends.
 *
 * @param name the same in every attempt of a job, and for no other flow
 */
public record Route(String name, ResolvedFlow flow, ResolvedComponent<?> from, ResolvedComponent<?> to) {
    /** One link: the partition that it leaves, and the one that it reaches. */
    public record Pairing(int source, int target) {}

    public static List<Route> of(ResolvedGraph graph) {
        Map<String, ResolvedComponent<?>> components = new HashMap<>();
        for (ResolvedComponent<?> component : graph.components()) {
            components.put(component.label(), component);
        }
        Map<String, Integer> met = new HashMap<>();
        List<Route> routes = new ArrayList<>();
        for (ResolvedFlow flow : graph.flows()) {
            String name = flow.from() + " -> " + flow.to();
            int count = met.getOrDefault(name, 0) + 1;
            met.put(name, count);
            routes.add(new Route(
                    count == 1 ? name : name + " (" + count + ")",
                    flow,
                    requireNonNull(components.get(flow.from().component())),
                    requireNonNull(components.get(flow.to().component()))));
        }
        return routes;
    }

    /** In the order in which ordered ports count them. */
    public List<Pairing> pairings() {
        List<Pairing> pairings = new ArrayList<>();
        for (int source = 0; source < from.layout().partitions(); source++) {
            boolean isStraight = flow.kind() == FlowKind.STRAIGHT;
            for (int target = isStraight ? source : 0;
                    target < (isStraight ? source + 1 : to.layout().partitions());
                    target++) {
                pairings.add(new Pairing(source, target));
            }
        }
        return pairings;
    }

    /** Records count under the partition that they reach or, if they all reach one, the one that they left. */
    int counted(Pairing pairing) {
        return to.layout().isSerial() ? pairing.source() : pairing.target();
    }

    RunningFlow start(Link.Role role) {
        int partitions = (to.layout().isSerial() ? from : to).layout().partitions();
        return new RunningFlow(
                flow.written().from().toString(), flow.written().to().toString(), role, partitions);
    }

    Link.Role role() {
        Port port = from.shape().port(flow.from().port()).orElseThrow().declared();
        return switch (port.name()) {
            case "reject" -> Link.Role.REJECTS;
            case "error", "log" -> Link.Role.MESSAGES;
            default -> from.shape().declaration().partitionsOn(port) ? Link.Role.SHARE : Link.Role.DATA;
        };
    }

    /** Whether its records must outlast this process, as a checkpoint lies between its ends. */
    public boolean passesCheckpoint(ResolvedGraph graph) {
        for (Phase passed : graph.phases().subList(from.phase(), to.phase())) {
            if (passed.endsInCheckpoint()) {
                return true;
            }
        }
        return false;
    }

    /** Whether its records wait in files once that phase has ended. */
    boolean crossesEndOf(int phase) {
        return from.phase() <= phase && phase < to.phase();
    }

    public String nameOf(Pairing pairing) {
        return name + " " + pairing.source() + " " + pairing.target();
    }
}
