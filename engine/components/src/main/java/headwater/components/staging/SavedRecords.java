package headwater.components.staging;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.memory.SpillArea;
import headwater.runtime.memory.SpillFile;
import headwater.runtime.memory.SpilledBatch;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A queue of records with their input numbers. Past a limit, what is not at either end of it goes to disk. */
final class SavedRecords {
    private static final int LARGEST_STRETCH = 1 << 17;

    private final RowCodec codec;
    private final SpillArea spillArea;
    private final long limit;
    private final long stretchBytes;
    private final Deque<Stretch> middle = new ArrayDeque<>();
    /** Each record's number, then its row. */
    private ByteSink newest = new ByteSink(0);

    private ByteSink oldest = new ByteSink(0);
    private int at;
    private long length;
    private long heldBytes;
    private int stretchesOnDisk;
    private @Nullable SpillFile file;

    /** In memory or else on disk. */
    private record Stretch(
            @Nullable ByteSink held, @Nullable SpilledBatch spilled) {}

    SavedRecords(int slots, long limit, SpillArea spillArea) {
        codec = RowCodec.whole(slots);
        this.limit = limit;
        this.spillArea = spillArea;
        stretchBytes = Math.min(LARGEST_STRETCH, limit / 4);
    }

    long length() {
        return length;
    }

    void add(RecordBuffer records, int record, long number) {
        if (newest.size > stretchBytes) {
            setAside();
        }
        Words.put(newest.reserve(Long.BYTES), newest.size, number);
        newest.size += Long.BYTES;
        codec.pack(records, record, newest);
        length++;
    }

    /** Adds the oldest record to the buffer, and returns its number. There must be one. */
    long take(RecordBuffer into) {
        if (at == oldest.size) {
            refill();
        }
        long number = Words.get(oldest.data, at);
        at = codec.unpack(oldest.data, at + Long.BYTES, into);
        length--;
        return number;
    }

    private void setAside() {
        if (heldBytes + newest.data.length <= limit) {
            heldBytes += newest.data.length;
            middle.add(new Stretch(newest, null));
            newest = new ByteSink(0);
            return;
        }
        if (file == null) {
            file = spillArea.newFile();
        } else if (stretchesOnDisk == 0) {
            file.rewind();
        }
        stretchesOnDisk++;
        middle.add(new Stretch(null, SpilledBatch.write(file, newest)));
        newest.size = 0;
    }

    private void refill() {
        at = 0;
        Stretch next = middle.poll();
        if (next == null) {
            ByteSink emptied = oldest;
            oldest = newest;
            newest = emptied;
            newest.size = 0;
        } else if (next.held() != null) {
            oldest = next.held();
            heldBytes -= oldest.data.length;
        } else {
            Objects.requireNonNull(next.spilled()).read(oldest);
            stretchesOnDisk--;
        }
    }
}
