package headwater.runtime.schedule;

import org.jspecify.annotations.Nullable;

/**
 * One step of a script, cut into turns. These methods are called under the scheduler's lock; a turn runs outside it.
 * The step's state is changed by a turn only while it is alone, and read here only when no such turn is running.
 */
interface Step {
    /** Whether a turn must end, or {@linkplain Morsel#share share}, before the next starts. */
    boolean runsAlone();

    boolean isExhausted();

    /** The input that the next turn needs and does not have. */
    default @Nullable Inlet awaited() {
        return null;
    }

    /** Whether it only works off batches that have arrived. */
    default boolean takesInput() {
        return false;
    }

    Turn claim();

    interface Turn {
        void run(Morsel morsel);
    }
}
