package headwater.runtime.schedule;

import static java.util.Objects.requireNonNull;

import headwater.runtime.batch.Batch;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One turn of a pipeline's head, with all that follows from it in the nodes fused behind. It runs on one thread and
 * notes its effects, which are settled in the order in which morsels were claimed.
 */
final class Morsel {
    /** Past this many batches, or their weight in rejects, a morsel waits for its turn and settles early. */
    private static final int HELD_BATCHES = 16;

    private static final int DEFERRED_BATCHES = 4;

    private static final ThreadLocal<@Nullable Morsel> RUNNING = new ThreadLocal<>();

    final Pipeline pipeline;
    final Lane lane;
    /** Guarded by the scheduler's lock. */
    boolean finished;

    private final Scheduler scheduler;

    private final List<Effect> effects = new ArrayList<>();
    private final List<Emitted> deferred = new ArrayList<>();
    /** Let go of once taken: stations remember their last morsel, and a turn holds all its step's records. */
    private Step.@Nullable Turn turn;

    private boolean alone;
    private int weight;
    private boolean hasActions;
    private Node working;
    private long workingSince;

    private record Emitted(Node.Port port, Batch batch) {}

    Morsel(Scheduler scheduler, Pipeline pipeline, Lane lane, Step.Turn turn, boolean alone) {
        this.scheduler = scheduler;
        this.pipeline = pipeline;
        this.lane = lane;
        this.turn = turn;
        this.alone = alone;
        working = pipeline.head;
    }

    /** For a caller with no context. Outside any turn, which is while the job is planned, the action is taken at once. */
    static void whenInOrder(Node node, Runnable action) {
        Morsel running = RUNNING.get();
        if (running == null) {
            action.run();
        } else {
            running.note(new Effect.Acted(node, action));
        }
    }

    /** Returns false if it failed, so that no later morsel need start. */
    boolean run() {
        workingSince = System.nanoTime();
        RUNNING.set(this);
        try {
            requireNonNull(turn).run(this);
            headStation().flush();
            if (!deferred.isEmpty()) {
                share();
            }
            return true;
        } catch (Stopped stopped) {
            throw stopped;
        } catch (RuntimeException | Error thrown) {
            effects.add(new Effect.Failed(working, JobFailure.from(thrown)));
            return false;
        } finally {
            turn = null;
            RUNNING.set(null);
            workOn(working);
        }
    }

    BatchPool pool() {
        return scheduler.pool;
    }

    /** How much its effects hold, with a batch as {@link Effect#BATCH_WEIGHT}. An action may hold one, to write it. */
    int weight() {
        return hasActions ? Math.max(weight, Effect.BATCH_WEIGHT) : weight;
    }

    boolean isAlone() {
        return alone;
    }

    Station headStation() {
        return (alone ? pipeline.soleStation : lane.station(pipeline.head)).serving(this);
    }

    /** Ends the part of the turn that must run alone, so that the next turn can start on another core. */
    void share() {
        if (alone) {
            headStation().flush();
            alone = false;
            scheduler.share(pipeline);
            routeDeferred();
        }
    }

    /** Shows a batch that the node at work is about to take to its witness, and returns it. */
    Batch received(String port, Batch batch) {
        if (working.witness.keepsLog()) {
            note(new Effect.Witnessed(working, port, true, batch.retain()));
        }
        return batch;
    }

    /** Takes over a batch from one of the pipeline's nodes. */
    void emit(Node.Port port, Batch batch) {
        scheduler.checkRunning();
        if (working.witness.keepsLog()) {
            note(new Effect.Witnessed(working, port.name(), false, batch.retain()));
        }
        if (alone && working == pipeline.head && pipeline.hasFusedNodes()) {
            // The fused nodes can wait until the head has let the next turn start.
            deferred.add(new Emitted(port, batch));
            if (deferred.size() > DEFERRED_BATCHES) {
                routeDeferred();
            }
        } else {
            route(port, batch);
        }
    }

    void note(Effect effect) {
        effects.add(effect);
        weight += effect.weight();
        hasActions |= effect instanceof Effect.Acted;
        if (weight > HELD_BATCHES * Effect.BATCH_WEIGHT) {
            workOn(working);
            scheduler.awaitRoom(this);
            settle();
            scheduler.offerWork();
            workingSince = System.nanoTime();
        }
    }

    /** Called only when every earlier morsel has settled. */
    void settle() {
        for (Effect effect : effects) {
            effect.settle(scheduler);
        }
        effects.clear();
        weight = 0;
        for (Node node : pipeline.nodes) {
            node.rejects.flush();
        }
    }

    <T> T waitFor(String what, Context.Blocking<T> call) throws IOException {
        workOn(working);
        working.outsideWait = what;
        scheduler.stepOutside();
        try {
            return call.call();
        } finally {
            working.outsideWait = null;
            scheduler.stepInside();
            workingSince = System.nanoTime();
        }
    }

    private void routeDeferred() {
        for (Emitted emitted : deferred) {
            route(emitted.port(), emitted.batch());
        }
        deferred.clear();
    }

    private void route(Node.Port port, Batch batch) {
        List<Link> links = port.links();
        if (links.isEmpty()) {
            batch.release();
            return;
        }
        if (links.get(0).balance != null) {
            links = links.subList(0, 1);
        }
        long bytes = batch.bytes();
        for (int others = 1; others < links.size(); others++) {
            batch.retain();
        }
        for (Link link : links) {
            if (link.queue == null) {
                runFused(link, batch, bytes);
            } else {
                note(new Effect.Delivered(link, batch, bytes));
            }
        }
    }

    private void runFused(Link link, Batch batch, long bytes) {
        Node caller = working;
        workOn(link.to);
        note(new Effect.Passed(link, batch.count(), bytes));
        Station station = lane.station(link.to).serving(this);
        pipeline.fusedStep(link.to).worker(station).process(received(link.toPort, batch.after(0)));
        note(new Effect.Advanced(link.to, batch.count()));
        // Released before the results go on, so that a long chain holds two buffers and not one for each node.
        batch.release();
        station.flush();
        workOn(caller);
    }

    private void workOn(Node next) {
        long now = System.nanoTime();
        working.busyNanos.addAndGet(now - workingSince);
        workingSince = now;
        working = next;
    }
}
