package headwater.runtime.operator;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.batch.Batch;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.batch.PooledBuffer;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One worker's end of an output port. What is sent to a port without flows is dropped. */
public final class Output implements Destination {
    private final BatchPool pool;
    private final int slots;
    private final boolean connected;
    private final Consumer<Batch> flows;
    private @Nullable PooledBuffer filling;

    /** @param flows takes each batch, and the duty to release it */
    public Output(BatchPool pool, int slots, boolean connected, Consumer<Batch> flows) {
        this.pool = pool;
        this.slots = slots;
        this.connected = connected;
        this.flows = flows;
    }

    public boolean isConnected() {
        return connected;
    }

    @Override
    public PooledBuffer buffer() {
        PooledBuffer buffer = filling;
        if (buffer == null) {
            buffer = pool.take(slots);
            filling = buffer;
        }
        return buffer;
    }

    @Override
    public void added(long inputNumber) {
        added();
    }

    /** Says that records were added to the {@link #buffer}, which may then be sent on. */
    public void added() {
        PooledBuffer buffer = filling;
        if (buffer != null && buffer.isFull()) {
            flush();
        }
    }

    public void copy(RecordBuffer records, int record) {
        if (connected) {
            buffer().add(records, record);
            added();
        }
    }

    /** Adds a message to a port that takes lines. Its own line ends are escaped, so that it stays one record. */
    public void addLine(String message) {
        String line = message.replace("\n  ", "; ").replace("\n", "\\n").replace("\r", "\\r");
        byte[] bytes = (line + "\n").getBytes(UTF_8);
        RecordBuffer records = buffer();
        int bound = records.begin();
        records.put(bytes, 0, bytes.length);
        records.bounds[bound] = records.size;
        records.commit();
        added();
    }

    /** Sends an input batch on without copying it. */
    public void pass(Batch batch) {
        if (connected) {
            flush();
            flows.accept(batch.retain());
        }
    }

    /** Sends some of an input batch's records, given as rising indexes in its buffer, without copying them. */
    public void pass(Batch batch, int[] records, int count) {
        if (count == batch.count()) {
            pass(batch);
        } else if (count > 0 && connected) {
            pass(batch.select(Arrays.copyOf(records, count)));
        }
    }

    /** Sends a buffer that the caller took from the pool and filled. */
    public void send(PooledBuffer buffer) {
        flush();
        if (buffer.count == 0) {
            buffer.release();
        } else {
            flows.accept(Batch.of(buffer));
        }
    }

    /** Sends what has been added so far. The runtime does this after every call to a worker. */
    public void flush() {
        PooledBuffer buffer = filling;
        if (buffer != null) {
            filling = null;
            send(buffer);
        }
    }
}
