package headwater.components.lookup;

import headwater.components.shared.Rejected;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.host.LookupDeclaration;
import headwater.dml.host.LookupSearch;
import headwater.dml.type.KeyField;
import headwater.dml.value.DmlException;
import headwater.runtime.batch.Batch;
import headwater.runtime.entry.EntryList;
import headwater.runtime.entry.KeyBytes;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.hash.KeyLookup;
import headwater.runtime.hash.KeyTable;
import headwater.runtime.memory.Budget;
import org.jspecify.annotations.Nullable;

/** A lookup file in memory. It is loaded by one thread at a time, and then only read, by all. */
public final class LookupIndex {
    final LookupDeclaration file;
    final RecordLayout layout;
    final Rows rows;
    private final Budget budget;
    private final LookupKeys keys;
    private final KeyTable table;

    /** While loading: the rows in file order, each tagged with the first of its group. */
    private EntryList loaded = new EntryList(0);

    private long[] grouped = new long[0];
    private long @Nullable [] sorted;
    private @Nullable Intervals intervals;

    public LookupIndex(LookupDeclaration file, RecordLayout layout, Budget budget) {
        this.file = file;
        this.layout = layout;
        this.budget = budget.forOneWorker();
        rows = new Rows(layout.slots(), this.budget);
        keys = new LookupKeys(file, layout);
        table = new KeyTable(rows.pages, 0);
    }

    public void load(Batch batch) {
        for (int position = 0; position < batch.count(); position++) {
            add(batch.records(), batch.record(position));
            if (budget.isExceeded()) {
                throw new JobFailure(
                        "the file does not fit in memory: its first " + loaded.count + " records fill its share of "
                                + (budget.limit() >> 20) + " MB; raise --memory, or use a Join");
            }
        }
    }

    /** Brings each key's rows together: in file order, or in that of their intervals. */
    public void finish() {
        grouped = new long[loaded.count];
        boolean hasTops = !file.fields(KeyField.Match.INTERVAL_TOP).isEmpty();
        intervals = hasTops ? new Intervals(rows, grouped) : null;
        int next = 0;
        for (int index = 0; index < loaded.count; index++) {
            long first = loaded.tags[index];
            if (first == loaded.addresses[index]) {
                int size = rows.groupSize(first);
                rows.setGroup(first, next, 0);
                next += size;
            }
            grouped[rows.groupStart(first) + rows.groupSize(first)] = loaded.addresses[index];
            rows.setGroup(first, rows.groupStart(first), rows.groupSize(first) + 1);
        }
        if (hasTops || !file.fields(KeyField.Match.INTERVAL).isEmpty()) {
            orderIntervals();
        }
        loaded = new EntryList(0);
    }

    public LookupSearch newSearch() {
        return new Search(this);
    }

    /** Sets the slice to the rows whose exact fields have that key. */
    void findGroup(ByteSink key, Slice group) {
        long first = table.find(KeyBytes.hash(key.data, 0, key.size), key.data, 0, key.size);
        if (first == KeyLookup.NONE) {
            group.clear();
        } else {
            group(first, group);
        }
    }

    @Nullable
    Intervals intervals() {
        return intervals;
    }

    /** All rows in key order. Few graphs search by range, so they are sorted when that is first done. */
    synchronized long[] sorted() {
        if (sorted == null) {
            long[] all = grouped.clone();
            new Slice().set(all, 0, all.length).sort(rows::compareKeys);
            sorted = all;
        }
        return sorted;
    }

    private void add(RecordBuffer records, int record) {
        try {
            keys.encode(records, record);
        } catch (DmlException invalid) {
            throw new JobFailure("record " + (loaded.count + 1) + ": "
                    + Rejected.byKey(invalid).cause().reason() + "\n  " + layout.describe(records, record));
        }
        long address = rows.add(keys, records, record, loaded.count);
        long hash = KeyBytes.hash(keys.exact.data, 0, keys.exact.size);
        long first = table.find(hash, keys.exact.data, 0, keys.exact.size);
        if (first == KeyLookup.NONE) {
            first = address;
            table.add(hash, address);
        }
        rows.setGroup(first, 0, rows.groupSize(first) + 1);
        loaded.add(first, address);
    }

    private void orderIntervals() {
        Slice group = new Slice();
        for (int index = 0; index < loaded.count; index++) {
            if (loaded.tags[index] == loaded.addresses[index]) {
                group(loaded.tags[index], group);
                group.sort(rows::compareBottoms);
                if (intervals != null) {
                    intervals.index(group.from, group.to);
                }
            }
        }
    }

    private void group(long first, Slice group) {
        int start = rows.groupStart(first);
        group.set(grouped, start, start + rows.groupSize(first));
    }
}
