package headwater.project.diff;

import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Position;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Tells a box that was renamed from one that was removed while another was added. */
final class Renames {
    private Renames() {}

    /** The new label for each old one. Two boxes of a type are one if they agree in two of settings, place and flows. */
    static Map<String, String> between(Graph before, Graph after) {
        Map<String, Set<Flow>> oldFlows = flowsOfStrangers(before, after);
        Map<String, Set<Flow>> newFlows = flowsOfStrangers(after, before);
        Map<String, String> renames = new TreeMap<>();
        for (int needed = 3; needed >= 2; needed--) {
            for (Map.Entry<String, Set<Flow>> old : oldFlows.entrySet()) {
                GraphComponent box = before.component(old.getKey());
                Position place = before.canvas().get(old.getKey());
                for (Map.Entry<String, Set<Flow>> now : newFlows.entrySet()) {
                    GraphComponent other = after.component(now.getKey());
                    int agreed = (box.equals(other) ? 1 : 0)
                            + (place != null && place.equals(after.canvas().get(now.getKey())) ? 1 : 0)
                            + (!old.getValue().isEmpty() && old.getValue().equals(now.getValue()) ? 1 : 0);
                    if (agreed >= needed && box.type().equals(other.type()) && !renames.containsKey(old.getKey())) {
                        renames.put(old.getKey(), now.getKey());
                        newFlows.remove(now.getKey());
                        break;
                    }
                }
            }
        }
        return renames;
    }

    /** For each box that the other graph lacks, its flows, in which no such box has a label. */
    private static Map<String, Set<Flow>> flowsOfStrangers(Graph graph, Graph other) {
        Map<String, Set<Flow>> flows = new TreeMap<>();
        graph.components().keySet().stream()
                .filter(label -> !other.components().containsKey(label))
                .forEach(label -> flows.put(label, new HashSet<>()));
        for (Flow flow : graph.flows()) {
            Flow nameless =
                    flow.mapEnds(end -> flows.containsKey(end.component()) ? new Endpoint("", end.port()) : end);
            Stream.of(flow.from(), flow.to())
                    .map(end -> flows.get(end.component()))
                    .filter(Objects::nonNull)
                    .forEach(own -> own.add(nameless));
        }
        return flows;
    }
}
