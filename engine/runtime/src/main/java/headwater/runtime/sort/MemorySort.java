package headwater.runtime.sort;

import headwater.dml.bytes.Words;
import headwater.runtime.entry.Buckets;
import headwater.runtime.entry.EntryList;
import headwater.runtime.entry.Pieces;
import headwater.runtime.entry.Prefetcher;
import headwater.runtime.memory.Pages;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Script;
import java.util.function.IntConsumer;

/** Sorts a store that fits in memory on every core: each task sorts one range of keys and gathers its records. */
public final class MemorySort implements IntConsumer {
    private static final int BUCKET_BYTES = 1 << 20;
    private static final int MOST_BUCKETS = 1 << 14;

    private final EntryStore store;
    private final Buckets buckets;
    private final Output output;
    private final RadixSorter sorter;
    private final Prefetcher prefetcher;
    private final EntryList entries = new EntryList(0);

    private MemorySort(EntryStore store, Buckets buckets, Output output, long entryBytes) {
        this.store = store;
        this.buckets = buckets;
        this.output = output;
        sorter = new RadixSorter(store.pages);
        // A copy reads a little beyond the entry's end.
        prefetcher = new Prefetcher(store.pages, entryBytes + Words.SHORT_COPY - 1);
    }

    /** Adds steps that send the store's records to a port in key order. */
    public static void send(Script script, EntryStore store, String port) {
        Pieces pieces = store.pieces();
        if (pieces.count() == 0) {
            return;
        }
        int count = (int) Math.min(MOST_BUCKETS, 1 + store.heldBytes() / BUCKET_BYTES);
        Buckets buckets = Buckets.deal(script, pieces, count, new Splitters(store.pages, pieces, count));
        long entryBytes = store.heldBytes() / pieces.count();
        script.tasks(count, context -> new MemorySort(store, buckets, context.output(port), entryBytes));
    }

    @Override
    public void accept(int bucket) {
        buckets.collect(bucket, entries);
        sorter.sort(entries);
        for (int from = 0; from < entries.count; from += Prefetcher.STRIDE) {
            int to = Math.min(entries.count, from + Prefetcher.STRIDE);
            prefetcher.fetch(entries.addresses, from, to);
            gather(from, to);
        }
    }

    private void gather(int from, int to) {
        for (int index = from; index < to; index++) {
            long address = entries.addresses[index];
            store.unpack(store.pages.page(address), Pages.offset(address), output.buffer());
            output.added();
        }
    }
}
