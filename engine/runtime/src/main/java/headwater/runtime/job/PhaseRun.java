package headwater.runtime.job;

import static java.util.Objects.requireNonNull;

import headwater.dml.codec.RecordLayout;
import headwater.dml.host.LookupSource;
import headwater.dml.type.Type;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.debug.Tap;
import headwater.runtime.memory.SpillArea;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.phase.Frames;
import headwater.runtime.schedule.Execution;
import headwater.runtime.schedule.Link;
import headwater.runtime.schedule.Meeting;
import headwater.runtime.schedule.Node;
import headwater.runtime.schedule.RunningFlow;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.FlowCount;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One phase of a graph, or a {@link Site}'s part of it, turned into nodes and links, while it runs. */
public final class PhaseRun implements RunningPhase {
    private static final long PROGRESS_MILLIS = 100;
    private static final long STOP_MILLIS = 400;

    final ResolvedGraph graph;
    final Site site;
    final Services services;
    final Resources resources = new Resources();
    final Map<String, LookupSource> lookups = new HashMap<>();
    final BatchPool pool;
    final Execution execution;

    /** Set before the run, if it is one. */
    @Nullable
    Rehearsal rehearsal;

    private final List<Route> routes;

    private final IdentityHashMap<Route, List<Route.Pairing>> pairings = new IdentityHashMap<>();
    private final MemoryPlan memory;
    private final IdentityHashMap<Type, RecordLayout> layouts = new IdentityHashMap<>();
    private final Map<String, List<Node>> running = new LinkedHashMap<>();
    private final Map<String, RunningFlow> counted = new HashMap<>();

    /** The lookups that belong to other phases, and are read in this one if it searches them. */
    private final Map<String, Node> borrowed = new HashMap<>();

    public PhaseRun(ResolvedGraph graph, List<Route> routes, Site site, Services services) {
        this.graph = graph;
        this.site = site;
        this.services = services;
        this.routes = new ArrayList<>();
        int links = 0;
        for (Route route : routes) {
            if (site.runs(route.from()) || site.runs(route.to())) {
                this.routes.add(route);
                List<Route.Pairing> own = pairingsHere(route);
                pairings.put(route, own);
                links += own.size();
            }
        }
        memory = new MemoryPlan(services.options(), links);
        pool = new BatchPool(memory.batchBytes(), memory.spareBatches());
        execution = new Execution(services.options().cores(), pool, memory.queueCapacity());
    }

    @Override
    public boolean run(Runnable tick) throws InterruptedException {
        try {
            start();
            while (!execution.awaitEnd(PROGRESS_MILLIS)) {
                tick.run();
            }
            execution.stopAndWait(STOP_MILLIS);
            return execution.hasSucceeded();
        } finally {
            execution.cancel();
            resources.close();
        }
    }

    @Override
    public void countInto(Counts counts, boolean ended) {
        flowCounts().forEach(counts::set);
        progress(ended).forEach(counts::set);
        for (Map.Entry<String, Node> lookup : borrowed.entrySet()) {
            counts.setTallies(lookup.getKey(), lookup.getValue().tallies());
        }
    }

    @Override
    public void cancel() {
        execution.cancel();
    }

    @Override
    public @Nullable Failure failure() {
        return execution.failure();
    }

    /** Those of the flows that start here, by the names of their routes. */
    public Map<String, FlowCount> flowCounts() {
        Map<String, FlowCount> counts = new HashMap<>();
        counted.forEach((name, flow) -> counts.put(name, flow.count()));
        return counts;
    }

    public List<ComponentProgress> progress(boolean ended) {
        List<ComponentProgress> progress = new ArrayList<>();
        for (List<Node> partitions : running.values()) {
            progress.add(execution.progress(partitions, ended, graph.masker()::mask));
        }
        return progress;
    }

    /** In place of a run: has the site read each part of a lookup's file. */
    public void readLookup(ResolvedComponent<?> component) {
        try {
            ComponentPlan<?> plan = new ComponentPlan<>(this, component, 0, new Meeting(1));
            plan.allot(services.options().memoryBytes());
            plan.serve();
            var unused = plan.lookup(component.label()).search(plan);
        } finally {
            resources.close();
        }
    }

    synchronized RecordLayout layout(Type format) {
        return layouts.computeIfAbsent(format, RecordLayout::of);
    }

    private void start() {
        List<List<ComponentPlan<?>>> plans = new ArrayList<>();
        Map<String, List<ComponentPlan<?>>> own = new LinkedHashMap<>();
        for (ResolvedComponent<?> component : graph.components()) {
            boolean isOwn = site.runs(component);
            if (isOwn || servesLookup(component)) {
                List<ComponentPlan<?>> partitions = new ArrayList<>();
                Meeting meeting = new Meeting(component.layout().partitions());
                for (int partition = 0; partition < component.layout().partitions(); partition++) {
                    if (isOwn ? site.runsPartition(partition) : partition == 0) {
                        partitions.add(new ComponentPlan<>(this, component, partition, meeting));
                    }
                }
                plans.add(partitions);
                if (isOwn) {
                    own.put(component.label(), partitions);
                } else {
                    borrowed.put(component.label(), partitions.get(0).node);
                }
            }
        }
        allotMemory(plans);
        List<Node> nodes = new ArrayList<>();
        List<Node> writers = new ArrayList<>();
        Map<String, List<Node>> taps = new HashMap<>();
        for (Route route : routes) {
            connect(route, own, nodes, taps.computeIfAbsent(route.from().label(), label -> new ArrayList<>()), writers);
        }
        for (List<ComponentPlan<?>> partitions : plans) {
            if (partitions.get(0).servesLookup()) {
                partitions.get(0).serve();
            }
        }
        Map<String, List<Node>> started = new LinkedHashMap<>();
        own.forEach((label, partitions) -> {
            List<Node> copies = new ArrayList<>();
            for (ComponentPlan<?> plan : partitions) {
                plan.writeScript();
                copies.add(plan.node);
            }
            started.put(label, copies);
            nodes.addAll(copies);
            nodes.addAll(taps.getOrDefault(label, List.of()));
        });
        nodes.addAll(writers);
        execution.start(nodes);
        running.putAll(started);
    }

    private static <S> boolean servesLookup(ResolvedComponent<S> resolved) {
        return resolved.component() instanceof RunnableComponent<S> runnable
                && runnable.servesLookup(resolved.settings());
    }

    private void allotMemory(List<List<ComponentPlan<?>>> plans) {
        List<ComponentPlan<?>> firsts = new ArrayList<>();
        BitSet holders = new BitSet();
        for (List<ComponentPlan<?>> partitions : plans) {
            holders.set(firsts.size(), partitions.get(0).memoryWanted() > 0);
            firsts.add(partitions.get(0));
        }
        List<BitSet> overlaps = Overlap.of(firsts, routes, site);
        for (int index = holders.nextSetBit(0); index >= 0; index = holders.nextSetBit(index + 1)) {
            BitSet rivals = overlaps.get(index);
            rivals.and(holders);
            List<MemoryPlan.Want> wants = new ArrayList<>();
            for (int rival = rivals.nextSetBit(0); rival >= 0; rival = rivals.nextSetBit(rival + 1)) {
                wants.add(new MemoryPlan.Want(
                        firsts.get(rival).memoryWanted(), plans.get(rival).size()));
            }
            long share = memory.largestShare(wants);
            for (ComponentPlan<?> plan : plans.get(index)) {
                plan.allot(share);
            }
        }
    }

    /** The links of a flow that have an end here. */
    private List<Route.Pairing> pairingsHere(Route route) {
        boolean hasSource = site.runs(route.from());
        List<Route.Pairing> own = route.pairings();
        own.removeIf(pairing -> !site.runsPartition(hasSource ? pairing.source() : pairing.target()));
        return own;
    }

    /** Takes the plans of one component, whose partitions follow each other. */
    private static ComponentPlan<?> planOf(List<ComponentPlan<?>> plans, int partition) {
        return plans.get(partition - plans.get(0).partition());
    }

    /** An end that lies beyond the site is stood in for by a node whose script the site writes. */
    private void connect(
            Route route,
            Map<String, List<ComponentPlan<?>>> own,
            List<Node> readers,
            List<Node> taps,
            List<Node> writers) {
        List<ComponentPlan<?>> sources = own.get(route.from().label());
        List<ComponentPlan<?>> targets = own.get(route.to().label());
        // Across a phase break they stand in the later phase, which a resumed job still runs.
        List<Tap> tapped = targets == null && services.changes() != null
                ? List.of()
                : services.taps().apply(route);
        // The port's role belongs to the first stretch of a tapped flow, and the count to the last.
        RunningFlow stretch = route.start(sources == null ? Link.Role.DATA : route.role());
        RunningFlow flow = route.start(sources == null || !tapped.isEmpty() ? Link.Role.DATA : route.role());
        if (sources != null) {
            counted.put(route.name(), flow);
        }
        RecordLayout layout = layout(route.flow().format());
        for (Route.Pairing pairing : requireNonNull(pairings.get(route))) {
            Node source = sources == null ? newReader(route, pairing, readers) : planOf(sources, pairing.source()).node;
            Node last = source;
            String port = sources == null ? Site.PORT : route.flow().from().port();
            for (Tap tap : tapped) {
                Node node = standIn(route.from());
                node.addOutput(Tap.OUT, layout.slots());
                (last == source ? stretch : route.start(Link.Role.DATA))
                        .connect(last, port, node, Tap.IN, route.counted(pairing));
                Tap.Rules rules = targets == null
                        ? Tap.Rules.NONE
                        : (records, record) -> planOf(targets, pairing.target())
                                .rules
                                .trace(route.flow().to().port(), layout.type(), records, record);
                tap.plan(new Tap.Site(node.script(), layout, route.counted(pairing), source, execution, rules));
                (sources == null ? readers : taps).add(node);
                last = node;
                port = Tap.OUT;
            }
            Node target = targets == null ? standIn(route.from()) : planOf(targets, pairing.target()).node;
            flow.connect(
                    last,
                    port,
                    target,
                    targets == null ? Site.PORT : route.flow().to().port(),
                    route.counted(pairing));
            if (targets == null) {
                site.take(crossing(route, pairing, target));
                writers.add(target);
            }
        }
    }

    private Node newReader(Route route, Route.Pairing pairing, List<Node> readers) {
        Node reader = standIn(route.to());
        reader.addOutput(Site.PORT, layout(route.flow().format()).slots());
        site.bring(crossing(route, pairing, reader));
        readers.add(reader);
        return reader;
    }

    private Site.Crossing crossing(Route route, Route.Pairing pairing, Node standIn) {
        Frames frames = new Frames(layout(route.flow().format()).slots(), pool);
        return new Site.Crossing(route, pairing, standIn.script(), frames, resources::add);
    }

    /** Its failures are blamed on the component at the link's other end. */
    private Node standIn(ResolvedComponent<?> blamed) {
        SpillArea spillArea = new SpillArea(site.spillFolder(graph.workFolder()));
        resources.add(spillArea::close);
        return new Node(blamed.label(), 0, 1, new Meeting(1), spillArea, services.evidence());
    }
}
