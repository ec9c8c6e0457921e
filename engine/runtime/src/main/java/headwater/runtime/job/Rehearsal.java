package headwater.runtime.job;

import static java.util.Objects.requireNonNull;

import headwater.dml.bytes.Frugality;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Type;
import headwater.dml.value.DmlException;
import headwater.graph.check.Trial;
import headwater.graph.component.Category;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.layout.FlowKind;
import headwater.graph.layout.Layout;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.parameters.Masker;
import headwater.graph.resolved.Phase;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedFlow;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.operator.Threshold;
import headwater.runtime.operator.Witness;
import headwater.runtime.schedule.Node;
import headwater.runtime.tracking.Evidence;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.Rejection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one component by itself, in one partition, on records that are in memory, and notes what becomes of them. Like
 * a {@link Preview} it changes nothing. It tolerates any number of rejects, and cuts off DML that does not end.
 */
public final class Rehearsal {
    /** DML polls about once in a thousand loop passes or calls. */
    private static final int POLLS_FOR_ONE_RECORD = 1000;

    private static final long MOST_NANOSECONDS = TimeUnit.SECONDS.toNanos(5);
    private static final int MOST_OUTCOMES = 5000;
    private static final int MOST_BYTES = 16 << 20;
    private static final JobOptions OPTIONS = new JobOptions(1, 64 << 20);
    private static final Set<String> REPORTING_PORTS = Set.of("reject", "error", "log");

    private final String label;
    private final PhaseRun run;
    private final Masker masker;
    private final List<Outcome> outcomes = new ArrayList<>();
    private final Map<String, RecordBuffer> outputs = new HashMap<>();
    private final AtomicInteger polls = new AtomicInteger();
    private final long started = System.nanoTime();
    private int received;
    private long bytes;
    private boolean isCutShort;

    /**
     * A record that left by a port, or a reject.
     *
     * @param received how many input records the component had taken by then
     * @param record its position among the port's
     */
    public record Outcome(
            int received, String port, int record, @Nullable Rejection rejection) {}

    /**
     * All that happened, in order.
     *
     * @param outputs by port
     * @param failure what would have failed the job
     * @param isCutShort whether it was stopped because it had given enough
     */
    public record Result(
            List<Outcome> outcomes,
            Map<String, RecordBuffer> outputs,
            int received,
            @Nullable Failure failure,
            boolean isCutShort) {}

    /**
     * For a trial whose component checked.
     *
     * @param inputs by port
     */
    public Rehearsal(Trial trial, Map<String, RecordBuffer> inputs) {
        ResolvedComponent<?> component = requireNonNull(trial.component());
        label = component.label();
        masker = trial.masker();
        List<ResolvedComponent<?>> components = new ArrayList<>(List.of(serial(component)));
        List<ResolvedFlow> flows = new ArrayList<>();
        for (Shape.Slot<Port> slot : component.shape().ports().values()) {
            Port port = slot.declared();
            Type format = component.formats().get(slot.name());
            RecordBuffer records = inputs.get(slot.name());
            Endpoint own = new Endpoint(label, slot.name());
            Endpoint other = new Endpoint(own + "/", "records");
            if (format != null && records != null) {
                components.add(
                        0,
                        SideRead.component(
                                other.component(),
                                plan -> feed(records, plan),
                                Map.of(other.port(), format),
                                Port.output(other.port(), "")));
                flows.add(new ResolvedFlow(other, own, new Flow(other, own), List.of(), format, FlowKind.STRAIGHT));
            } else if (format != null && !port.isInput() && !REPORTING_PORTS.contains(port.name())) {
                components.add(SideRead.component(
                        other.component(),
                        plan -> plan.script().eachBatch(other.port(), context -> batch -> {}),
                        Map.of(other.port(), format),
                        Port.input(other.port(), "")));
                flows.add(new ResolvedFlow(own, other, new Flow(own, other), List.of(), format, FlowKind.STRAIGHT));
                outputs.put(
                        slot.name(), new RecordBuffer(RecordLayout.of(format).slots(), 0));
            }
        }
        // In a later phase, a lookup is read only if it is searched.
        trial.lookups().forEach(lookup -> components.add(lookup.placed(1, Map::of)));
        ResolvedGraph graph = new ResolvedGraph(
                components,
                flows,
                trial.sandbox(),
                Path.of(System.getProperty("java.io.tmpdir")),
                masker,
                List.of(new Phase("0", false), new Phase("1", false)),
                Map.of(),
                Map.of(),
                null,
                null);
        run = new PhaseRun(
                graph,
                Route.of(graph),
                WholePhase.first(graph),
                new Services(OPTIONS, null, Rehearsal::requireOrdinary, new Rejects(), route -> List.of()));
        run.rehearsal = this;
    }

    /** Whether a component only turns records into records, so that running it touches nothing else. */
    public static <S> boolean suits(ResolvedComponent<S> resolved) {
        return resolved.component() instanceof RunnableComponent<S> runnable
                && runnable.reachesOutside(resolved.settings()) == null
                && resolved.outputFiles().isEmpty()
                && !Set.of(Category.DATASETS, Category.DATABASE, Category.PARTITION)
                        .contains(resolved.shape().declaration().category());
    }

    /** Runs to the end, or until it is no longer wanted, which is asked ten times a second. */
    public Result run(BooleanSupplier isWanted) {
        Failure failure =
                frugally(() -> Optional.ofNullable(runToEnd(isWanted))).orElse(null);
        synchronized (this) {
            return new Result(
                    List.copyOf(outcomes),
                    outputs,
                    received,
                    failure == null
                            ? null
                            : new Failure(failure.component(), masker.mask(failure.message()), failure.source()),
                    isCutShort);
        }
    }

    /** Does work in which DML that builds a huge value is cut off. */
    public static <T> T frugally(Supplier<T> work) {
        return Frugality.during(work, () -> DmlException.abort("cut off at a value of 64 MB; a loop may be endless"));
    }

    private @Nullable Failure runToEnd(BooleanSupplier isWanted) {
        try {
            boolean succeeded = run.run(() -> {
                // DML that polls is given the time to say where it is.
                if (!isWanted.getAsBoolean() || System.nanoTime() - started > 2 * MOST_NANOSECONDS) {
                    run.execution.cancel();
                }
            });
            Failure failure = run.execution.failure();
            return succeeded || failure != null || !hasRoom()
                    ? failure
                    : new Failure(label, "cut off, since it takes too long", null);
        } catch (JobFailure unplanned) {
            return new Failure(label, unplanned.cause().reason(), null);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return new Failure(label, "interrupted", null);
        }
    }

    /** Is told of each component that has written its script. */
    void follow(String component, Node node) {
        if (component.equals(label)) {
            node.tolerate(Threshold.NEVER_ABORT);
            node.witness = new Follower();
        }
    }

    /** The error reaches the user with the place of the loop. */
    void poll() {
        if (polls.incrementAndGet() > POLLS_FOR_ONE_RECORD) {
            throw DmlException.abort("cut off after a million steps on one record; a loop may be endless");
        }
        if (System.nanoTime() - started > MOST_NANOSECONDS) {
            throw DmlException.abort("cut off after five seconds; a loop may be endless");
        }
    }

    private static void requireOrdinary(Path file) throws IOException {
        if (Files.readAttributes(file, BasicFileAttributes.class).isOther()) {
            throw new IOException("it is not an ordinary file");
        }
    }

    /** A batch for each record tells which record each result is of. */
    private static void feed(RecordBuffer records, Plan plan) {
        plan.script()
                .tasks(
                        records.count,
                        context -> record -> context.output("records").copy(records, record));
    }

    private static <S> ResolvedComponent<S> serial(ResolvedComponent<S> resolved) {
        return new ResolvedComponent<>(
                resolved.label(),
                resolved.component(),
                resolved.settings(),
                resolved.reporting(),
                resolved.shape(),
                Layout.SERIAL,
                resolved.formats(),
                List.of());
    }

    private synchronized boolean hasRoom() {
        if (outcomes.size() >= MOST_OUTCOMES || bytes > MOST_BYTES) {
            isCutShort = true;
            run.execution.cancel();
        }
        return !isCutShort;
    }

    private final class Follower implements Witness {
        @Override
        public boolean keepsLog() {
            return true;
        }

        @Override
        public void received(String port, Batch batch) {
            polls.set(0);
            synchronized (Rehearsal.this) {
                received += isCutShort ? 0 : batch.count();
            }
        }

        @Override
        public void sent(String port, Batch batch) {
            RecordBuffer kept = outputs.get(port);
            synchronized (Rehearsal.this) {
                for (int position = 0; kept != null && position < batch.count() && hasRoom(); position++) {
                    outcomes.add(new Outcome(received, port, kept.count, null));
                    kept.add(batch.records(), batch.record(position));
                    bytes += kept.size - kept.start(kept.count - 1);
                }
            }
        }
    }

    private final class Rejects implements Evidence {
        @Override
        public String mask(String text) {
            return masker.mask(text);
        }

        @Override
        public void rejected(String component, Supplier<Rejection> rejection) {
            synchronized (Rehearsal.this) {
                if (component.equals(label) && hasRoom()) {
                    outcomes.add(new Outcome(received, "reject", -1, rejection.get()));
                }
            }
        }

        @Override
        public void keep(String output, byte[] data, int from, int to) {}
    }
}
