package headwater.runtime.job;

import headwater.dml.codec.RecordLayout;
import headwater.dml.host.LookupSource;
import headwater.dml.host.RunHost;
import headwater.dml.type.Type;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.files.Outputs;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.SpillArea;
import headwater.runtime.operator.Inputs;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Participant;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.operator.Script;
import headwater.runtime.operator.Threshold;
import headwater.runtime.operator.Witness;
import headwater.runtime.schedule.Meeting;
import headwater.runtime.schedule.Node;
import java.io.Closeable;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One partition of a component, as its operator and its DML see the runtime. */
final class ComponentPlan<S> implements Plan, RunHost {
    final Node node;
    final RuleBook rules;

    private final PhaseRun phase;
    private final ResolvedGraph graph;
    private final ResolvedComponent<S> resolved;
    private final RunnableComponent<S> component;
    private final int partition;
    private final SpillArea spillArea;
    private long share;
    private Witness witness = Witness.NONE;

    ComponentPlan(PhaseRun phase, ResolvedComponent<S> resolved, int partition, Meeting meeting) {
        if (!(resolved.component() instanceof RunnableComponent<S> runnable)) {
            throw new JobFailure(resolved.label() + " is of a type that has no operator");
        }
        this.phase = phase;
        this.resolved = resolved;
        this.partition = partition;
        graph = phase.graph;
        component = runnable;
        rules = new RuleBook(this, graph.masker());
        spillArea = new SpillArea(phase.site.spillFolder(graph.workFolderOf(resolved, partition)));
        node = new Node(resolved.label(), partition, partitions(), meeting, spillArea, phase.services.evidence());
        node.readsInTurn = phase.site.fixesOrder();
        closeAtEnd(spillArea::close);
        for (Shape.Slot<Port> port : resolved.shape().ports().values()) {
            if (!port.declared().isInput()) {
                node.addOutput(port.name(), layout(port.name()).slots());
            }
        }
    }

    long memoryWanted() {
        return component.memoryWanted(resolved.settings());
    }

    boolean isBlocking() {
        return component.isBlocking(resolved.settings());
    }

    boolean servesLookup() {
        return component.servesLookup(resolved.settings());
    }

    void allot(long most) {
        share = Math.min(most, memoryWanted());
    }

    void serve() {
        component.serve(resolved.settings(), this, graph.phases().size() == 1);
    }

    void writeScript() {
        if (resolved.reporting() instanceof Witness.Maker maker) {
            witness = maker.newWitness(this);
            node.witness = witness;
        }
        component.plan(resolved.settings(), this);
        node.witness.planned();
        if (phase.rehearsal != null) {
            phase.rehearsal.follow(resolved.label(), node);
        }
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
        return phase.layout(Objects.requireNonNull(resolved.formats().get(port), port));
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
    public void readsOnly(String port, BitSet slots) {
        node.readsOnly(port, slots);
    }

    @Override
    public BitSet narrow(String port) {
        return node.narrow(port);
    }

    @Override
    public void countOmitted(String port, long bytes) {
        node.countOmitted(port, bytes);
    }

    @Override
    public @Nullable BitSet narrowed(String port) {
        return node.narrowed(port);
    }

    @Override
    public void tolerate(Threshold threshold) {
        node.tolerate(threshold);
    }

    @Override
    public Budget budget() {
        return new Budget(share, phase.services.options().cores());
    }

    @Override
    public SpillArea spillArea() {
        return spillArea;
    }

    @Override
    public BatchPool pool() {
        return phase.pool;
    }

    @Override
    public Outputs outputs() {
        return phase.services.requireChanges().outputs();
    }

    @Override
    public Inputs inputs() {
        return phase.services.inputs();
    }

    @Override
    public boolean isPreview() {
        return phase.services.changes() == null;
    }

    @Override
    public boolean skipsWrites() {
        return isPreview();
    }

    @Override
    public void uses(CheckedProgram program) {
        rules.add(program);
    }

    @Override
    public Participant participant() {
        return phase.services.requireChanges().participants().apply(Objects.requireNonNull(component.participant()));
    }

    @Override
    public RunHost host() {
        return this;
    }

    @Override
    public Witness witness() {
        return witness;
    }

    @Override
    public Output orderedOutput(String port) {
        return phase.execution.orderedOutput(node, port);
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
    public void tally(String what, long count) {
        node.tally(what, count);
    }

    @Override
    public void serveAsLookup(LookupSource source) {
        phase.lookups.put(resolved.label(), source);
    }

    @Override
    public LookupSource lookup(String label) {
        return Objects.requireNonNull(phase.lookups.get(label), label);
    }

    @Override
    public void readAside(Type format, Consumer<Plan> reader, Processor keeper) {
        SideRead.run(graph, phase.services.untapped(), format, reader, keeper, this);
    }

    @Override
    public void readShared(int part, Type format, Consumer<Plan> reader, Processor keeper) {
        phase.site.read(
                new Site.LookupPart(
                        resolved.label(),
                        part,
                        phase.layout(format).slots(),
                        pool(),
                        taker -> readAside(format, reader, taker)),
                keeper);
    }

    @Override
    public void closeAtEnd(Closeable resource) {
        phase.resources.add(resource);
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
        phase.execution.checkRunning();
        if (phase.rehearsal != null) {
            phase.rehearsal.poll();
        }
    }
}
