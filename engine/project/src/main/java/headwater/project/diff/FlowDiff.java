package headwater.project.diff;

import headwater.graph.component.Catalog;
import headwater.graph.component.Port;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The flows that were added, removed, rerouted or put in another order. */
final class FlowDiff {
    private final String prefix;
    private final List<Change> changes = new ArrayList<>();

    private FlowDiff(String prefix) {
        this.prefix = prefix;
    }

    /** @param before under the newer graph's labels */
    static List<Change> between(Graph before, Graph after, String prefix, Catalog catalog) {
        Spelling spelling = new Spelling(after, catalog);
        Map<Flow, Flow> old = byMeaning(before, new Spelling(before, catalog));
        Map<Flow, Flow> now = byMeaning(after, spelling);
        List<Flow> gone = new ArrayList<>(
                old.keySet().stream().filter(flow -> !now.containsKey(flow)).toList());
        List<Flow> come = new ArrayList<>(
                now.keySet().stream().filter(flow -> !old.containsKey(flow)).toList());
        FlowDiff diff = new FlowDiff(prefix);
        Map<Flow, Flow> successors = new HashMap<>();
        old.keySet().stream().filter(now::containsKey).forEach(flow -> successors.put(flow, flow));
        for (Function<Flow, Endpoint> keptEnd : List.<Function<Flow, Endpoint>>of(Flow::to, Flow::from)) {
            for (Flow flow : List.copyOf(gone)) {
                come.stream()
                        .filter(other -> keptEnd.apply(other).equals(keptEnd.apply(flow)))
                        .findFirst()
                        .ifPresent(other -> {
                            gone.remove(flow);
                            come.remove(other);
                            successors.put(flow, other);
                            diff.add(Change.Kind.CHANGED, "rerouted", old.get(flow), now.get(other));
                        });
            }
        }
        gone.forEach(flow -> diff.add(Change.Kind.REMOVED, "removed", old.get(flow), null));
        come.forEach(flow -> diff.add(Change.Kind.ADDED, "added", null, now.get(flow)));
        Map<Endpoint, List<Flow>> oldRanks = ranks(old.keySet().stream().filter(successors::containsKey), spelling);
        Map<Endpoint, List<Flow>> newRanks = ranks(now.keySet().stream(), spelling);
        oldRanks.forEach((port, flows) -> {
            List<Flow> ranked = newRanks.getOrDefault(port, List.of());
            List<Flow> expected =
                    flows.stream().map(successors::get).filter(ranked::contains).toList();
            List<Flow> kept = ranked.stream().filter(expected::contains).toList();
            IntStream.range(0, kept.size())
                    .filter(rank -> !kept.get(rank).equals(expected.get(rank)))
                    .mapToObj(kept::get)
                    .forEach(flow -> diff.add(
                            Change.Kind.CHANGED, "renumbered to " + ranked.indexOf(flow), null, now.get(flow)));
        });
        return diff.changes;
    }

    private static Map<Flow, Flow> byMeaning(Graph graph, Spelling spelling) {
        Map<Flow, Flow> flows = new LinkedHashMap<>();
        for (Flow flow : graph.flows()) {
            Flow meaning = flow.mapEnds(spelling::of);
            // A second flow between the same ports is another flow.
            while (flows.containsKey(meaning)) {
                meaning = meaning.mapEnds(end -> new Endpoint(end.component(), end.port() + "'"));
            }
            flows.put(meaning, flow);
        }
        return flows;
    }

    private static Map<Endpoint, List<Flow>> ranks(Stream<Flow> flows, Spelling spelling) {
        Map<Endpoint, List<Flow>> ranks = new LinkedHashMap<>();
        flows.forEach(flow -> Stream.of(flow.from(), flow.to())
                .filter(end -> spelling.flows(end) == Port.Flows.ORDERED)
                .forEach(end ->
                        ranks.computeIfAbsent(end, same -> new ArrayList<>()).add(flow)));
        return ranks;
    }

    private void add(Change.Kind kind, String what, @Nullable Flow before, @Nullable Flow after) {
        Flow old = inWhole(before);
        Flow now = inWhole(after);
        String flows = Stream.of(old, now)
                .filter(Objects::nonNull)
                .map(Flow::toString)
                .collect(Collectors.joining(" is now "));
        changes.add(new Change(kind, "", what, "flow " + what + ": " + flows, List.of(), old, now));
    }

    private @Nullable Flow inWhole(@Nullable Flow flow) {
        return flow == null ? null : flow.mapEnds(end -> new Endpoint(prefix + end.component(), end.port()));
    }
}
