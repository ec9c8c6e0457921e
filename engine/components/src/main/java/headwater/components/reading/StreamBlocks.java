package headwater.components.reading;

import headwater.dml.bytes.ByteSink;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Cuts input that is read from start to end into blocks of whole records, leaving out its trailer lines. */
public final class StreamBlocks implements Supplier<@Nullable PooledBuffer> {
    private final OpenFile file;
    private final Context context;
    private final BatchPool pool;
    private final int slots;
    private final long trailerLines;
    private final Framing framing;
    private final ByteSink carried = new ByteSink(0);
    private boolean ended;

    public StreamBlocks(OpenFile file, Context context, BatchPool pool, int slots, long trailerLines, Framing framing) {
        this.file = file;
        this.context = context;
        this.pool = pool;
        this.slots = slots;
        this.trailerLines = trailerLines;
        this.framing = framing;
    }

    /** The next block. The last has all that is left, whole or not, and may be empty. */
    @Override
    public @Nullable PooledBuffer get() {
        if (ended) {
            return null;
        }
        PooledBuffer block = pool.take(slots);
        block.put(carried.data, 0, carried.size);
        int cut = 0;
        while (cut == 0 && !ended) {
            if (block.size > Lines.LONGEST) {
                throw new JobFailure(
                        file.name() + ": a record " + Lines.TOO_LONG + "; is a line end or a closing quote missing?");
            }
            readMore(block);
            if (ended && framing.isText()) {
                Lines.endLast(block, 0);
            }
            int end = trailerLines == 0 ? block.size : beforeTrailer(block.data, Lines.start(block.data, block.size));
            cut = ended ? end : framing.lastCut(block.data, end);
        }
        carried.size = 0;
        carried.put(block.data, cut, block.size - cut);
        block.size = cut;
        return block;
    }

    /** Whether the block given last was the last. */
    public boolean hasEnded() {
        return ended;
    }

    private void readMore(ByteSink block) {
        int step = Math.max(1, pool.batchBytes() / 2);
        // A long record is searched again from its start, so the block must double, not creep.
        int wanted = block.size < step ? block.size + 1 : Math.min(2 * block.size, Lines.LONGEST + 1);
        while (!ended && block.size < wanted) {
            ended = !file.readMore(context, block, Math.max(step, wanted - block.size));
        }
    }

    /** Holds back the last lines, as any of them may turn out to be the trailer. */
    private int beforeTrailer(byte[] data, int end) {
        int cut = end;
        for (long held = 0; held < trailerLines && cut > 0; ) {
            int start = Lines.start(data, cut - 1);
            held += framing.counts(data, start, Lines.textEnd(data, start, cut)) ? 1 : 0;
            cut = start;
        }
        return cut;
    }
}
