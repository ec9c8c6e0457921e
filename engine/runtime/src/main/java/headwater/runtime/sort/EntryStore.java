package headwater.runtime.sort;

import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.entry.Entries;
import headwater.runtime.entry.EntryList;
import headwater.runtime.entry.Pieces;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.Pages;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.memory.SpillArea;
import java.util.ArrayList;
import java.util.List;

/**
 * Keyed records that workers have collected: in memory as far as the budget goes, and past it in sorted runs on disk.
 * Whatever was to be done with them in memory can then be done by reading them in key order, with {@link SortedReader}.
 */
public final class EntryStore {
    final Pages pages = new Pages();
    final RowCodec codec;
    final Budget budget;
    final SpillArea spillArea;
    final boolean hashed;
    final int headroom;
    final List<EntryWriter> writers = new ArrayList<>();

    private EntryStore(RowCodec codec, Budget budget, SpillArea spillArea, boolean hashed, int headroom) {
        this.codec = codec;
        this.budget = budget;
        this.spillArea = spillArea;
        this.hashed = hashed;
        this.headroom = headroom;
    }

    public static EntryStore forSorting(RowCodec codec, Budget budget, SpillArea spillArea) {
        return new EntryStore(codec, budget, spillArea, false, 0);
    }

    /** Each payload starts with {@code headroom} zeroed bytes for the caller's use. */
    public static EntryStore forHashing(RowCodec codec, Budget budget, SpillArea spillArea, int headroom) {
        return new EntryStore(codec, budget, spillArea, true, headroom);
    }

    public EntryWriter newWriter() {
        EntryWriter writer = new EntryWriter(this);
        writers.add(writer);
        return writer;
    }

    public Pages pages() {
        return pages;
    }

    public boolean hasSpilled() {
        for (EntryWriter writer : writers) {
            if (!writer.runs.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    public boolean isEmpty() {
        return heldBytes() == 0 && !hasSpilled();
    }

    /** How many entries there are, in memory and on disk. */
    public long count() {
        long count = 0;
        for (EntryWriter writer : writers) {
            count += writer.added;
        }
        return count;
    }

    /** The bytes of the records that the codec did not keep. */
    public long omittedBytes() {
        long bytes = 0;
        for (EntryWriter writer : writers) {
            bytes += writer.omittedBytes;
        }
        return bytes;
    }

    /** The bytes of the entries that are in memory. */
    public long heldBytes() {
        long bytes = 0;
        for (EntryWriter writer : writers) {
            bytes += writer.heldBytes;
        }
        return bytes;
    }

    /** The entries that are in memory. */
    public Pieces pieces() {
        List<EntryList> pieces = new ArrayList<>();
        for (EntryWriter writer : writers) {
            writer.endBatch();
            pieces.addAll(writer.pieces);
        }
        return new Pieces(pages, pieces);
    }

    /** Adds an entry's record to the buffer. */
    public void unpack(byte[] page, int at, RecordBuffer target) {
        codec.unpack(page, Entries.payload(page, at) + headroom, target);
    }
}
