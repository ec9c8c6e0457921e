package headwater.runtime.job;

import headwater.dml.codec.RecordLayout;
import headwater.dml.host.LookupSource;
import headwater.dml.type.Type;
import headwater.graph.resolved.Phase;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.debug.Tap;
import headwater.runtime.memory.SpillArea;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.operator.Script;
import headwater.runtime.phase.PhaseFile;
import headwater.runtime.schedule.Execution;
import headwater.runtime.schedule.Link;
import headwater.runtime.schedule.Meeting;
import headwater.runtime.schedule.Node;
import headwater.runtime.schedule.RunningFlow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One phase of a graph, turned into nodes and links, while it runs. */
final class PhaseRun {
    private static final long PROGRESS_MILLIS = 100;
    private static final long STOP_MILLIS = 400;
    private static final String FILE_PORT = "records";

    final ResolvedGraph graph;
    final Services services;
    final Resources resources = new Resources();
    final Map<String, LookupSource> lookups = new HashMap<>();
    final BatchPool pool;
    final Execution execution;

    /** Set before the run, if it is one. */
    @Nullable
    Rehearsal rehearsal;

    private final int phase;
    private final List<Route> routes;
    private final Landings landings;
    private final MemoryPlan memory;
    private final IdentityHashMap<Type, RecordLayout> layouts = new IdentityHashMap<>();
    private final Map<String, List<Node>> running = new LinkedHashMap<>();
    private final Map<String, RunningFlow> counted = new HashMap<>();

    PhaseRun(ResolvedGraph graph, int phase, List<Route> routes, Landings landings, Services services) {
        this.graph = graph;
        this.phase = phase;
        this.landings = landings;
        this.services = services;
        this.routes = new ArrayList<>();
        int links = 0;
        for (Route route : routes) {
            if (route.from().phase() == phase || route.to().phase() == phase) {
                this.routes.add(route);
                links += route.pairings().size();
            }
        }
        memory = new MemoryPlan(services.options(), links);
        pool = new BatchPool(memory.batchBytes(), memory.spareBatches());
        execution = new Execution(services.options().cores(), pool, memory.queueCapacity());
    }

    /**
     * Returns whether all of it succeeded. Its outputs are then staged, and not yet published.
     *
     * @param tick called ten times a second on this thread
     */
    boolean run(Runnable tick) throws InterruptedException {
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

    /** Brings the counts of this phase's flows and components up to date. */
    void countInto(Counts counts, boolean ended) {
        counted.forEach((name, flow) -> counts.set(name, flow.count()));
        for (List<Node> partitions : running.values()) {
            counts.set(execution.progress(partitions, ended, graph.masker()::mask));
        }
    }

    synchronized RecordLayout layout(Type format) {
        return layouts.computeIfAbsent(format, RecordLayout::of);
    }

    Path workFolder(ResolvedComponent<?> component, int partition) {
        List<Path> folders = component.layout().folders();
        return folders.isEmpty() ? graph.workFolder() : folders.get(partition);
    }

    private void start() {
        List<List<ComponentPlan<?>>> plans = new ArrayList<>();
        Map<String, List<ComponentPlan<?>>> own = new LinkedHashMap<>();
        for (ResolvedComponent<?> component : graph.components()) {
            boolean isOwn = component.phase() == phase;
            if (isOwn || servesLookup(component)) {
                List<ComponentPlan<?>> partitions = new ArrayList<>();
                Meeting meeting = new Meeting(component.layout().partitions());
                while (partitions.size() < (isOwn ? component.layout().partitions() : 1)) {
                    partitions.add(new ComponentPlan<>(this, component, partitions.size(), meeting));
                }
                plans.add(partitions);
                if (isOwn) {
                    own.put(component.label(), partitions);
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
        List<BitSet> overlaps = Overlap.of(firsts, routes);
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

    /** An end that lies in another phase is stood in for by a node that reads or writes the link's file. */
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
        for (Route.Pairing pairing : route.pairings()) {
            Node source = sources == null ? fileReader(route, pairing, readers) : sources.get(pairing.source()).node;
            Node last = source;
            String port = sources == null ? FILE_PORT : route.flow().from().port();
            for (Tap tap : tapped) {
                Node node = standIn(route.from());
                node.addOutput(Tap.OUT, layout.slots());
                (last == source ? stretch : route.start(Link.Role.DATA))
                        .connect(last, port, node, Tap.IN, route.counted(pairing));
                Tap.Rules rules = targets == null
                        ? Tap.Rules.NONE
                        : (records, record) -> targets.get(pairing.target())
                                .rules
                                .trace(route.flow().to().port(), layout.type(), records, record);
                tap.plan(new Tap.Site(node.script(), layout, route.counted(pairing), source, execution, rules));
                (sources == null ? readers : taps).add(node);
                last = node;
                port = Tap.OUT;
            }
            Node target = targets == null ? standIn(route.from()) : targets.get(pairing.target()).node;
            flow.connect(
                    last,
                    port,
                    target,
                    targets == null ? FILE_PORT : route.flow().to().port(),
                    route.counted(pairing));
            if (targets == null) {
                writeFile(route, pairing, target.script());
                writers.add(target);
            }
        }
    }

    private Node fileReader(Route route, Route.Pairing pairing, List<Node> readers) {
        int slots = layout(route.flow().format()).slots();
        Node reader = standIn(route.to());
        reader.addOutput(FILE_PORT, slots);
        new PhaseFile(landings.find(route, pairing), slots, pool, resources::add).read(reader.script(), FILE_PORT);
        readers.add(reader);
        return reader;
    }

    private void writeFile(Route route, Route.Pairing pairing, Script script) {
        Services.Changes changes = services.changes();
        if (changes == null) {
            script.eachBatch(FILE_PORT, context -> batch -> {});
            return;
        }
        Path file = landings.add(route, pairing, workFolder(route.to(), pairing.target()));
        new PhaseFile(file, layout(route.flow().format()).slots(), pool, resources::add)
                .write(script, FILE_PORT, changes.transaction(), passesCheckpoint(route));
    }

    private boolean passesCheckpoint(Route route) {
        for (Phase passed :
                graph.phases().subList(route.from().phase(), route.to().phase())) {
            if (passed.endsInCheckpoint()) {
                return true;
            }
        }
        return false;
    }

    /** Its failures are blamed on the component at the link's other end. */
    private Node standIn(ResolvedComponent<?> blamed) {
        SpillArea spillArea = new SpillArea(graph.workFolder());
        resources.add(spillArea::close);
        return new Node(blamed.label(), 0, 1, new Meeting(1), spillArea, services.evidence());
    }
}
