package headwater.components.lookup;

import headwater.components.shared.Rejected;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.host.LookupDeclaration;
import headwater.dml.type.KeyField;
import headwater.dml.value.DmlException;
import headwater.runtime.batch.Batch;
import headwater.runtime.entry.Entries;
import headwater.runtime.entry.EntryList;
import headwater.runtime.entry.KeyBytes;
import headwater.runtime.entry.Prefetcher;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.hash.KeyLookup;
import headwater.runtime.hash.KeyTable;
import headwater.runtime.hash.Lookahead;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.Pages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A lookup file in memory. It is loaded by one thread at a time, and then only read, by all. Only a {@link #growingCopy},
 * which has one user, takes more records.
 */
final class LookupIndex {
    final LookupDeclaration file;
    final RecordLayout layout;
    final Rows rows;
    private final Budget budget;
    private final LookupKeys keys;
    private KeyTable table;
    /** Whether the key has an interval, by which each group is ordered. */
    private final boolean isOrdered;
    /** How many rows there were at the end of each partition. */
    private final List<Integer> partitionEnds = new ArrayList<>();
    /** The first rows of the groups that have grown since their intervals were put in order. */
    private final Set<Long> disordered = new HashSet<>();

    private int count;

    /** While it loads or grows: the rows in file order, each tagged with its key's hash, and once indexed with the first of its group. */
    private EntryList loaded = new EntryList(0);

    private long[] grouped = new long[0];
    /** In a growing copy, how much of {@link #grouped} is taken. */
    private int used;

    private long @Nullable [] sorted;
    private @Nullable Intervals intervals;

    LookupIndex(LookupDeclaration file, RecordLayout layout, Budget budget) {
        this.file = file;
        this.layout = layout;
        this.budget = budget;
        rows = new Rows(layout.slots(), this.budget);
        keys = new LookupKeys(file, layout);
        table = new KeyTable(rows.pages, 0);
        isOrdered = !file.fields(KeyField.Match.INTERVAL).isEmpty()
                || !file.fields(KeyField.Match.INTERVAL_TOP).isEmpty();
    }

    void load(Batch batch) {
        for (int position = 0; position < batch.count(); position++) {
            int record = batch.record(position);
            try {
                long address = store(batch.records(), record);
                loaded.add(KeyBytes.hash(keys.exact.data, 0, keys.exact.size), address);
            } catch (DmlException invalid) {
                throw new JobFailure("record " + (count + 1) + ": "
                        + Rejected.byKey(invalid).cause().reason() + "\n  " + layout.describe(batch.records(), record));
            }
        }
    }

    void endPartition() {
        partitionEnds.add(count);
    }

    int count() {
        return count;
    }

    int partitions() {
        return partitionEnds.size();
    }

    /** Rows that were added belong to every partition. */
    boolean isIn(int partition, long row) {
        long number = rows.number(row);
        return (number < partitionEnds.get(partition) && (partition == 0 || number >= partitionEnds.get(partition - 1)))
                || number >= partitionEnds.get(partitions() - 1);
    }

    /** Brings each key's rows together: in file order, or in that of their intervals. */
    void finish() {
        indexLoaded();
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
        for (int index = 0; isOrdered && index < loaded.count; index++) {
            if (loaded.tags[index] == loaded.addresses[index]) {
                order(loaded.tags[index]);
            }
        }
        loaded = new EntryList(0);
    }

    LookupIndex growingCopy() {
        LookupIndex copy = new LookupIndex(file, layout, budget);
        copy.finish();
        copy.partitionEnds.addAll(partitionEnds);
        long[] inFileOrder = grouped.clone();
        Arrays.sort(inFileOrder);
        RecordBuffer record = new RecordBuffer(layout.slots(), 0);
        for (long row : inFileOrder) {
            record.truncate(0);
            rows.unpack(row, record);
            copy.append(record);
        }
        return copy;
    }

    /** For a growing copy, in which each group has room up to the next power of two and then moves to the end. */
    void append(RecordBuffer record) {
        long address = store(record, 0);
        long first = firstOfGroup(KeyBytes.hash(keys.exact.data, 0, keys.exact.size), address);
        int size = rows.groupSize(first);
        int start = rows.groupStart(first);
        if (Integer.bitCount(size) <= 1) {
            int room = Math.max(1, 2 * size);
            if (used + room > grouped.length) {
                grouped = Arrays.copyOf(grouped, 2 * (used + room));
                intervals = intervals == null ? null : intervals.movedTo(grouped);
            }
            System.arraycopy(grouped, size == 0 ? 0 : start, grouped, used, size);
            start = used;
            used += room;
        }
        grouped[start + size] = address;
        rows.setGroup(first, start, size + 1);
        loaded.add(first, address);
        sorted = null;
        if (isOrdered) {
            disordered.add(first);
        }
    }

    /** Sets the slice to the rows whose exact fields have that key. */
    void findGroup(ByteSink key, Slice group) {
        long first = table.find(KeyBytes.hash(key.data, 0, key.size), key.data, 0, key.size);
        if (first == KeyLookup.NONE) {
            group.clear();
        } else if (!isOrdered && rows.groupSize(first) == 1) {
            // Most keys are unique, and this spares them a wait for memory.
            group.setOnly(first);
        } else {
            if (!disordered.isEmpty() && disordered.remove(first)) {
                order(first);
            }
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
            long[] all = used == 0 ? grouped.clone() : Arrays.copyOf(loaded.addresses, loaded.count);
            new Slice().set(all, 0, all.length).sort(rows::compareKeys);
            sorted = all;
        }
        return sorted;
    }

    /** Throws {@link DmlException} for an invalid key. */
    private long store(RecordBuffer records, int record) {
        keys.encode(records, record);
        if (budget.isExceeded()) {
            throw new JobFailure("the file does not fit in memory: with " + count + " records it fills its share of "
                    + (budget.limit() >> 20) + " MB; raise --memory, or use a Join");
        }
        return rows.add(keys, records, record, count++);
    }

    /** All at once, so that the table never grows and the waits for memory overlap. */
    private void indexLoaded() {
        table = new KeyTable(rows.pages, loaded.count);
        Lookahead lookahead = new Lookahead(rows.pages, 1);
        for (int from = 0; from < loaded.count; from += Prefetcher.STRIDE) {
            int to = Math.min(loaded.count, from + Prefetcher.STRIDE);
            lookahead.fetch(table, loaded.tags, from, to);
            for (int index = from; index < to; index++) {
                long first = firstOfGroup(loaded.tags[index], loaded.addresses[index]);
                rows.setGroup(first, 0, rows.groupSize(first) + 1);
                loaded.tags[index] = first;
            }
        }
    }

    private long firstOfGroup(long hash, long address) {
        byte[] page = rows.pages.page(address);
        int at = Pages.offset(address);
        long first = table.find(hash, page, at + Entries.HEADER, Entries.keyLength(page, at));
        if (first != KeyLookup.NONE) {
            return first;
        }
        table.add(hash, address);
        return address;
    }

    private void order(long first) {
        Slice group = new Slice();
        group(first, group);
        group.sort(rows::compareBottoms);
        if (intervals != null) {
            intervals.index(group.from, group.to);
        }
    }

    private void group(long first, Slice group) {
        int start = rows.groupStart(first);
        group.set(grouped, start, start + rows.groupSize(first));
    }
}
