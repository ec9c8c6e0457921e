package headwater.runtime.sort;

import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.entry.Entries;
import headwater.runtime.entry.EntryList;
import headwater.runtime.entry.KeyBytes;
import headwater.runtime.entry.Prefetcher;
import headwater.runtime.memory.Arena;
import headwater.runtime.memory.Pages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One worker's way into an {@link EntryStore}. When memory runs out it sorts what it holds into a run on disk. */
public final class EntryWriter {
    private static final int LARGEST_PIECE = 1 << 12;

    final List<EntryList> pieces = new ArrayList<>();
    final List<Run> runs = new ArrayList<>();
    long heldBytes;
    long added;
    long omittedBytes;

    private final EntryStore store;
    private final Arena arena;
    private final EntryList piece = new EntryList(0);

    private Run.@Nullable Writer runWriter;

    EntryWriter(EntryStore store) {
        this.store = store;
        arena = new Arena(store.pages, store.budget);
    }

    public void add(byte[] key, int from, int length, long number, RecordBuffer records, int record) {
        int rowBytes = store.codec.size(records, record);
        int payloadBytes = store.headroom + rowBytes;
        int size = Entries.HEADER + length + payloadBytes;
        long address = arena.tryAllocate(size);
        if (address == Arena.FULL) {
            spill();
            address = arena.allocate(size);
        }
        byte[] page = store.pages.page(address);
        int payload = Entries.start(page, Pages.offset(address), number, key, from, length, payloadBytes);
        if (store.headroom > 0) {
            Arrays.fill(page, payload, payload + store.headroom, (byte) 0);
        }
        store.codec.pack(records, record, rowBytes, page, payload + store.headroom);
        piece.add(store.hashed ? KeyBytes.hash(key, from, length) : KeyBytes.prefix(key, from, length), address);
        heldBytes += size;
        added++;
        omittedBytes += store.codec.omitted(records, record, rowBytes);
        if (piece.count == LARGEST_PIECE) {
            endBatch();
        }
    }

    /** Must follow each batch, where other workers have the batches between. */
    public void endBatch() {
        if (piece.count > 0) {
            arena.charge((long) piece.count * EntryList.OVERHEAD_BYTES);
            pieces.add(piece.drain());
        }
    }

    /** Moves what is left to disk, and gives back the memory. */
    void close() {
        spill();
        arena.close();
    }

    private void spill() {
        endBatch();
        if (pieces.isEmpty()) {
            return;
        }
        // Not kept for the next run: the budget counts these lists only while it counts their entries.
        EntryList sorted = gatherPieces();
        new RadixSorter(store.pages).sort(sorted);
        writeRun(sorted);
        heldBytes = 0;
        arena.clear();
    }

    private EntryList gatherPieces() {
        int count = 0;
        for (EntryList held : pieces) {
            count += held.count;
        }
        EntryList sorted = new EntryList(count);
        for (EntryList held : pieces) {
            sorted.addAll(held, 0, held.count);
        }
        pieces.clear();
        for (int index = 0; store.hashed && index < count; index++) {
            long address = sorted.addresses[index];
            sorted.tags[index] = Entries.prefix(store.pages.page(address), Pages.offset(address), 0);
        }
        return sorted;
    }

    private void writeRun(EntryList sorted) {
        Run.Writer writer = runWriter == null ? new Run.Writer(store.spillArea.newFile()) : runWriter;
        runWriter = writer;
        Prefetcher prefetcher = new Prefetcher(store.pages, heldBytes / sorted.count);
        for (int from = 0; from < sorted.count; from += Prefetcher.STRIDE) {
            int to = Math.min(sorted.count, from + Prefetcher.STRIDE);
            prefetcher.fetch(sorted.addresses, from, to);
            write(writer, sorted, from, to);
        }
        runs.add(writer.endRun());
    }

    private void write(Run.Writer writer, EntryList sorted, int from, int to) {
        for (int index = from; index < to; index++) {
            writer.add(store.pages.page(sorted.addresses[index]), Pages.offset(sorted.addresses[index]));
        }
    }
}
