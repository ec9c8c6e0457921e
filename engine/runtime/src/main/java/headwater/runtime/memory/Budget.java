package headwater.runtime.memory;

import java.util.concurrent.atomic.AtomicLong;

/** The bytes that one component may hold, shared by its workers. */
public final class Budget {
    private final long limit;
    private final int workers;
    private final AtomicLong used = new AtomicLong();

    public Budget(long limit, int workers) {
        this.limit = limit;
        this.workers = workers;
    }

    public long limit() {
        return limit;
    }

    public int workers() {
        return workers;
    }

    /** A budget of its own, for one of several things that are held at the same time. */
    public Budget part(double fraction) {
        return new Budget((long) ((double) limit * fraction), workers);
    }

    /** The same budget for one worker, which then fills it in the same way on any number of cores. */
    public Budget forOneWorker() {
        return new Budget(limit, 1);
    }

    /**
     * Takes bytes if there are any left. A worker that holds next to nothing always gets them, or it could do no work
     * while the others hold everything.
     */
    boolean tryTake(long bytes, long alreadyHeld) {
        if (used.addAndGet(bytes) <= limit || alreadyHeld <= limit / (8L * workers)) {
            return true;
        }
        used.addAndGet(-bytes);
        return false;
    }

    void take(long bytes) {
        used.addAndGet(bytes);
    }

    void giveBack(long bytes) {
        used.addAndGet(-bytes);
    }

    public boolean isExceeded() {
        return used.get() > limit;
    }
}
