package headwater.runtime.batch;

import java.util.ArrayDeque;
import java.util.Deque;

/** A job's spare buffers. The one returned last is handed out first, since it is still in the processor's cache. */
public final class BatchPool {
    private static final int OVERSIZED_BATCHES = 4;

    private final Deque<PooledBuffer> spare = new ArrayDeque<>();
    private final int batchBytes;
    private final int mostSpare;

    public BatchPool(int batchBytes, int mostSpare) {
        this.batchBytes = batchBytes;
        this.mostSpare = mostSpare;
    }

    /** The size at which a batch is full. One record may be larger. */
    public int batchBytes() {
        return batchBytes;
    }

    /** An empty buffer, held by the caller. */
    public PooledBuffer take(int slots) {
        PooledBuffer buffer;
        synchronized (spare) {
            buffer = spare.pollFirst();
        }
        if (buffer == null) {
            buffer = new PooledBuffer(this);
        }
        buffer.reset(slots);
        return buffer;
    }

    void giveBack(PooledBuffer buffer) {
        if (buffer.data.length / OVERSIZED_BATCHES > batchBytes) {
            return;
        }
        synchronized (spare) {
            if (spare.size() < mostSpare) {
                spare.addFirst(buffer);
            }
        }
    }
}
