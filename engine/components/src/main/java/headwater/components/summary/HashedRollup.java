package headwater.components.summary;

import headwater.components.shared.KeyGroups;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.entry.Entries;
import headwater.runtime.entry.EntryList;
import headwater.runtime.entry.KeyBytes;
import headwater.runtime.entry.Pieces;
import headwater.runtime.hash.KeyLookup;
import headwater.runtime.hash.SharedKeyTable;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.Pages;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Input;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Script;
import headwater.runtime.sort.EntryStore;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Rolls up unsorted input. Where the aggregates allow it, every core folds batches. Where the order within a group
 * matters the cores share out the groups, and DML that keeps state runs on one.
 * Groups leave in the order of their first records, unless memory ran out.
 */
final class HashedRollup {
    private static final int GROUPS_PER_TASK = 4096;

    private final Summarizing work;
    private final Script script;
    private final Runnable onGroups;
    private final boolean mergeable;
    private final EntryStore overflow;
    private final List<List<EntryList>> groups = new ArrayList<>();
    private final List<SharingWorker> workers = new ArrayList<>();
    private final SharedKeyTable shared;

    private HashedRollup(Summarizing work, Runnable onGroups, Summarizer sample) {
        mergeable = work.logic.isStateless() && sample.isMergeable();
        this.work = work;
        this.onGroups = onGroups;
        script = work.plan.script();
        overflow = mergeable ? work.newOverflowOfChecked() : work.newOverflow("in");
        shared = new SharedKeyTable(work.pages, work.groupsBudget().workers());
    }

    /** @param onGroups called if there is any group */
    static void write(Summarizing work, Runnable onGroups) {
        work.plan.script().then(context -> new HashedRollup(work, onGroups, work.newSummarizer(context)).fold());
    }

    private void fold() {
        Budget budget = mergeable ? work.groupsBudget() : work.groupsBudget().forOneWorker();
        if (mergeable) {
            script.eachBatch("in", context -> {
                RollupTable table = newTable(context, budget);
                SharingWorker worker = new SharingWorker(work, table, budget, shared);
                workers.add(worker);
                return work.defaults.before(worker, table.summarizer.rejector);
            });
            script.then(context -> script.tasks(
                    workers.size(), unused -> task -> workers.get(task).share()));
        } else if (work.logic.isStateless()
                && (work.select == null || work.select.isStateless())
                && work.summary.inputDefaults() == null
                && work.plan.partitions() == 1) {
            script.merge(List.of(Input.of("in")), context -> {
                StripedRollup striped = new StripedRollup(work, overflow, context);
                groups.add(striped.pieces);
                return striped;
            });
        } else {
            script.inOrder("in", context -> {
                RollupTable table = newTable(context, budget);
                return work.defaults.before(table, table.summarizer.rejector);
            });
        }
        script.then(context -> finish());
    }

    private RollupTable newTable(Context context, Budget budget) {
        RollupTable table = new RollupTable(work, context, budget, overflow, mergeable);
        groups.add(table.maker.pieces);
        return table;
    }

    private void finish() {
        List<EntryList> lists = new ArrayList<>();
        groups.forEach(lists::addAll);
        if (!lists.isEmpty()) {
            onGroups.run();
        }
        if (!overflow.isEmpty()) {
            WholeGroups.writeOverflow(
                    work, overflow, (summarizer, keys, context) -> latecomers(summarizer, (KeyGroups) keys, context));
        }
        if (work.total != null) {
            script.takeTurns();
        }
        emit(work, lists, "out");
    }

    /** Adds a step that sends a port the record of each listed group. */
    static void emit(Summarizing work, List<EntryList> lists, String port) {
        List<List<EntryList>> tasks = new Pieces(work.pages, lists).inRunsOf(GROUPS_PER_TASK);
        work.plan.script().tasks(tasks.size(), context -> emitter(work, context, context.output(port), tasks));
    }

    /** Rolls up the overflow. A group that one worker had no room for may have been made by another. */
    private AdjacentGroups latecomers(Summarizer own, KeyGroups keys, Context context) {
        Summarizer tableWriter = work.newSummarizer(context);

        Output out = context.output("out");
        return new SortedRollup(own, keys, null) {
            private long inTable = KeyLookup.NONE;

            @Override
            void nextGroup(RecordBuffer records) {
                super.nextGroup(records);
                ByteSink key = keys.key();
                inTable = shared.find(KeyBytes.hash(key.data, 0, key.size), key.data, 0, key.size);
            }

            @Override
            void ended() {
                if (inTable == KeyLookup.NONE) {
                    summarizer.emit(group, 0, out);
                } else {
                    byte[] page = work.pages.page(inTable);
                    tableWriter.merge(page, Entries.payload(page, Pages.offset(inTable)), group, 0);
                }
            }
        };
    }

    private static IntConsumer emitter(Summarizing work, Context context, Output out, List<List<EntryList>> tasks) {
        Summarizer summarizer = work.newSummarizer(context);
        return task -> {
            for (EntryList piece : tasks.get(task)) {
                for (int index = 0; index < piece.count; index++) {
                    byte[] page = work.pages.page(piece.addresses[index]);
                    summarizer.emit(page, Entries.payload(page, Pages.offset(piece.addresses[index])), out);
                }
            }
        };
    }
}
