package headwater.runtime.batch;

import headwater.dml.bytes.RecordBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A read-only view of some of a buffer's records. Positions count the records in the view; {@link #record} turns one
 * into an index in the buffer. Views share their buffer's holders, so making one neither retains nor releases it.
 */
public final class Batch {
    private final PooledBuffer records;
    private final int @Nullable [] selection;
    private final int count;
    private final long preceding;
    private final long @Nullable [] numbers;

    private Batch(
            PooledBuffer records, int @Nullable [] selection, int count, long preceding, long @Nullable [] numbers) {
        this.records = records;
        this.selection = selection;
        this.count = count;
        this.preceding = preceding;
        this.numbers = numbers;
    }

    public static Batch of(PooledBuffer records) {
        return new Batch(records, null, records.count, 0, null);
    }

    /** Records that were put in another order, and keep the numbers they arrived with. */
    public static Batch numbered(PooledBuffer records, long[] numbers) {
        return new Batch(records, null, records.count, 0, numbers);
    }

    /** The buffer's records with these indexes. The view keeps the array. */
    public Batch select(int[] indexes) {
        return new Batch(records, indexes, indexes.length, 0, null);
    }

    /** The records at those positions, which keep their numbers. */
    public Batch slice(int from, int to) {
        int[] indexes = new int[to - from];
        for (int index = 0; index < indexes.length; index++) {
            indexes[index] = record(from + index);
        }
        return new Batch(
                records,
                indexes,
                indexes.length,
                preceding + from,
                numbers == null ? null : Arrays.copyOfRange(numbers, from, to));
    }

    /** The same records, numbered as following that many others. */
    public Batch after(long others) {
        return new Batch(records, selection, count, others, null);
    }

    public RecordBuffer records() {
        return records;
    }

    public int count() {
        return count;
    }

    /** What {@link #record} gives for each position; null if it gives the position. It must not be changed. */
    public int @Nullable [] selection() {
        return selection;
    }

    public int record(int position) {
        return selection == null ? position : selection[position];
    }

    /** The record's number in the operator's input, from 1. */
    public long number(int position) {
        return numbers == null ? preceding + position + 1 : numbers[position];
    }

    /** Whether the view holds all of its buffer, so that its bytes are one range. */
    public boolean isWhole() {
        return count == records.count;
    }

    public long bytes() {
        if (isWhole()) {
            return (long) records.start(count) - records.start(0);
        }
        long bytes = 0;
        for (int position = 0; position < count; position++) {
            int record = record(position);
            bytes += records.end(record) - records.start(record);
        }
        return bytes;
    }

    public Batch retain() {
        records.retain();
        return this;
    }

    public void release() {
        records.release();
    }
}
