package headwater.runtime.schedule;

import headwater.runtime.batch.BatchPool;
import headwater.runtime.operator.Output;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.FlowCount;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One run of a network of nodes: fuses them into pipelines, starts them, and reports on them. */
public final class Execution {
    private final Scheduler scheduler;
    private final int queueCapacity;
    private List<List<Node>> components = List.of();
    private List<RunningFlow> flows = List.of();

    /** @param queueCapacity the batches that may wait on a flow before its producer is held back */
    public Execution(int cores, BatchPool pool, int queueCapacity) {
        scheduler = new Scheduler(cores, pool);
        this.queueCapacity = queueCapacity;
    }

    /** Takes the partitions of each component, with their scripts written, after those upstream of it. */
    public void start(List<List<Node>> planned, List<RunningFlow> joined) {
        for (List<Node> partitions : planned) {
            for (Node node : partitions) {
                place(node);
            }
        }
        components = planned;
        flows = joined;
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
        List<FlowCount> counts = new ArrayList<>();
        for (RunningFlow flow : flows) {
            flow.countInto(counts);
        }
        return counts;
    }

    /**
     * What each component has done.
     *
     * @param failed the one to show as failed, if any
     * @param mask hides secrets in text
     */
    public List<ComponentProgress> components(boolean ended, @Nullable String failed, UnaryOperator<String> mask) {
        return scheduler.locked(() -> {
            List<ComponentProgress> progress = new ArrayList<>();
            for (List<Node> partitions : components) {
                progress.add(
                        Progress.of(partitions, ended, partitions.get(0).name.equals(failed), mask));
            }
            return progress;
        });
    }

    private void place(Node node) {
        BatchStep stateless = node.steps.stateless();
        if (stateless != null && node.inputs.size() == 1 && node.inputs.get(0).canFuse()) {
            node.pipeline = node.inputs.get(0).from.pipeline();
            node.pipeline.fuse(node, stateless);
            return;
        }
        node.pipeline = scheduler.add(node);
        for (Link link : node.inputs) {
            FlowQueue queue = new FlowQueue(link, queueCapacity, scheduler.pool);
            link.queue = queue;
            queue.producer.exits.add(queue);
        }
    }
}
