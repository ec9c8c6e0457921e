package headwater.components.lookup;

import headwater.dml.bytes.ByteSink;
import headwater.runtime.entry.EntryList;

/**
 * Finds the intervals that hold a value, however they overlap. Each group's rows are in order of their bottoms and stand
 * for a balanced tree, whose root is the middle one.
 */
final class Intervals {
    private final Rows rows;
    private final long[] addresses;

    /** For each node, the row under it with the highest top. */
    private final long[] highest;

    Intervals(Rows rows, long[] addresses) {
        this.rows = rows;
        this.addresses = addresses;
        highest = new long[addresses.length];
    }

    /** For a longer array with the same rows at its start. */
    Intervals movedTo(long[] longer) {
        Intervals moved = new Intervals(rows, longer);
        System.arraycopy(highest, 0, moved.highest, 0, highest.length);
        return moved;
    }

    /** Prepares a group that is not empty, and returns its row with the highest top. */
    long index(int from, int to) {
        int middle = (from + to) >>> 1;
        long best = addresses[middle];
        if (from < middle) {
            best = higher(best, index(from, middle));
        }
        if (middle + 1 < to) {
            best = higher(best, index(middle + 1, to));
        }
        highest[middle] = best;
        return best;
    }

    void collect(int from, int to, ByteSink value, EntryList found) {
        int middle = (from + to) >>> 1;
        if (from == to || rows.compareTop(highest[middle], value.data, 0, value.size) < 0) {
            return;
        }
        collect(from, middle, value, found);
        if (rows.compareBottom(addresses[middle], value.data, 0, value.size) <= 0) {
            if (rows.compareTop(addresses[middle], value.data, 0, value.size) >= 0) {
                found.add(0, addresses[middle]);
            }
            collect(middle + 1, to, value, found);
        }
    }

    private long higher(long address, long other) {
        return rows.compareTops(address, other) >= 0 ? address : other;
    }
}
