package headwater.components.summary;

import headwater.components.shared.KeyedRecords;
import headwater.components.shared.Rejected;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.batch.Batch;
import headwater.runtime.entry.Entries;
import headwater.runtime.entry.Prefetcher;
import headwater.runtime.hash.KeyLookup;
import headwater.runtime.hash.KeyTable;
import headwater.runtime.hash.Lookahead;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.Pages;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Processor;
import headwater.runtime.sort.EntryStore;
import headwater.runtime.sort.EntryWriter;

/**
 * One worker's groups, by key. Once memory runs out it takes no new groups: their records go to an overflow store, to be
 * read back in key order.
 */
abstract class GroupTable implements Processor {
    /** Below this many groups they are all in the cache anyway. */
    private static final int CACHED_GROUPS = 2048;

    final Summarizer summarizer;
    final KeyedRecords keyed;
    final Pages pages;
    final KeyTable table;
    final EntryWriter overflow;
    final GroupMaker maker;
    /** The group of each of the {@link #keyed} records, or none. */
    final long[] groups = new long[Prefetcher.STRIDE];

    private final Summarizing work;
    private final boolean keepsRecords;
    private final Lookahead lookahead;

    /** @param keepsRecords whether each group keeps its latest record */
    GroupTable(Summarizing work, Context context, Budget budget, EntryStore overflowStore, boolean keepsRecords) {
        this.work = work;
        this.keepsRecords = keepsRecords;

        pages = work.pages;
        summarizer = new Summarizer(work, context, budget);
        keyed = new KeyedRecords(work.newEncoder(), summarizer.inputSelect, summarizer.rejector);
        table = new KeyTable(pages, 0);
        maker = new GroupMaker(summarizer, pages, budget);
        lookahead = new Lookahead(pages, maker.usualBytes(true));
        overflow = overflowStore.newWriter();
    }

    /** Takes one of the {@link #keyed} records into its group. */
    abstract void add(byte[] group, int at, RecordBuffer records, int index);

    /** Called before one of the {@link #keyed} records goes to the overflow. */
    abstract void overflowing(RecordBuffer records, int index);

    @Override
    public final void process(Batch batch) {
        for (int position = 0; position < batch.count(); ) {
            position = keyed.load(batch, position);
            keyed.hash();
            if (table.count() > CACHED_GROUPS) {
                lookahead.fetch(table, keyed.hashes, 0, keyed.count);
            }
            addAll(batch.records());
            if (keepsRecords && work.needsLastRecords(keyed)) {
                rememberLastRecords(batch.records());
            }
        }
        overflow.endBatch();
        maker.endBatch();
    }

    /** Keeps those of the {@link #keyed} records that are the latest of their groups. */
    private void rememberLastRecords(RecordBuffer records) {
        for (int index = 0; index < keyed.count; index++) {
            if (groups[index] != KeyLookup.NONE) {
                byte[] page = pages.page(groups[index]);
                int at = Entries.payload(page, Pages.offset(groups[index]));
                if (Summarizer.lastNumber(page, at) == keyed.numbers[index]) {
                    summarizer.remember(page, at, records, keyed.records[index]);
                }
            }
        }
    }

    private void addAll(RecordBuffer records) {
        for (int index = 0; index < keyed.count; index++) {
            long group =
                    table.find(keyed.hashes[index], keyed.keys.data, keyed.keyStart(index), keyed.keyLength(index));
            if (group == KeyLookup.NONE && !maker.isFull()) {
                group = newGroup(records, index);
            }
            groups[index] = group;
            try {
                if (group == KeyLookup.NONE) {
                    overflowing(records, index);
                    keyed.store(index, records, overflow);
                } else {
                    byte[] page = pages.page(group);
                    add(page, Entries.payload(page, Pages.offset(group)), records, index);
                }
            } catch (Rejected rejected) {
                summarizer.rejector.reject(records, keyed.records[index], keyed.numbers[index], rejected.cause());
            }
        }
    }

    private long newGroup(RecordBuffer records, int index) {
        long group = maker.make(keyed, index);
        byte[] page = pages.page(group);
        if (keepsRecords) {
            // It lies beside the group, and comes into the cache with it.
            summarizer.remember(page, Entries.payload(page, Pages.offset(group)), records, keyed.records[index]);
        }
        table.add(keyed.hashes[index], group);
        maker.list(keyed.hashes[index], group);
        return group;
    }
}
