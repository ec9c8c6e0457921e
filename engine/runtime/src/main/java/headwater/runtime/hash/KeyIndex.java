package headwater.runtime.hash;

import headwater.runtime.entry.Buckets;
import headwater.runtime.entry.Entries;
import headwater.runtime.entry.EntryList;
import headwater.runtime.entry.Pieces;
import headwater.runtime.entry.Prefetcher;
import headwater.runtime.memory.Pages;
import headwater.runtime.operator.Script;
import java.util.function.IntConsumer;

/** The first entry of each key, in tables that are built on every core, each small enough for a core's cache. */
public final class KeyIndex implements KeyLookup {
    private static final int ENTRIES_PER_TABLE = 1 << 15;
    private static final int MOST_TABLES = 1 << 12;

    private final Pages pages;
    private final KeyTable[] tables;

    /** Told of each later entry of a key, in input order. All of one key's entries come on one thread. */
    public interface Repeats {
        void add(long first, long later);
    }

    private KeyIndex(Pages pages, long entries) {
        this.pages = pages;
        tables = new KeyTable[(int) Math.min(MOST_TABLES, Long.highestOneBit(1 + entries / ENTRIES_PER_TABLE))];
    }

    /** Adds the steps that fill the index from pieces whose tags are hashes. It leaves them out of order. */
    public static KeyIndex build(Script script, Pages pages, Pieces pieces, long entryBytes, Repeats repeats) {
        KeyIndex index = new KeyIndex(pages, pieces.count());
        Buckets buckets = Buckets.deal(script, pieces, index.tables.length, (hash, address) -> index.tableOf(hash));
        script.tasks(index.tables.length, context -> index.new Builder(buckets, repeats, entryBytes));
        return index;
    }

    @Override
    public long find(long hash, byte[] key, int from, int length) {
        return tables[tableOf(hash)].find(hash, key, from, length);
    }

    @Override
    public long candidate(long hash) {
        return tables[tableOf(hash)].candidate(hash);
    }

    @Override
    public long touchSlots(long hash) {
        return tables[tableOf(hash)].touchSlots(hash);
    }

    private int tableOf(long hash) {
        return (int) hash & (tables.length - 1);
    }

    private final class Builder implements IntConsumer {
        private final Buckets buckets;
        private final Repeats repeats;
        private final Prefetcher prefetcher;
        private final EntryList entries = new EntryList(0);
        private final long[] suspects = new long[2 * Prefetcher.STRIDE];

        Builder(Buckets buckets, Repeats repeats, long entryBytes) {
            this.buckets = buckets;
            this.repeats = repeats;
            prefetcher = new Prefetcher(pages, entryBytes);
        }

        @Override
        public void accept(int bucket) {
            buckets.collect(bucket, entries);
            KeyTable table = new KeyTable(pages, Math.min(entries.count, 4 * ENTRIES_PER_TABLE));
            for (int from = 0; from < entries.count; from += Prefetcher.STRIDE) {
                int to = Math.min(entries.count, from + Prefetcher.STRIDE);
                fetchLikelyRepeats(table, from, to);
                add(table, from, to);
            }
            tables[bucket] = table;
        }

        private void fetchLikelyRepeats(KeyTable table, int from, int to) {
            int count = 0;
            for (int index = from; index < to; index++) {
                long candidate = table.candidate(entries.tags[index]);
                if (candidate != NONE) {
                    suspects[count++] = candidate;
                    suspects[count++] = entries.addresses[index];
                }
            }
            prefetcher.fetch(suspects, 0, count);
        }

        private void add(KeyTable table, int from, int to) {
            for (int index = from; index < to; index++) {
                long hash = entries.tags[index];
                long address = entries.addresses[index];
                long first = table.candidate(hash) == NONE ? NONE : findSameKey(table, hash, address);
                if (first == NONE) {
                    table.add(hash, address);
                } else {
                    repeats.add(first, address);
                }
            }
        }

        private long findSameKey(KeyTable table, long hash, long address) {
            byte[] page = pages.page(address);
            int at = Pages.offset(address);
            return table.find(hash, page, at + Entries.HEADER, Entries.keyLength(page, at));
        }
    }
}
