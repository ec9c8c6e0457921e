package headwater.runtime.job;

import headwater.runtime.tracking.Failure;
import org.jspecify.annotations.Nullable;

/** A phase while it runs, here or on a cluster. */
public interface RunningPhase {
    /**
     * Returns whether all of it succeeded. Its outputs are then staged, and not yet published.
     *
     * @param tick called ten times a second on this thread
     */
    boolean run(Runnable tick) throws InterruptedException;

    /** Brings the counts of its flows and components up to date. */
    void countInto(Counts counts, boolean ended);

    /** May be called from any thread. */
    void cancel();

    @Nullable
    Failure failure();
}
