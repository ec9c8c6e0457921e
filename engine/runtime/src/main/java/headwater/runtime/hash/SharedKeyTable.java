package headwater.runtime.hash;

import headwater.runtime.entry.Prefetcher;
import headwater.runtime.memory.Pages;
import java.util.Arrays;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Entries by key, which several workers search and change at once. The keys are split by hash among tables that each have
 * a lock. A worker takes all of its keys for one table together, so it locks seldom, and passes over a table that is busy.
 */
public final class SharedKeyTable {
    private static final int TABLES_PER_WORKER = 4;

    private final Pages pages;
    private final KeyTable[] tables;
    private final ReentrantLock[] locks;

    /** Has one table to itself for the length of a call, and must not wait for anything. */
    public interface Visitor {
        /** Takes the indexes of hashes that belong to the table, rising, whose entries have been brought into the cache */
        void visit(KeyTable table, int[] indexes, int from, int to);
    }

    public SharedKeyTable(Pages pages, int workers) {
        this.pages = pages;
        tables = new KeyTable[Integer.highestOneBit(workers) * TABLES_PER_WORKER];
        locks = new ReentrantLock[tables.length];
        for (int index = 0; index < tables.length; index++) {
            tables[index] = new KeyTable(pages, 0);
            locks[index] = new ReentrantLock();
        }
    }

    /** For when no worker is at it. */
    public long find(long hash, byte[] key, int from, int length) {
        return tables[tableOf(hash)].find(hash, key, from, length);
    }

    /** A table places its keys by the high bits. */
    private int tableOf(long hash) {
        return (int) hash & (tables.length - 1);
    }

    /** One worker's way in. */
    public final class Access {
        private final Lookahead lookahead;
        private final int[] starts = new int[tables.length + 2];
        private final int[] waiting = new int[tables.length];
        private int[] indexes = new int[0];
        private long[] dealt = new long[0];

        public Access(long entryBytes) {
            lookahead = new Lookahead(pages, entryBytes);
        }

        /** Brings each of the first hashes to its table, in no particular order of tables. */
        public void visit(long[] hashes, int count, Visitor visitor) {
            deal(hashes, count);
            int left = 0;
            for (int table = 0; table < tables.length; table++) {
                if (starts[table] == starts[table + 1]) {
                    continue;
                }
                if (locks[table].tryLock()) {
                    visitAndUnlock(table, visitor);
                } else {
                    waiting[left++] = table;
                }
            }
            for (int index = 0; index < left; index++) {
                locks[waiting[index]].lock();
                visitAndUnlock(waiting[index], visitor);
            }
        }

        private void deal(long[] hashes, int count) {
            if (count > indexes.length) {
                indexes = new int[2 * count];
                dealt = new long[2 * count];
            }
            Arrays.fill(starts, 0);
            for (int index = 0; index < count; index++) {
                starts[tableOf(hashes[index]) + 2]++;
            }
            for (int table = 2; table < starts.length; table++) {
                starts[table] += starts[table - 1];
            }
            for (int index = 0; index < count; index++) {
                int place = starts[tableOf(hashes[index]) + 1]++;
                indexes[place] = index;
                dealt[place] = hashes[index];
            }
        }

        private void visitAndUnlock(int table, Visitor visitor) {
            try {
                for (int from = starts[table]; from < starts[table + 1]; from += Prefetcher.STRIDE) {
                    int to = Math.min(starts[table + 1], from + Prefetcher.STRIDE);
                    lookahead.fetch(tables[table], dealt, from, to);
                    visitor.visit(tables[table], indexes, from, to);
                }
            } finally {
                locks[table].unlock();
            }
        }
    }
}
