package headwater.components.summary;

import headwater.components.shared.KeyGroups;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.entry.Entries;
import headwater.runtime.entry.EntryList;
import headwater.runtime.entry.KeyBytes;
import headwater.runtime.entry.Pieces;
import headwater.runtime.entry.Prefetcher;
import headwater.runtime.hash.KeyLookup;
import headwater.runtime.hash.Lookahead;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.Pages;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Merger;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Script;
import headwater.runtime.sort.EntryStore;
import headwater.runtime.sort.SortedReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Rolls up unsorted input. Where the aggregates allow it, each worker folds its own batches and the parts of a group are
 * then merged into the earliest. Groups leave in the order of their first records, unless memory ran out.
 */
final class HashedRollup {
    private static final int GROUPS_PER_TASK = 4096;

    private final Summarizing work;
    private final Script script;
    private final Runnable onGroups;
    private final EntryStore overflow;
    private final List<GroupTable> tables = new ArrayList<>();

    private HashedRollup(Summarizing work, Runnable onGroups) {
        this.work = work;
        this.onGroups = onGroups;
        script = work.plan.script();
        overflow = work.newOverflow("in");
    }

    /** @param onGroups called if there is any group */
    static void write(Summarizing work, Runnable onGroups) {
        work.plan.script().then(context -> new HashedRollup(work, onGroups).fold(work.newSummarizer(context)));
    }

    private void fold(Summarizer sample) {
        boolean mergeable = work.logic.isStateless() && sample.isMergeable();
        Budget budget = mergeable ? work.groupsBudget() : work.groupsBudget().forOneWorker();
        if (mergeable) {
            script.eachBatch("in", context -> new Table(context, budget, true));
        } else {
            script.inOrder("in", context -> new Table(context, budget, false));
        }
        script.then(context -> finish());
    }

    private void finish() {
        List<EntryList> lists = new ArrayList<>();
        for (int table = 0; table < tables.size(); table++) {
            lists.addAll(tables.get(table).pieces);
            if (table > 0) {
                mergeWithEarlierTables(table);
            }
        }
        if (!lists.isEmpty()) {
            onGroups.run();
        }
        if (!overflow.isEmpty()) {
            SortedReader.feed(script, work.plan.pool(), List.of(overflow), this::latecomers);
        }
        List<List<EntryList>> tasks = new Pieces(work.pages, lists).inRunsOf(GROUPS_PER_TASK);
        script.tasks(tasks.size(), context -> emitter(context, tasks));
    }

    /** A key is in a table only once, so the tasks of one table never meet at a group. */
    private void mergeWithEarlierTables(int table) {
        List<List<EntryList>> tasks = new Pieces(work.pages, tables.get(table).pieces).inRunsOf(GROUPS_PER_TASK);
        List<GroupTable> earlier = tables.subList(0, table);
        script.tasks(tasks.size(), context -> {
            Summarizer summarizer = work.newSummarizer(context);
            Lookahead lookahead = new Lookahead(work.pages, GroupTable.entryBytes(summarizer));
            return task -> {
                for (EntryList piece : tasks.get(task)) {
                    for (int from = 0; from < piece.count; from += Prefetcher.STRIDE) {
                        int to = Math.min(piece.count, from + Prefetcher.STRIDE);
                        lookahead.fetch(earlier.get(0).table, piece.tags, from, to);
                        merge(piece, from, to, earlier, summarizer);
                    }
                }
            };
        });
    }

    private void merge(EntryList piece, int from, int to, List<GroupTable> earlier, Summarizer summarizer) {
        for (int index = from; index < to; index++) {
            long group = piece.addresses[index];
            byte[] page = work.pages.page(group);
            int at = Pages.offset(group);
            long other = find(earlier, piece.tags[index], page, at + Entries.HEADER, Entries.keyLength(page, at));
            if (other != KeyLookup.NONE) {
                boolean isFirst =
                        Entries.number(page, at) < Entries.number(work.pages.page(other), Pages.offset(other));
                long dropped = isFirst ? other : group;
                byte[] droppedPage = work.pages.page(dropped);
                int droppedAt = Entries.payload(droppedPage, Pages.offset(dropped));
                mergeInto(isFirst ? group : other, summarizer, droppedPage, droppedAt);
                Summarizer.drop(droppedPage, droppedAt);
            }
        }
    }

    /** The key's group in one of the tables, leaving out those that were merged into another. */
    private long find(List<GroupTable> among, long hash, byte[] key, int from, int length) {
        for (int index = 0; index < among.size(); index++) {
            long group = among.get(index).table.find(hash, key, from, length);
            if (group != KeyLookup.NONE) {
                byte[] page = work.pages.page(group);
                if (!Summarizer.isDropped(page, Entries.payload(page, Pages.offset(group)))) {
                    return group;
                }
            }
        }
        return KeyLookup.NONE;
    }

    private void mergeInto(long group, Summarizer summarizer, byte[] other, int otherAt) {
        byte[] page = work.pages.page(group);
        summarizer.merge(page, Entries.payload(page, Pages.offset(group)), other, otherAt);
    }

    /** Rolls up the overflow. A group that one worker had no room for may be in another's table. */
    private Merger latecomers(Context context) {
        Summarizer tableWriter = work.newSummarizer(context);
        KeyGroups keys = new KeyGroups(work.newEncoder(), null);
        Output out = context.output("out");
        return Merger.of(new SortedRollup(work.newSummarizer(context), keys, null) {
            private long inTable = KeyLookup.NONE;

            @Override
            void nextGroup(RecordBuffer records) {
                super.nextGroup(records);
                ByteSink key = keys.key();
                inTable = find(tables, KeyBytes.hash(key.data, 0, key.size), key.data, 0, key.size);
            }

            @Override
            void ended() {
                if (inTable == KeyLookup.NONE) {
                    summarizer.emit(group, 0, out);
                } else {
                    mergeInto(inTable, tableWriter, group, 0);
                }
            }
        });
    }

    private IntConsumer emitter(Context context, List<List<EntryList>> tasks) {
        Summarizer summarizer = work.newSummarizer(context);
        Output out = context.output("out");
        return task -> {
            for (EntryList piece : tasks.get(task)) {
                for (int index = 0; index < piece.count; index++) {
                    byte[] page = work.pages.page(piece.addresses[index]);
                    summarizer.emit(page, Entries.payload(page, Pages.offset(piece.addresses[index])), out);
                }
            }
        };
    }

    private final class Table extends GroupTable {
        private final boolean mergeable;

        Table(Context context, Budget budget, boolean mergeable) {
            super(work, context, budget, overflow);
            this.mergeable = mergeable;
            tables.add(this);
        }

        @Override
        void start(byte[] group, int at, RecordBuffer records, int index) {
            summarizer.makeRoom(group, at, records, keyed.records[index]);
        }

        @Override
        void add(byte[] group, int at, RecordBuffer records, int index) {
            summarizer.add(group, at, records, keyed.records[index], keyed.numbers[index]);
        }

        @Override
        void overflowing(RecordBuffer records, int index) {
            if (mergeable) {
                // Which records overflow depends on the workers' luck, and which are rejected first must not.
                summarizer.check(records, keyed.records[index]);
            }
        }

        @Override
        void endStride(RecordBuffer records) {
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
    }
}
