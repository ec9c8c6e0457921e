package headwater.runtime.debug;

import headwater.runtime.schedule.Execution;
import headwater.runtime.tracking.Detail;
import org.jspecify.annotations.Nullable;

/** Holds a job at one record at a time, until its user says to go on. */
public final class Pauses {
    private static final long POLL_MILLIS = 50;

    private Detail.@Nullable Pause current;
    private @Nullable Object holder;
    private volatile @Nullable Object stepping;
    private volatile boolean isOver;

    /** The ways to go on. */
    public enum Command {
        /** Stops at the next record of the same flow. */
        STEP,
        /** Stops at the next record that meets a breakpoint. */
        CONTINUE,
        /** Stops no more. */
        FINISH
    }

    /** May be called from any thread. Only {@link Command#FINISH} means anything while the job is not paused. */
    public synchronized void obey(Command command) {
        isOver |= command == Command.FINISH;
        if (current != null) {
            stepping = command == Command.STEP ? holder : null;
            current = null;
            notifyAll();
        }
    }

    public synchronized Detail.@Nullable Pause current() {
        return current;
    }

    boolean isOver() {
        return isOver;
    }

    boolean isStepping(Object breakpoint) {
        return stepping == breakpoint;
    }

    /** @param isHit false if the record stops only for a step, which another partition may have taken meanwhile */
    synchronized void stopAt(Object breakpoint, boolean isHit, Detail.Pause pause, Execution execution) {
        while (holder != null) {
            await(execution);
        }
        if (isOver || !(isHit || isStepping(breakpoint))) {
            return;
        }
        holder = breakpoint;
        current = pause;
        execution.hold(true);
        try {
            while (current != null) {
                await(execution);
            }
        } finally {
            current = null;
            holder = null;
            execution.hold(false);
            notifyAll();
        }
    }

    @SuppressWarnings("WaitNotInLoop") // Its callers loop.
    private void await(Execution execution) {
        try {
            wait(POLL_MILLIS);
        } catch (InterruptedException interrupted) {
            execution.cancel();
        }
        execution.checkRunning();
    }
}
