package headwater.runtime.schedule;

import headwater.dml.bytes.ByteSink;
import headwater.runtime.batch.Batch;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.memory.SpillFile;
import headwater.runtime.memory.SpilledBatch;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The batches on a flow between two pipelines. A full queue holds its producer back, unless that would stall the job:
 * then it overflows to disk until its consumer reads again. Guarded by the scheduler's lock, except {@link #deliver}.
 */
final class FlowQueue {
    final Pipeline producer;
    final Pipeline consumer;

    private final Link link;
    private final int capacity;
    private final @Nullable Coalescer coalescer;
    private final Deque<Parcel> parcels = new ArrayDeque<>();
    private final ByteSink rows = new ByteSink(0);
    private volatile boolean overflowing;
    private boolean closed;
    private @Nullable SpillFile file;

    FlowQueue(Link link, int capacity, BatchPool pool) {
        this.link = link;
        producer = link.from.pipeline();
        consumer = link.to.pipeline();
        coalescer = link.role == Link.Role.SHARE ? new Coalescer(pool) : null;
        this.capacity = capacity;
    }

    /** Called by the producer, outside the lock, since it may write to disk. Takes over the batch. */
    void deliver(Batch batch, long bytes, Scheduler scheduler) {
        link.count(batch.count(), bytes);
        Batch ready = coalescer == null ? batch : coalescer.add(batch, bytes);
        if (ready != null) {
            scheduler.put(this, wrap(ready));
        }
    }

    /** Sends what was held back to fill a batch, and returns whether there was any. The producer must be idle. */
    boolean hurry() {
        Batch held = coalescer == null ? null : coalescer.drain();
        if (held != null) {
            put(new Parcel.InMemory(held));
        }
        return held != null;
    }

    private Parcel wrap(Batch batch) {
        if (!overflowing) {
            return new Parcel.InMemory(batch);
        }
        if (file == null) {
            file = link.to.spillArea.newFile();
        }
        RowCodec codec = RowCodec.whole(link.slots);
        rows.size = 0;
        for (int position = 0; position < batch.count(); position++) {
            codec.pack(batch.records(), batch.record(position), rows);
        }
        batch.release();
        return new Parcel.OnDisk(SpilledBatch.write(file, rows), codec, batch.count());
    }

    void put(Parcel parcel) {
        parcels.add(parcel);
        consumer.wake();
    }

    Parcel take() {
        overflowing = false;
        producer.wake();
        return parcels.remove();
    }

    void close() {
        hurry();
        closed = true;
        consumer.wake();
    }

    void overflow() {
        overflowing = true;
        producer.wake();
    }

    boolean hasParcel() {
        return !parcels.isEmpty();
    }

    boolean hasEnded() {
        return closed && parcels.isEmpty();
    }

    boolean hasRoom() {
        return overflowing || parcels.size() < capacity;
    }

    /** Whether it holds its producer back. */
    boolean isFull() {
        return !hasRoom() && (link.balance == null || !link.balance.hasRoom());
    }

    /** Whether the consumer can do nothing until this flow brings something. */
    boolean isAwaited() {
        Inlet awaited = consumer.awaited();
        return !closed && awaited != null && awaited.reads(link);
    }

    Link link() {
        return link;
    }
}
