package headwater.runtime.schedule;

import headwater.runtime.batch.BatchPool;
import headwater.runtime.operator.Output;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.ComponentProgress.State;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.FlowCount;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One run of a network of nodes: fuses them into pipelines, starts them, and reports on them. */
public final class Execution {
    private final Scheduler scheduler;
    private final int queueCapacity;
    private final Map<Node, Pipeline> pipelines = new LinkedHashMap<>();
    private final List<Link> links = new ArrayList<>();

    /** @param queueCapacity the batches that may wait on a flow before its producer is held back */
    public Execution(int cores, BatchPool pool, int queueCapacity) {
        scheduler = new Scheduler(cores, pool);
        this.queueCapacity = queueCapacity;
    }

    /** Takes nodes whose scripts are written, each after those upstream of it. */
    public void start(List<Node> nodes, List<Link> flows) {
        for (Node node : nodes) {
            BatchStep stateless = node.steps.stateless();
            if (stateless != null && node.inputs.size() == 1 && node.inputs.get(0).role != Link.Role.MESSAGES) {
                Pipeline upstream = pipeline(node.inputs.get(0).from);
                upstream.fuse(node, stateless);
                pipelines.put(node, upstream);
            } else {
                startPipeline(node);
            }
        }
        links.addAll(flows);
        scheduler.start();
    }

    /** A port that is written where order is restored. */
    public Output orderedOutput(Node node, String port) {
        return node.rejects.orderedOutput(port, scheduler);
    }

    /** Returns whether the run has ended, one way or another. */
    public boolean awaitEnd(long millis) throws InterruptedException {
        return scheduler.awaitEnd(millis);
    }

    /** Stops whatever is still running, and waits up to that long for it to let go of its files. */
    public void stopAndWait(long millis) throws InterruptedException {
        scheduler.stop();
        scheduler.awaitQuiet(millis);
    }

    /** May be called from any thread. */
    public void cancel() {
        scheduler.stop();
    }

    /** Unwinds the calling worker if the run has been stopped. */
    public void checkRunning() {
        scheduler.checkRunning();
    }

    public boolean hasSucceeded() {
        return scheduler.hasSucceeded();
    }

    public @Nullable Failure failure() {
        return scheduler.failure();
    }

    public List<FlowCount> flows() {
        List<FlowCount> flows = new ArrayList<>();
        for (Link link : links) {
            flows.add(link.snapshot());
        }
        return flows;
    }

    /**
     * What each component has done.
     *
     * @param failed the one to show as failed, if any
     * @param mask hides secrets in text
     */
    public List<ComponentProgress> components(boolean ended, @Nullable String failed, UnaryOperator<String> mask) {
        return scheduler.locked(() -> {
            List<ComponentProgress> components = new ArrayList<>();
            for (Node node : pipelines.keySet()) {
                components.add(progress(node, ended, node.name.equals(failed), mask));
            }
            return components;
        });
    }

    private void startPipeline(Node head) {
        Pipeline pipeline = scheduler.add(head);
        pipelines.put(head, pipeline);
        for (Link link : head.inputs) {
            Pipeline producer = pipeline(link.from);
            FlowQueue queue = new FlowQueue(link, producer, pipeline, queueCapacity);
            link.queue = queue;
            producer.exits.add(queue);
        }
    }

    private Pipeline pipeline(Node node) {
        return Objects.requireNonNull(pipelines.get(node));
    }

    private ComponentProgress progress(Node node, boolean ended, boolean failed, UnaryOperator<String> mask) {
        long recordsIn = 0;
        for (Link link : node.inputs) {
            recordsIn += link.records.get();
        }
        long recordsOut = 0;
        for (Node.Port port : node.outputs.values()) {
            for (Link link : port.links()) {
                recordsOut += link.role == Link.Role.DATA ? link.records.get() : 0;
            }
        }
        State state;
        if (failed) {
            state = State.FAILED;
        } else if (pipeline(node).isDone()) {
            state = State.DONE;
        } else if (ended) {
            state = State.STOPPED;
        } else {
            state = recordsIn > 0 || node.inputs.isEmpty() ? State.RUNNING : State.WAITING;
        }
        double fraction = node.fraction.sum();
        return new ComponentProgress(
                node.name,
                state,
                recordsIn,
                recordsOut,
                node.rejects.count(),
                new TreeMap<>(node.tallies),
                node.busyNanos.get() / 1e9,
                node.spillArea.spilledBytes(),
                fraction > 0 ? Double.valueOf(Math.min(1, fraction)) : null,
                state == State.RUNNING || state == State.WAITING ? waitsFor(node, mask) : null);
    }

    private @Nullable String waitsFor(Node node, UnaryOperator<String> mask) {
        String outside = node.outsideWait;
        if (outside != null) {
            return mask.apply(outside);
        }
        Pipeline pipeline = pipeline(node);
        FlowQueue full = pipeline.fullExit();
        if (full != null) {
            return "room in " + full.link().toEndpoint;
        }
        if (pipeline.awaited() != null || pipeline.head.outsideWait != null) {
            for (Link link : node.inputs) {
                if (link.queue == null || link.queue.isAwaited()) {
                    return "records from " + link.fromEndpoint;
                }
            }
        }
        return null;
    }
}
