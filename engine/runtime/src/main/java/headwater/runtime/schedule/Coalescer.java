package headwater.runtime.schedule;

import headwater.runtime.batch.Batch;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.batch.PooledBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Puts small batches together. Without it, each partition component that records passed through would cut their
 * batches smaller, until the scheduler moved them one by one.
 */
final class Coalescer {
    private final BatchPool pool;
    private @Nullable PooledBuffer held;

    Coalescer(BatchPool pool) {
        this.pool = pool;
    }

    /** Takes over the batch, and returns one that is worth sending, if there is one yet. */
    @Nullable
    Batch add(Batch batch, long bytes) {
        int enough = pool.batchBytes() / 4;
        if (held == null && bytes >= enough) {
            return batch;
        }
        PooledBuffer buffer = held == null ? pool.take(batch.records().slots) : held;
        held = buffer;
        for (int position = 0; position < batch.count(); position++) {
            buffer.add(batch.records(), batch.record(position));
        }
        batch.release();
        return buffer.size >= 2 * enough || buffer.isFull() ? drain() : null;
    }

    @Nullable
    Batch drain() {
        PooledBuffer buffer = held;
        held = null;
        return buffer == null ? null : Batch.of(buffer);
    }
}
