package headwater.components.joining;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.memory.SpillArea;
import headwater.runtime.memory.SpillFile;
import headwater.runtime.memory.SpilledBatch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sorted input's records for one key: in memory up to a limit, and before that on disk. */
final class HeldGroup extends Matches {
    private static final long LARGEST_STRETCH = 1 << 28;
    private static final int SMALLEST_STRETCH = 4096;

    private final RowCodec codec;
    private final SpillArea spillArea;
    private final long stretchBytes;
    /** Each record's number, then its row. */
    private final ByteSink latest = new ByteSink(0);

    private final ByteSink reread = new ByteSink(0);
    private final List<SpilledBatch> spilled = new ArrayList<>();
    private @Nullable SpillFile file;
    private int stretch;
    private int at;

    HeldGroup(RowCodec codec, long limit, SpillArea spillArea) {
        super(codec.slots());
        this.codec = codec;
        this.spillArea = spillArea;
        // Two buffers, each of which may be twice the size of what it holds.
        stretchBytes = Math.max(SMALLEST_STRETCH, Math.min(LARGEST_STRETCH, limit / 4));
    }

    void clear() {
        latest.size = 0;
        if (file != null) {
            spilled.clear();
            file.rewind();
        }
    }

    void add(RecordBuffer source, int index, long inputNumber) {
        if (latest.size >= stretchBytes) {
            if (file == null) {
                file = spillArea.newFile();
            }
            spilled.add(SpilledBatch.write(file, latest));
            latest.size = 0;
        }
        Words.put(latest.reserve(Long.BYTES), latest.size, inputNumber);
        latest.size += Long.BYTES;
        codec.pack(source, index, latest);
    }

    @Override
    void first() {
        start(0);
    }

    @Override
    boolean next() {
        if (at < rows().size) {
            load();
            return true;
        }
        if (stretch == spilled.size()) {
            return false;
        }
        start(stretch + 1);
        return true;
    }

    private void start(int next) {
        stretch = next;
        at = 0;
        if (stretch < spilled.size()) {
            spilled.get(stretch).read(reread);
        }
        load();
    }

    private ByteSink rows() {
        return stretch < spilled.size() ? reread : latest;
    }

    private void load() {
        byte[] rows = rows().data;
        number = Words.get(rows, at);
        records.truncate(0);
        at = codec.unpack(rows, at + Long.BYTES, records);
    }
}
