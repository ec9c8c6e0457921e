package headwater.components.streams;

import headwater.components.shared.Pausing;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Makes one gzip member on every core. Stretches of one size are deflated apart and joined, so the bytes depend on
 * neither the cores nor the batches.
 */
public final class Deflating extends Pausing {
    private static final int STRETCH = 256 << 10;
    private static final int STRETCHES_PER_CORE = 4;
    private static final byte[] HEADER = {0x1F, (byte) 0x8B, Deflater.DEFLATED, 0, 0, 0, 0, 0, 0, (byte) 0xFF};

    private final Plan plan;
    private final int level;
    private final RecordBytes bytes;
    private final int roundBytes;
    private final ByteSink gathered = new ByteSink(0);
    private final CRC32 crc = new CRC32();
    private long length;

    public Deflating(int level, Plan plan, Context context) {
        this.plan = plan;
        this.level = level;
        bytes = new RecordBytes(plan, context, false, "whatever uncompresses it");
        roundBytes = STRETCH * Math.min(64, STRETCHES_PER_CORE * plan.budget().workers());
        send(HEADER, HEADER.length, context.output("out"));
    }

    @Override
    protected void process(Batch batch) {
        bytes.append(batch, gathered);
        if (gathered.size > roundBytes) {
            // At least a byte stays, so that the last stretch is always deflated as the last.
            deflate((gathered.size - 1) / STRETCH, false);
            pause();
        }
    }

    @Override
    protected void finish() {
        deflate(Math.max(1, (gathered.size + STRETCH - 1) / STRETCH), true);
        ByteBuffer trailer = ByteBuffer.allocate(2 * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        trailer.putInt((int) crc.getValue()).putInt((int) length);
        plan.script().then(context -> send(trailer.array(), trailer.capacity(), context.output("out")));
    }

    private void deflate(int stretches, boolean ends) {
        int taken = Math.min(gathered.size, stretches * STRETCH);
        crc.update(gathered.data, 0, taken);
        length += taken;
        plan.script().tasks(stretches, context -> task -> {
            int from = task * STRETCH;
            deflate(from, Math.min(STRETCH, taken - from), ends && task == stretches - 1, context.output("out"));
        });
        plan.script().then(context -> {
            gathered.size -= taken;
            System.arraycopy(gathered.data, taken, gathered.data, 0, gathered.size);
        });
    }

    private void deflate(int from, int size, boolean isLast, Output out) {
        Deflater deflater = new Deflater(level, true);
        try {
            deflater.setInput(gathered.data, from, size);
            if (isLast) {
                deflater.finish();
            }
            byte[] deflated = new byte[STRETCH / 4];
            int made;
            do {
                made = deflater.deflate(deflated, 0, deflated.length, Deflater.SYNC_FLUSH);
                send(deflated, made, out);
            } while (isLast ? !deflater.finished() : made == deflated.length);
        } finally {
            deflater.end();
        }
    }

    /** Each byte is a record. */
    private static void send(byte[] data, int size, Output out) {
        RecordBuffer records = out.buffer();
        int first = records.begin();
        records.put(data, 0, size);
        int[] bounds = records.reserveBounds(first + size);
        for (int bound = first; bound < first + size; bound++) {
            bounds[bound] = bounds[bound - 1] + 1;
        }
        records.count += size;
        out.added();
    }
}
