package headwater.runtime.schedule;

import headwater.runtime.batch.BatchPool;
import headwater.runtime.operator.Output;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.Failure;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One run of a network of nodes: fuses them into pipelines, starts them, and reports on them. */
public final class Execution {
    private final Scheduler scheduler;
    private final int queueCapacity;

    /** @param queueCapacity the batches that may wait on a flow before its producer is held back */
    public Execution(int cores, BatchPool pool, int queueCapacity) {
        scheduler = new Scheduler(cores, pool);
        this.queueCapacity = queueCapacity;
    }

    /** Takes nodes whose scripts are written, each after those upstream of it. */
    public void start(List<Node> nodes) {
        for (Node node : nodes) {
            place(node);
        }
        scheduler.start();
    }

    /** Has too many rejects fail the run without stopping it, so that the good records in hand still arrive. */
    public void outliveRejects() {
        scheduler.outlivesRejects = true;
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

    /** While held, the batches on their way are worked off, and no new ones are made. */
    public void hold(boolean held) {
        scheduler.hold(held);
    }

    /** Has a source end as though it had no more records. */
    public void cutShort(Node source) {
        scheduler.cutShort(source.pipeline());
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

    /**
     * What a component has done.
     *
     * @param mask hides secrets in text
     */
    public ComponentProgress progress(List<Node> partitions, boolean ended, UnaryOperator<String> mask) {
        Failure failure = failure();
        boolean failed = failure != null && partitions.get(0).name.equals(failure.component());
        return scheduler.locked(() -> Progress.of(partitions, ended, failed, mask));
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
