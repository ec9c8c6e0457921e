package headwater.dml.bytes;

import java.util.Arrays;

/**
 * Records in their DML layout, end to end from offset 0, with the boundaries of their slots.
 *
 * <p>Every record of a format has the same number of slots. Slot {@code s} of record {@code r} is the bytes from
 * {@code bounds[r * slots + s]} up to the next entry, with its delimiter or length prefix.
 *
 * <p>To add a record, call {@link #begin}, append each slot's bytes and store where it ends, then call {@link #commit}.
 * Without that last call the next {@code begin} discards what was appended.
 */
public class RecordBuffer extends ByteSink {
    public int slots;
    public int[] bounds;
    public int count;

    public RecordBuffer(int slots, int capacity) {
        super(capacity);
        this.slots = slots;
        bounds = new int[slots + 1];
    }

    /** Starts a record, and returns the index in {@link #bounds} that takes the end of its first slot. */
    public final int begin() {
        int first = count * slots;
        size = bounds[first];
        reserveBounds(first + slots + 1);
        return first + 1;
    }

    public final void commit() {
        count++;
    }

    public final int start(int record) {
        return bounds[record * slots];
    }

    public final int end(int record) {
        return bounds[(record + 1) * slots];
    }

    /** Copies a record from a buffer of the same format. */
    public final void add(RecordBuffer source, int record) {
        int to = begin();
        int[] sourceBounds = source.bounds;
        int from = record * slots;
        int start = sourceBounds[from];
        int shift = size - start;
        put(source.data, start, sourceBounds[from + slots] - start);
        for (int slot = 0; slot < slots; slot++) {
            bounds[to + slot] = sourceBounds[from + 1 + slot] + shift;
        }
        commit();
    }

    /** Keeps only the first records. */
    public final void truncate(int records) {
        count = records;
        size = bounds[records * slots];
    }

    /** Makes {@link #bounds} at least that long, and returns it. */
    public final int[] reserveBounds(int entries) {
        if (entries > bounds.length) {
            bounds = Arrays.copyOf(bounds, Math.max(entries, 2 * bounds.length));
        }
        return bounds;
    }
}
