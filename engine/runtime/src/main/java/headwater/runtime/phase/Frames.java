package headwater.runtime.phase;

import headwater.dml.bytes.Words;
import headwater.runtime.batch.Batch;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.operator.Output;
import java.util.Arrays;
import java.util.zip.CRC32C;

/** Batches as they travel between phases and machines. A frame is a length, a CRC-32C, and that many bytes of rows. */
public final class Frames {
    public static final int HEADER = 2 * Integer.BYTES;

    private final RowCodec codec;
    private final BatchPool pool;

    public Frames(int slots, BatchPool pool) {
        this.pool = pool;
        codec = RowCodec.whole(slots);
    }

    /** An empty buffer, which the caller must release. */
    PooledBuffer newFrame() {
        return pool.take(1);
    }

    /** The caller must release it. */
    PooledBuffer pack(Batch batch) {
        PooledBuffer frame = newFrame();
        frame.reserve(HEADER);
        frame.size = HEADER;
        for (int at = 0; at < batch.count(); at++) {
            codec.pack(batch.records(), batch.record(at), frame);
        }
        Words.putInt(frame.data, 0, frame.size - HEADER);
        Words.putInt(frame.data, Integer.BYTES, checksum(frame.data, frame.size));
        return frame;
    }

    public byte[] toArray(Batch batch) {
        PooledBuffer frame = pack(batch);
        byte[] bytes = Arrays.copyOf(frame.data, frame.size);
        frame.release();
        return bytes;
    }

    /** Sends a frame's records; or, if it is damaged, sends nothing and returns false. */
    public boolean unpack(byte[] frame, int size, Output out) {
        if (checksum(frame, size) != Words.getInt(frame, Integer.BYTES)) {
            return false;
        }
        for (int at = HEADER; at < size; out.added()) {
            at = codec.unpack(frame, at, out.buffer());
        }
        return true;
    }

    private static int checksum(byte[] frame, int size) {
        CRC32C checksum = new CRC32C();
        checksum.update(frame, HEADER, size - HEADER);
        return (int) checksum.getValue();
    }
}
