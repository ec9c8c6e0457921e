package headwater.runtime.job;

import headwater.dml.codec.RecordLayout;
import headwater.dml.host.LookupSource;
import headwater.dml.host.RunHost;
import headwater.dml.type.Type;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.layout.FlowKind;
import headwater.graph.model.Endpoint;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedFlow;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.files.StagedOutputs;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.SpillArea;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.operator.Script;
import headwater.runtime.operator.Threshold;
import headwater.runtime.operator.Witness;
import headwater.runtime.schedule.Execution;
import headwater.runtime.schedule.Link;
import headwater.runtime.schedule.Meeting;
import headwater.runtime.schedule.Node;
import headwater.runtime.schedule.RunningFlow;
import java.io.Closeable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Turns a resolved graph into nodes and links, and has each component write its script. */
final class Planner {
    final Execution execution;

    private final ResolvedGraph graph;
    private final JobOptions options;
    private final int cores;
    private final Resources resources;
    private final MemoryPlan memory;
    private final BatchPool pool;
    private final IdentityHashMap<Type, RecordLayout> layouts = new IdentityHashMap<>();
    private final Map<String, List<Node>> nodes = new LinkedHashMap<>();
    private final Map<String, ResolvedComponent<?>> components = new HashMap<>();
    private final Map<String, LookupSource> lookups = new HashMap<>();
    private long largestShare;

    Planner(ResolvedGraph graph, JobOptions options, Resources resources) {
        this.graph = graph;
        this.options = options;
        this.resources = resources;
        cores = options.cores();
        for (ResolvedComponent<?> component : graph.components()) {
            components.put(component.label(), component);
        }
        memory = new MemoryPlan(options, links());
        pool = new BatchPool(memory.batchBytes(), memory.spareBatches());
        execution = new Execution(cores, pool, memory.queueCapacity());
    }

    void start() {
        List<ComponentPlan<?>> plans = new ArrayList<>();
        for (ResolvedComponent<?> component : graph.components()) {
            List<Node> partitions = new ArrayList<>();
            Meeting meeting = new Meeting(component.layout().partitions());
            while (partitions.size() < component.layout().partitions()) {
                ComponentPlan<?> plan = new ComponentPlan<>(component, partitions.size(), meeting);
                plans.add(plan);
                partitions.add(plan.node);
            }
            nodes.put(component.label(), partitions);
        }
        long[] wanted = new long[plans.size()];
        for (int index = 0; index < wanted.length; index++) {
            wanted[index] = plans.get(index).memoryWanted();
        }
        largestShare = memory.largestShare(wanted);
        List<RunningFlow> flows = new ArrayList<>();
        for (ResolvedFlow flow : graph.flows()) {
            flows.add(new RunningFlow(
                    end(flow.from(), flow.written().from()),
                    end(flow.to(), flow.written().to()),
                    role(flow.from()),
                    flow.kind() == FlowKind.STRAIGHT,
                    flow.aliases()));
        }
        for (ComponentPlan<?> plan : plans) {
            plan.writeScript();
        }
        execution.start(List.copyOf(nodes.values()), flows);
    }

    private int links() {
        int links = 0;
        for (ResolvedFlow flow : graph.flows()) {
            int targets = flow.kind() == FlowKind.STRAIGHT
                    ? 1
                    : component(flow.to()).layout().partitions();
            links += component(flow.from()).layout().partitions() * targets;
        }
        return links;
    }

    private RunningFlow.End end(Endpoint endpoint, Endpoint written) {
        return new RunningFlow.End(
                Objects.requireNonNull(nodes.get(endpoint.component())), endpoint.port(), written.toString());
    }

    private Link.Role role(Endpoint from) {
        Shape shape = component(from).shape();
        Port port = shape.port(from.port()).orElseThrow().declared();
        return switch (port.name()) {
            case "reject" -> Link.Role.REJECTS;
            case "error", "log" -> Link.Role.MESSAGES;
            default -> shape.declaration().partitionsOn(port) ? Link.Role.SHARE : Link.Role.DATA;
        };
    }

    private ResolvedComponent<?> component(Endpoint endpoint) {
        return Objects.requireNonNull(components.get(endpoint.component()));
    }

    private final class ComponentPlan<S> implements Plan, RunHost {
        private final ResolvedComponent<S> resolved;
        private final RunnableComponent<S> component;
        private final int partition;
        private final SpillArea spillArea;
        private final Node node;

        ComponentPlan(ResolvedComponent<S> resolved, int partition, Meeting meeting) {
            if (!(resolved.component() instanceof RunnableComponent<S> runnable)) {
                throw new JobFailure(resolved.label() + " is of a type that has no operator");
            }
            this.resolved = resolved;
            component = runnable;
            this.partition = partition;
            List<Path> folders = resolved.layout().folders();
            spillArea = new SpillArea(folders.isEmpty() ? graph.workFolder() : folders.get(partition));
            node = new Node(resolved.label(), partition, partitions(), meeting, spillArea);
            resources.add(spillArea::close);
            for (Shape.Slot<Port> port : resolved.shape().ports().values()) {
                if (!port.declared().isInput()) {
                    node.addOutput(port.name(), layout(port.name()).slots());
                }
            }
        }

        long memoryWanted() {
            return component.memoryWanted(resolved.settings());
        }

        void writeScript() {
            if (resolved.reporting() instanceof Witness.Maker maker) {
                node.witness = maker.newWitness(this);
            }
            component.plan(resolved.settings(), this);
            node.witness.planned();
        }

        @Override
        public Script script() {
            return node.script();
        }

        @Override
        public int partition() {
            return partition;
        }

        @Override
        public int partitions() {
            return resolved.layout().partitions();
        }

        @Override
        public RecordLayout layout(String port) {
            synchronized (layouts) {
                return layouts.computeIfAbsent(
                        Objects.requireNonNull(resolved.formats().get(port), port), RecordLayout::of);
            }
        }

        @Override
        public int flows(String port) {
            return node.flows(port);
        }

        @Override
        public void balance(String port) {
            node.balance(port);
        }

        @Override
        public void tolerate(Threshold threshold) {
            node.tolerate(threshold);
        }

        @Override
        public Budget budget() {
            return new Budget(Math.min(largestShare, memoryWanted()), cores);
        }

        @Override
        public SpillArea spillArea() {
            return spillArea;
        }

        @Override
        public BatchPool pool() {
            return pool;
        }

        @Override
        public StagedOutputs outputs() {
            return resources.outputs;
        }

        @Override
        public RunHost host() {
            return this;
        }

        @Override
        public Witness witness() {
            return node.witness;
        }

        @Override
        public Output orderedOutput(String port) {
            return execution.orderedOutput(node, port);
        }

        @Override
        public String mask(String text) {
            return graph.masker().mask(text);
        }

        @Override
        public void log(String type, String text) {
            node.log(type, text);
        }

        @Override
        public void goFirst() {
            node.goFirst();
        }

        @Override
        public void serveAsLookup(LookupSource source) {
            lookups.putIfAbsent(resolved.label(), source);
        }

        @Override
        public LookupSource lookup(String label) {
            return Objects.requireNonNull(lookups.get(label), label);
        }

        @Override
        public void readAside(Type format, Consumer<Plan> reader, Processor keeper) {
            SideRead.run(graph, options, format, reader, keeper, this);
        }

        @Override
        public void closeAtEnd(Closeable resource) {
            resources.add(resource);
        }

        @Override
        public String nameOf(Path file) {
            Path root = graph.sandbox().root();
            return (file.startsWith(root) ? root.relativize(file) : file).toString();
        }

        @Override
        public boolean mayWrite() {
            return true;
        }

        @Override
        public String componentName() {
            return resolved.label();
        }

        @Override
        public void poll() {
            execution.checkRunning();
        }
    }
}
