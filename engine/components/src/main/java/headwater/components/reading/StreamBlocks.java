package headwater.components.reading;

import headwater.dml.bytes.ByteSink;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Cuts input that can only be read from start to end into blocks of whole lines, leaving out its trailer lines. */
final class StreamBlocks implements Supplier<@Nullable PooledBuffer> {
    private final OpenFile file;
    private final Context context;
    private final BatchPool pool;
    private final int slots;
    private final long trailerLines;
    private final boolean emptyLinesCount;
    private final ByteSink carried = new ByteSink(0);
    private boolean ended;

    StreamBlocks(
            OpenFile file, Context context, BatchPool pool, int slots, long trailerLines, boolean emptyLinesCount) {
        this.file = file;
        this.context = context;
        this.pool = pool;
        this.slots = slots;
        this.trailerLines = trailerLines;
        this.emptyLinesCount = emptyLinesCount;
    }

    @Override
    public @Nullable PooledBuffer get() {
        if (ended) {
            return null;
        }
        PooledBuffer block = pool.take(slots);
        block.put(carried.data, 0, carried.size);
        int cut = 0;
        while (cut == 0 && !ended) {
            int before = block.size;
            if (before > Lines.LONGEST) {
                throw new JobFailure(file.name() + ": a line " + Lines.TOO_LONG);
            }
            ended = !file.readMore(context, block, Math.max(pool.batchBytes() / 2, before));
            if (ended) {
                Lines.endLast(block, 0);
            }
            if (ended || Lines.end(block.data, before, block.size) > 0) {
                cut = beforeTrailer(block.data, lineStart(block.data, block.size));
            }
        }
        carried.size = 0;
        carried.put(block.data, cut, block.size - cut);
        block.size = cut;
        return block;
    }

    /** Holds back the last lines, as any of them may turn out to be the trailer. */
    private int beforeTrailer(byte[] data, int end) {
        int cut = end;
        for (long held = 0; held < trailerLines && cut > 0; ) {
            int start = lineStart(data, cut - 1);
            held += emptyLinesCount || Lines.textEnd(data, start, cut) > start ? 1 : 0;
            cut = start;
        }
        return cut;
    }

    private static int lineStart(byte[] data, int before) {
        int start = before;
        while (start > 0 && data[start - 1] != '\n') {
            start--;
        }
        return start;
    }
}
