package headwater.runtime.schedule;

import headwater.dml.bytes.ByteSink;
import headwater.runtime.batch.Batch;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.memory.SpillFile;
import headwater.runtime.memory.SpilledBatch;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The batches on a flow between two pipelines. A full queue holds its producer back, unless that would stall the job:
 * then it overflows to disk until its consumer reads again. Guarded by the scheduler's lock, except {@link #wrap}.
 */
final class FlowQueue {
    final Pipeline producer;
    final Pipeline consumer;

    private final Link link;
    private final int capacity;
    private final Deque<Parcel> parcels = new ArrayDeque<>();
    private final ByteSink rows = new ByteSink(0);
    private volatile boolean overflowing;
    private boolean closed;
    private @Nullable SpillFile file;

    FlowQueue(Link link, Pipeline producer, Pipeline consumer, int capacity) {
        this.link = link;
        this.producer = producer;
        this.consumer = consumer;
        this.capacity = capacity;
    }

    /** Called by the producer, outside the lock, since it may write to disk. Takes over the batch. */
    Parcel wrap(Batch batch) {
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

    boolean isFull() {
        return !overflowing && parcels.size() >= capacity;
    }

    /** Whether the consumer can do nothing until this flow brings something. */
    boolean isAwaited() {
        Inlet awaited = consumer.awaited();
        return !closed && awaited != null && awaited.links().contains(link);
    }

    Link link() {
        return link;
    }
}
