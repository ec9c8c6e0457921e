package headwater.runtime.job;

import static java.util.Objects.requireNonNull;

import headwater.graph.model.Flow;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.FlowCount;
import headwater.runtime.tracking.RunEvent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The latest counts of every flow and component of a job, in whatever phase they are. */
public final class Counts {
    private final List<Route> routes;
    private final Map<String, FlowCount> flows = new HashMap<>();
    private final Map<String, ComponentProgress> components = new LinkedHashMap<>();

    Counts(ResolvedGraph graph, List<Route> routes) {
        this.routes = routes;
        for (Route route : routes) {
            set(route.name(), route.start(route.role()).count());
        }
        for (ResolvedComponent<?> component : graph.components()) {
            set(ComponentProgress.idle(component.label(), ComponentProgress.State.WAITING, null));
        }
    }

    public void set(String route, FlowCount count) {
        flows.put(route, count);
    }

    public void set(ComponentProgress progress) {
        components.put(progress.name(), progress);
    }

    /** Replaces those of the same names, for a component that works outside its own phase. */
    void setTallies(String component, Map<String, Long> tallies) {
        ComponentProgress known = requireNonNull(components.get(component));
        Map<String, Long> all = new TreeMap<>(known.tallies());
        all.putAll(tallies);
        set(new ComponentProgress(
                component,
                known.state(),
                known.recordsIn(),
                known.recordsOut(),
                known.rejects(),
                all,
                known.cpuSeconds(),
                known.spilledBytes(),
                known.fraction(),
                known.waitsFor(),
                known.partitions()));
    }

    /** Takes over what an earlier attempt counted in the phases that it finished. */
    void restore(RunEvent earlier, int finishedPhases) {
        Map<String, Deque<FlowCount>> byEnds = new HashMap<>();
        for (FlowCount count : earlier.flows()) {
            byEnds.computeIfAbsent(count.from() + "\n" + count.to(), ends -> new ArrayDeque<>())
                    .add(count);
        }
        for (Route route : routes) {
            Deque<FlowCount> alike = byEnds.get(route.flow().written().from() + "\n"
                    + route.flow().written().to());
            if (route.from().phase() < finishedPhases && alike != null && !alike.isEmpty()) {
                set(route.name(), alike.remove());
            }
        }
        for (ComponentProgress progress : earlier.components()) {
            if (progress.state() == ComponentProgress.State.DONE) {
                components.replace(progress.name(), progress);
            }
        }
    }

    /** Each flow, under every name that it has. */
    List<FlowCount> flows() {
        List<FlowCount> counts = new ArrayList<>();
        for (Route route : routes) {
            FlowCount own = requireNonNull(flows.get(route.name()));
            counts.add(own);
            for (Flow alias : route.flow().aliases()) {
                counts.add(new FlowCount(
                        alias.from().toString(),
                        alias.to().toString(),
                        own.records(),
                        own.bytes(),
                        own.partitions(),
                        own.partitionBytes()));
            }
        }
        return counts;
    }

    List<ComponentProgress> components() {
        return List.copyOf(components.values());
    }
}
