package headwater.runtime.schedule;

import headwater.runtime.batch.BatchPool;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.tracking.Failure;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Hands the pipelines' turns to threads, at most one running for each core. The pipeline furthest downstream goes first,
 * so that a batch is usually finished by the core that has it in its cache, and queues stay short. A thread that must
 * wait in the middle of a turn gives its core to another.
 */
final class Scheduler {
    /** DML may call itself 10,000 deep. Only the part that is used takes memory. */
    private static final long STACK_BYTES = 256L << 20;

    final BatchPool pool;

    private final int cores;
    private final List<Pipeline> pipelines = new ArrayList<>();
    private final BitSet awake = new BitSet();
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition workOffered = lock.newCondition();
    private final Condition roomMade = lock.newCondition();
    private final Condition coreFreed = lock.newCondition();
    private final List<Morsel> awaitingRoom = new ArrayList<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private int unfinished;
    private int goingFirst;
    private int threads;
    private int running;
    private int outside;
    private boolean isHeld;
    volatile boolean outlivesRejects;
    private volatile boolean stopped;
    private volatile @Nullable Failure failure;

    Scheduler(int cores, BatchPool pool) {
        this.cores = cores;
        this.pool = pool;
    }

    /** Adds a pipeline, after all those upstream of it. */
    Pipeline add(Node head) {
        Pipeline pipeline = new Pipeline(head, pipelines.size(), awake, cores);
        pipelines.add(pipeline);
        unfinished++;
        goingFirst += head.goesFirst ? 1 : 0;
        return pipeline;
    }

    void start() {
        offerWork();
    }

    boolean awaitEnd(long millis) throws InterruptedException {
        return ended.await(millis, TimeUnit.MILLISECONDS);
    }

    /** After the end: waits a little for the threads that are still in a turn. */
    void awaitQuiet(long millis) throws InterruptedException {
        lock.lock();
        try {
            long nanos = TimeUnit.MILLISECONDS.toNanos(millis);
            while (running > 0 && nanos > 0) {
                nanos = coreFreed.awaitNanos(nanos);
            }
        } finally {
            lock.unlock();
        }
    }

    boolean hasSucceeded() {
        return locked(() -> unfinished == 0 && failure == null);
    }

    @Nullable
    Failure failure() {
        return failure;
    }

    void stop() {
        lock.lock();
        try {
            stopped = true;
            workOffered.signalAll();
            roomMade.signalAll();
            ended.countDown();
        } finally {
            lock.unlock();
        }
    }

    /** Ends the job, and returns what the caller should throw. Only the first reason to stop counts. */
    Stopped fail(Failure reason) {
        lock.lock();
        try {
            if (!stopped) {
                failure = failure == null ? reason : failure;
                stop();
            }
            return new Stopped();
        } finally {
            lock.unlock();
        }
    }

    /** Fails the job for a node's rejects. One that outlives them only stops reading the source that they are from. */
    void failForRejects(Node node, Failure reason) {
        if (!outlivesRejects) {
            throw fail(reason);
        }
        dispatchAfter(() -> {
            failure = failure == null && !stopped ? reason : failure;
            if (node.pipeline().head.inputs.isEmpty()) {
                node.pipeline().cutShort();
            }
        });
    }

    void checkRunning() {
        if (stopped) {
            throw new Stopped();
        }
    }

    <T> T locked(Supplier<T> reader) {
        lock.lock();
        try {
            return reader.get();
        } finally {
            lock.unlock();
        }
    }

    void put(FlowQueue queue, Parcel parcel) {
        lock.lock();
        try {
            queue.put(parcel);
        } finally {
            lock.unlock();
        }
    }

    void share(Pipeline pipeline) {
        dispatchAfter(pipeline::share);
    }

    /** While held, the batches on their way are worked off, and no new ones are made. */
    void hold(boolean held) {
        dispatchAfter(() -> {
            isHeld = held;
            awake.set(0, pipelines.size());
        });
    }

    void cutShort(Pipeline pipeline) {
        dispatchAfter(pipeline::cutShort);
    }

    void offerWork() {
        dispatchAfter(() -> {});
    }

    void stepOutside() {
        dispatchAfter(() -> {
            running--;
            outside++;
        });
    }

    void stepInside() {
        dispatchAfter(() -> {
            running++;
            outside--;
        });
    }

    /** Waits until the morsel is the first unsettled one and its pipeline's flows have room. */
    void awaitRoom(Morsel morsel) {
        lock.lock();
        try {
            if (!morsel.pipeline.maySettleEarly(morsel)) {
                awaitingRoom.add(morsel);
                running--;
                dispatch();
                while (!stopped && awaitingRoom.contains(morsel)) {
                    roomMade.awaitUninterruptibly();
                }
                if (awaitingRoom.remove(morsel)) {
                    running++;
                }
            }
        } finally {
            lock.unlock();
        }
        checkRunning();
    }

    private void dispatchAfter(Runnable change) {
        lock.lock();
        try {
            change.run();
            dispatch();
        } finally {
            lock.unlock();
        }
    }

    /** Finds another thread for the next turn, if there is one and a core for it. */
    private void dispatch() {
        if (next() == null) {
            return;
        }
        if (threads - outside - awaitingRoom.size() < cores) {
            Thread thread = new Thread(null, this::work, "worker-" + threads++, STACK_BYTES);
            thread.setDaemon(true);
            thread.start();
        } else {
            workOffered.signal();
        }
    }

    /** The pipeline that a free core should turn to. Waiting threads that can go on get the core first. */
    private @Nullable Pipeline next() {
        while (!stopped) {
            resumeWaiting();
            if (running >= cores) {
                return null;
            }
            while (!awake.isEmpty()) {
                int index = awake.length() - 1;
                Pipeline pipeline = pipelines.get(index);
                if (goingFirst > 0 && !pipeline.head.goesFirst) {
                    awake.clear(index);
                    continue;
                }
                if (pipeline.advance()) {
                    unfinished--;
                    if (pipeline.head.goesFirst && --goingFirst == 0) {
                        awake.set(0, pipelines.size());
                    }
                }
                if (pipeline.canStartTurn() && (!isHeld || pipeline.takesInput())) {
                    return pipeline;
                }
                awake.clear(index);
            }
            if (unfinished == 0) {
                stop();
            } else if (running > 0 || isHeld) {
                return null;
            } else if (!Stalls.release(pipelines)) {
                if (outside == 0) {
                    throw fail(new Failure(null, "internal error: no component can go on", null));
                }
                return null;
            }
        }
        return null;
    }

    private void resumeWaiting() {
        for (Iterator<Morsel> waiting = awaitingRoom.iterator(); running < cores && waiting.hasNext(); ) {
            Morsel morsel = waiting.next();
            if (morsel.pipeline.maySettleEarly(morsel)) {
                waiting.remove();
                running++;
                roomMade.signalAll();
            }
        }
    }

    private void work() {
        lock.lock();
        try {
            while (!stopped) {
                Pipeline pipeline = next();
                if (pipeline != null) {
                    takeTurn(pipeline);
                } else if (!stopped) {
                    workOffered.awaitUninterruptibly();
                }
            }
        } catch (RuntimeException | Error thrown) {
            var unused = fail(new Failure(null, JobFailure.from(thrown).cause().reason(), null));
        } finally {
            coreFreed.signalAll();
            lock.unlock();
        }
    }

    private void takeTurn(Pipeline pipeline) {
        Morsel morsel = pipeline.startTurn(this);
        running++;
        try {
            dispatch();
            pipeline.finish(morsel, unlocked(morsel::run));
            for (Morsel first = pipeline.startSettling(); first != null; first = pipeline.startSettling()) {
                Morsel settled = first;
                unlocked(() -> {
                    settled.settle();
                    return true;
                });
                pipeline.endSettling();
            }
        } finally {
            running--;
        }
    }

    private boolean unlocked(Supplier<Boolean> work) {
        lock.unlock();
        try {
            return work.get();
        } finally {
            lock.lock();
        }
    }
}
