package headwater.components.summary;

import headwater.components.shared.KeyedRecords;
import headwater.runtime.entry.Entries;
import headwater.runtime.entry.EntryList;
import headwater.runtime.entry.Prefetcher;
import headwater.runtime.hash.KeyTable;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.Pages;
import java.util.ArrayList;
import java.util.List;

/** Makes one worker's groups, for as long as memory lasts. */
final class GroupMaker {

    private static final int RECORD_BYTES = 40;

    /** The groups in the order in which they were met, a list for each batch. */
    final List<EntryList> pieces = new ArrayList<>();

    private final Summarizer summarizer;
    private final Pages pages;
    private final Budget budget;
    private final EntryList piece = new EntryList(0);
    private long made;
    private long keyBytes;
    private boolean full;

    GroupMaker(Summarizer summarizer, Pages pages, Budget budget) {
        this.summarizer = summarizer;
        this.pages = pages;
        this.budget = budget;
    }

    /** What is read of a group for each record, going by the keys so far. */
    int usualBytes(boolean withLastRecord) {
        return Entries.HEADER
                + (made == 0 ? Long.BYTES : (int) (keyBytes / made))
                + summarizer.width()
                + (withLastRecord ? RECORD_BYTES : 0);
    }

    boolean isFull() {
        return full;
    }

    /** An empty group with the key and number of one of the records. */
    long make(KeyedRecords keyed, int index) {
        int keyLength = keyed.keyLength(index);
        keyBytes += keyLength;
        // The arena is never cleared, so the state starts as zeros.
        long group = summarizer.arena.allocate(Entries.HEADER + keyLength + summarizer.width());
        Entries.start(
                pages.page(group),
                Pages.offset(group),
                keyed.numbers[index],
                keyed.keys.data,
                keyed.keyStart(index),
                keyLength,
                summarizer.width());
        if (++made % Prefetcher.STRIDE == 0) {
            summarizer.arena.charge((long) Prefetcher.STRIDE * (2 * Long.BYTES + KeyTable.BYTES_PER_ENTRY));
        }
        full = budget.isExceeded();
        return group;
    }

    /** Groups must be listed in the order of their numbers. */
    void list(long hash, long group) {
        piece.add(hash, group);
    }

    void endBatch() {
        if (piece.count > 0) {
            pieces.add(piece.drain());
        }
    }
}
