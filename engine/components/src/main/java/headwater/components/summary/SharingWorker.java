package headwater.components.summary;

import headwater.components.shared.KeyedRecords;
import headwater.components.shared.Rejected;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.batch.Batch;
import headwater.runtime.entry.Entries;
import headwater.runtime.entry.EntryList;
import headwater.runtime.entry.Prefetcher;
import headwater.runtime.failure.Cause;
import headwater.runtime.hash.KeyLookup;
import headwater.runtime.hash.KeyTable;
import headwater.runtime.hash.SharedKeyTable;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.Pages;
import headwater.runtime.operator.Processor;
import org.jspecify.annotations.Nullable;

/**
 * One of the workers of a rollup whose aggregates can take records in any order. It keeps its own groups while they are
 * few. Once they are many, a copy on each core would cost memory and a merge, so it moves to the table that all share.
 * Of two entries for one key, the one with the earlier record takes in the other, which keeps the output's order.
 */
final class SharingWorker implements Processor {
    private static final int MOST_OWN_GROUPS = 1 << 15;
    private static final int BUDGET_PER_OWN_GROUP = 4096;
    private static final int RECORDS_AT_ONCE = 4096;

    private final Summarizing work;
    private final RollupTable own;
    private final Summarizer summarizer;
    private final GroupMaker maker;
    private final Pages pages;
    private final SharedKeyTable sharedTable;
    private final long mostOwnGroups;
    private final KeyedRecords keyed;

    // What became of each of the keyed records: they are folded table by table, and then settled in input order.
    private final long[] groups = new long[RECORDS_AT_ONCE];
    private final boolean[] isFirst = new boolean[RECORDS_AT_ONCE];
    private final @Nullable Cause[] causes = new Cause[RECORDS_AT_ONCE];

    // Where the state of each group of the stride in hand is.
    private final byte[][] statePages = new byte[Prefetcher.STRIDE][];
    private final int[] stateOffsets = new int[Prefetcher.STRIDE];

    /** Null while it keeps its own groups. */
    private SharedKeyTable.@Nullable Access shared;

    SharingWorker(Summarizing work, RollupTable own, Budget budget, SharedKeyTable table) {
        this.work = work;
        this.own = own;
        summarizer = own.summarizer;
        maker = own.maker;
        pages = work.pages;
        keyed = new KeyedRecords(work.newEncoder(), summarizer.inputSelect, summarizer.rejector, RECORDS_AT_ONCE);
        sharedTable = table;
        mostOwnGroups = Math.min(MOST_OWN_GROUPS, budget.limit() / BUDGET_PER_OWN_GROUP);
    }

    @Override
    public void process(Batch batch) {
        SharedKeyTable.Access access = shared;
        if (access == null) {
            own.process(batch);
            if (own.table.count() > mostOwnGroups) {
                share();
            }
            return;
        }
        RecordBuffer records = batch.records();
        SharedKeyTable.Visitor folder = (table, indexes, from, to) -> {
            boolean needsLastRecords = work.needsLastRecords(keyed);
            findGroups(table, indexes, from, to, records);
            add(indexes, from, to, records);
            if (needsLastRecords) {
                remember(indexes, from, to, records);
            }
        };
        for (int position = 0; position < batch.count(); ) {
            position = keyed.load(batch, position);
            keyed.hash();
            access.visit(keyed.hashes, keyed.count, folder);
            settle(records);
        }
        own.overflow.endBatch();
        maker.endBatch();
    }

    /** Moves its own groups to the shared table, unless it has already. */
    void share() {
        if (shared != null) {
            return;
        }
        SharedKeyTable.Access access = sharedTable.new Access(maker.usualBytes(work.needsLastRecords(keyed)));
        shared = access;
        for (EntryList piece : maker.pieces) {
            access.visit(piece.tags, piece.count, (table, indexes, from, to) -> {
                for (int place = from; place < to; place++) {
                    enter(table, piece.tags[indexes[place]], piece.addresses[indexes[place]]);
                }
            });
        }
    }

    private void enter(KeyTable table, long hash, long group) {
        byte[] page = pages.page(group);
        int at = Pages.offset(group);
        long other = table.find(hash, page, at + Entries.HEADER, Entries.keyLength(page, at));
        if (other == KeyLookup.NONE) {
            table.add(hash, group);
        } else if (firstNumber(group) < firstNumber(other)) {
            absorb(group, other);
            table.replace(hash, other, group);
        } else {
            absorb(other, group);
        }
    }

    private void absorb(long kept, long dropped) {
        summarizer.merge(pages.page(kept), state(kept), pages.page(dropped), state(dropped));
        Summarizer.drop(pages.page(dropped), state(dropped));
    }

    private void findGroups(KeyTable table, int[] indexes, int from, int to, RecordBuffer records) {
        for (int place = from; place < to; place++) {
            int index = indexes[place];
            long group =
                    table.find(keyed.hashes[index], keyed.keys.data, keyed.keyStart(index), keyed.keyLength(index));
            isFirst[index] = group == KeyLookup.NONE ? !maker.isFull() : keyed.numbers[index] < firstNumber(group);
            groups[index] = isFirst[index] ? newGroup(table, records, index) : group;
        }
    }

    private long newGroup(KeyTable table, RecordBuffer records, int index) {
        long group = maker.make(keyed, index);
        summarizer.remember(pages.page(group), state(group), records, keyed.records[index]);
        enter(table, keyed.hashes[index], group);
        return group;
    }

    private void add(int[] indexes, int from, int to, RecordBuffer records) {
        for (int place = from; place < to; place++) {
            int index = indexes[place];
            long group = groups[index];
            try {
                if (group == KeyLookup.NONE) {
                    summarizer.check(records, keyed.records[index]);
                } else {
                    byte[] page = pages.page(group);
                    int at = Entries.payload(page, Pages.offset(group));
                    statePages[place - from] = page;
                    stateOffsets[place - from] = at;
                    summarizer.add(page, at, records, keyed.records[index], keyed.numbers[index]);
                }
            } catch (Rejected rejected) {
                causes[index] = rejected.cause();
            }
        }
    }

    private void remember(int[] indexes, int from, int to, RecordBuffer records) {
        for (int place = from; place < to; place++) {
            int index = indexes[place];
            if (groups[index] != KeyLookup.NONE) {
                byte[] page = statePages[place - from];
                int at = stateOffsets[place - from];
                if (Summarizer.lastNumber(page, at) == keyed.numbers[index]) {
                    summarizer.remember(page, at, records, keyed.records[index]);
                }
            }
        }
    }

    private void settle(RecordBuffer records) {
        for (int index = 0; index < keyed.count; index++) {
            if (isFirst[index]) {
                maker.list(keyed.hashes[index], groups[index]);
            }
            Cause cause = causes[index];
            if (cause != null) {
                causes[index] = null;
                summarizer.rejector.reject(records, keyed.records[index], keyed.numbers[index], cause);
            } else if (groups[index] == KeyLookup.NONE) {
                keyed.store(index, records, own.overflow);
            }
        }
    }

    private long firstNumber(long group) {
        return Entries.number(pages.page(group), Pages.offset(group));
    }

    private int state(long group) {
        return Entries.payload(pages.page(group), Pages.offset(group));
    }
}
