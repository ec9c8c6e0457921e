package headwater.components.shared;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.keybytes.KeyEncoder;
import headwater.runtime.batch.Batch;
import headwater.runtime.entry.KeyBytes;
import headwater.runtime.entry.Prefetcher;
import headwater.runtime.operator.Processor;
import headwater.runtime.sort.EntryWriter;
import org.jspecify.annotations.Nullable;

/** The next few selected records of a batch, with their keys, so that they can be looked up together. */
public final class KeyedRecords {
    public final ByteSink keys = new ByteSink(0);
    public final int[] records;
    public final long[] numbers;
    public final long[] hashes;
    public int count;

    private final int[] keyStarts;
    private final KeyEncoder encoder;
    private final @Nullable Call select;
    private final RejectSink rejector;
    private final int capacity;

    public KeyedRecords(KeyEncoder encoder, @Nullable Call select, RejectSink rejector) {
        this(encoder, select, rejector, Prefetcher.STRIDE);
    }

    /** Takes up to {@code most} records at a time. */
    public KeyedRecords(KeyEncoder encoder, @Nullable Call select, RejectSink rejector, int most) {
        records = new int[most];
        numbers = new long[most];
        hashes = new long[most];
        keyStarts = new int[most + 1];
        this.encoder = encoder;
        this.select = select;
        this.rejector = rejector;
        // A select that keeps state must not run ahead of the rest of its program.
        capacity = select == null || select.isStateless() ? most : 1;
    }

    public int keyStart(int index) {
        return keyStarts[index];
    }

    public int keyLength(int index) {
        return keyStarts[index + 1] - keyStarts[index];
    }

    /** Takes records from that position on, and returns the position after them. */
    public int load(Batch batch, int from) {
        count = 0;
        keys.size = 0;
        int position = from;
        for (; position < batch.count() && count < capacity; position++) {
            try {
                add(batch.records(), batch.record(position), batch.number(position));
            } catch (Rejected rejected) {
                if (count > 0) {
                    // Met again next time, so that the rejects of earlier records come first.
                    break;
                }
                keys.size = 0;
                rejector.reject(batch.records(), batch.record(position), batch.number(position), rejected.cause());
            }
        }
        return position;
    }

    /** Takes the whole batch, for which there must be room. Its rejects are not held back for those of earlier records. */
    public void loadAll(Batch batch) {
        count = 0;
        keys.size = 0;
        for (int position = 0; position < batch.count(); position++) {
            try {
                add(batch.records(), batch.record(position), batch.number(position));
            } catch (Rejected rejected) {
                keys.size = keyStarts[count];
                rejector.reject(batch.records(), batch.record(position), batch.number(position), rejected.cause());
            }
        }
    }

    /** While this is false, equal keys have been spelled alike. */
    public boolean hasMetUnusual() {
        return encoder.hasMetUnusual();
    }

    /** Fills in {@link #hashes}. */
    public void hash() {
        for (int index = 0; index < count; index++) {
            hashes[index] = KeyBytes.hash(keys.data, keyStart(index), keyLength(index));
        }
    }

    /** Whether the record has the key of the one before it. The hashes must have been filled in. */
    public boolean repeatsKey(int index) {
        return index > 0
                && hashes[index] == hashes[index - 1]
                && keyLength(index) == keyLength(index - 1)
                && Words.equal(keys.data, keyStart(index), keys.data, keyStart(index - 1), keyLength(index));
    }

    public void store(int index, RecordBuffer source, EntryWriter writer) {
        writer.add(keys.data, keyStart(index), keyLength(index), numbers[index], source, records[index]);
    }

    /** A processor that stores every selected record. */
    public Processor into(EntryWriter writer) {
        return batch -> {
            for (int position = 0; position < batch.count(); ) {
                position = load(batch, position);
                storeAll(batch.records(), writer);
            }
            writer.endBatch();
        };
    }

    private void storeAll(RecordBuffer source, EntryWriter writer) {
        for (int index = 0; index < count; index++) {
            store(index, source, writer);
        }
    }

    private void add(RecordBuffer source, int record, long number) {
        if (select != null && !select.with(0, source, record).isTrue()) {
            return;
        }
        KeyOf.append(encoder, source, record, keys);
        records[count] = record;
        numbers[count] = number;
        keyStarts[++count] = keys.size;
    }
}
