package headwater.project.diff;

import static java.util.Objects.requireNonNull;

import headwater.graph.component.Catalog;
import headwater.graph.component.Port;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.JobSettings;
import headwater.graph.model.Metadata;
import headwater.graph.model.Position;
import headwater.graph.model.Subgraph;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Brings together two sets of changes to one graph, where a merge of its lines would stop at changes that only lie close. */
public final class GraphMerge {
    private final Catalog catalog;
    private boolean hasConflict;

    private interface Merger<T> {
        T merge(T base, T ours, T theirs);
    }

    private GraphMerge(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Empty if the two have changed one thing in different ways, or one has removed what the other has changed. */
    public static Optional<Graph> of(Graph base, Graph ours, Graph theirs, Catalog catalog) {
        GraphMerge merge = new GraphMerge(catalog);
        Graph merged = merge.graph(base, ours, theirs);
        return merge.hasConflict ? Optional.empty() : Optional.of(merged);
    }

    private Graph graph(Graph base, Graph ours, Graph theirs) {
        Map<String, GraphComponent> components =
                map(base.components(), ours.components(), theirs.components(), this::box);
        Map<String, Position> canvas = new HashMap<>(theirs.canvas());
        // Where both have moved a box, either place will do.
        ours.canvas().forEach((label, place) -> {
            if (!place.equals(base.canvas().get(label)) || !canvas.containsKey(label)) {
                canvas.put(label, place);
            }
        });
        canvas.keySet().retainAll(components.keySet());
        Graph merged = new Graph(
                map(base.parameters(), ours.parameters(), theirs.parameters(), this::conflict),
                map(base.ports(), ours.ports(), theirs.ports(), this::conflict),
                components,
                requireNonNull(one(base.flows(), ours.flows(), theirs.flows(), this::inOrder)),
                canvas,
                list(base.notes(), ours.notes(), theirs.notes()),
                requireNonNull(one(base.job(), ours.job(), theirs.job(), this::job)),
                metadata(base.metadata(), ours.metadata(), theirs.metadata()));
        checkFlows(merged, ours, theirs);
        return merged;
    }

    private GraphComponent box(GraphComponent base, GraphComponent ours, GraphComponent theirs) {
        hasConflict |= !ours.type().equals(theirs.type());
        return new GraphComponent(
                ours.type(),
                map(base.parameters(), ours.parameters(), theirs.parameters(), this::conflict),
                map(base.formats(), ours.formats(), theirs.formats(), this::conflict),
                one(base.layout(), ours.layout(), theirs.layout(), this::conflict),
                one(base.graph(), ours.graph(), theirs.graph(), this::subgraph),
                one(base.phase(), ours.phase(), theirs.phase(), this::conflict),
                metadata(base.metadata(), ours.metadata(), theirs.metadata()));
    }

    private JobSettings job(JobSettings base, JobSettings ours, JobSettings theirs) {
        return new JobSettings(
                requireNonNull(one(base.checkpoints(), ours.checkpoints(), theirs.checkpoints(), this::conflict)),
                one(base.startScript(), ours.startScript(), theirs.startScript(), this::conflict),
                one(base.endScript(), ours.endScript(), theirs.endScript(), this::conflict));
    }

    private Metadata metadata(Metadata base, Metadata ours, Metadata theirs) {
        return new Metadata(
                requireNonNull(one(base.description(), ours.description(), theirs.description(), this::conflict)),
                requireNonNull(one(base.owner(), ours.owner(), theirs.owner(), this::conflict)),
                list(base.categories(), ours.categories(), theirs.categories()));
    }

    private Subgraph subgraph(Subgraph base, Subgraph ours, Subgraph theirs) {
        return base instanceof Subgraph.Embedded first
                        && ours instanceof Subgraph.Embedded second
                        && theirs instanceof Subgraph.Embedded third
                ? new Subgraph.Embedded(graph(first.graph(), second.graph(), third.graph()))
                : conflict(base, ours, theirs);
    }

    /** Order counts among flows, so neither side may have changed it, or have drawn one flow twice. */
    private List<Flow> inOrder(List<Flow> base, List<Flow> ours, List<Flow> theirs) {
        for (List<Flow> side : List.of(ours, theirs)) {
            hasConflict |= !among(side, base).equals(among(base, side))
                    || Set.copyOf(side).size() < side.size();
        }
        return list(base, ours, theirs);
    }

    /** A flow needs both its boxes, and two that each side knew nothing of can share only a port that takes any. */
    private void checkFlows(Graph merged, Graph ours, Graph theirs) {
        Spelling spelling = new Spelling(merged, catalog);
        Set<Endpoint> contested = endsOfOwnFlows(merged, theirs, spelling);
        contested.retainAll(endsOfOwnFlows(merged, ours, spelling));
        hasConflict |= contested.stream().anyMatch(end -> spelling.flows(end) != Port.Flows.SEVERAL)
                || Stream.concat(
                                merged.flows().stream().flatMap(flow -> Stream.of(flow.from(), flow.to())),
                                merged.ports().values().stream())
                        .anyMatch(end -> !merged.components().containsKey(end.component()));
    }

    private static Set<Endpoint> endsOfOwnFlows(Graph merged, Graph other, Spelling spelling) {
        Set<Flow> known = Set.copyOf(other.flows());
        return merged.flows().stream()
                .filter(flow -> !known.contains(flow))
                .flatMap(flow -> Stream.of(spelling.of(flow.from()), spelling.of(flow.to())))
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** Ours, without what they removed, and with what they added after whatever it follows there. */
    private static <T> List<T> list(List<T> base, List<T> ours, List<T> theirs) {
        List<T> merged = new ArrayList<>(ours);
        merged.removeIf(item -> base.contains(item) && !theirs.contains(item));
        int place = 0;
        for (T item : theirs) {
            if (!base.contains(item) && !merged.contains(item)) {
                merged.add(place, item);
            }
            place = Math.max(place, merged.indexOf(item) + 1);
        }
        return merged;
    }

    private static List<Flow> among(List<Flow> flows, List<Flow> others) {
        return flows.stream().filter(Set.copyOf(others)::contains).toList();
    }

    private <T> Map<String, T> map(Map<String, T> base, Map<String, T> ours, Map<String, T> theirs, Merger<T> both) {
        Map<String, T> merged = new HashMap<>();
        for (String key : GraphDiff.keysOf(ours, theirs)) {
            T value = one(base.get(key), ours.get(key), theirs.get(key), both);
            if (value != null) {
                merged.put(key, value);
            }
        }
        return merged;
    }

    private <T> @Nullable T one(@Nullable T base, @Nullable T ours, @Nullable T theirs, Merger<T> both) {
        if (Objects.equals(base, ours)) {
            return theirs;
        }
        if (Objects.equals(base, theirs) || Objects.equals(ours, theirs)) {
            return ours;
        }
        if (base == null || ours == null || theirs == null) {
            hasConflict = true;
            return ours;
        }
        return both.merge(base, ours, theirs);
    }

    @SuppressWarnings("unused") // It has the shape of a Merger.
    private <T> T conflict(T base, T ours, T theirs) {
        hasConflict = true;
        return ours;
    }
}
