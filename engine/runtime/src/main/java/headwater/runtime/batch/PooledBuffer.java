package headwater.runtime.batch;

import headwater.dml.bytes.RecordBuffer;
import java.util.concurrent.atomic.AtomicInteger;

/** A buffer that returns to its pool when the last of its holders lets go. */
public final class PooledBuffer extends RecordBuffer {
    private static final int FIRST_CAPACITY = 4096;

    private final BatchPool pool;
    private final AtomicInteger holders = new AtomicInteger();
    private final int fullSize;
    private int fullCount;

    PooledBuffer(BatchPool pool) {
        super(0, FIRST_CAPACITY);
        this.pool = pool;
        fullSize = pool.batchBytes();
    }

    void reset(int slots) {
        this.slots = slots;
        count = 0;
        size = 0;
        bounds[0] = 0;
        holders.set(1);
        // The boundaries of very short fields can outweigh the fields themselves.
        fullCount = (fullSize / 2 + slots) / (slots + 1);
    }

    public boolean isFull() {
        return size >= fullSize || count >= fullCount;
    }

    public int fullSize() {
        return fullSize;
    }

    /** How many more records fill it, if their bytes do not. */
    public int recordsUntilFull() {
        return fullCount - count;
    }

    void retain() {
        holders.incrementAndGet();
    }

    public void release() {
        if (holders.decrementAndGet() == 0) {
            pool.giveBack(this);
        }
    }
}
