package headwater.components.summary;

import headwater.components.shared.Call;
import headwater.components.shared.Groups;
import headwater.components.shared.KeyGroups;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Destination;
import headwater.runtime.operator.Merger;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Script;
import headwater.runtime.sort.EntryStore;
import headwater.runtime.sort.Reordering;
import headwater.runtime.sort.SortedReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps of a Scan, and of a Scan with Rollup. */
public final class ScanScript {
    public static final String ROLLUP_PORT = "rollup";

    private final Summarizing work;
    private final Script script;
    private final boolean rollsUp;

    private ScanScript(Summary summary, Plan plan, boolean rollsUp) {
        work = new Summarizing(summary, plan);
        script = plan.script();
        this.rollsUp = rollsUp;
    }

    public static void write(Summary summary, Plan plan) {
        new ScanScript(summary, plan, false).addSteps();
    }

    public static void writeWithRollup(Summary summary, Plan plan) {
        new ScanScript(summary, plan, true).addSteps();
    }

    private void addSteps() {
        if (work.summary.sortedInput()) {
            WholeGroups.write(
                    work,
                    (scanner, groups, context) ->
                            sorted(scanner, groups, scanner.inputSelect, context.output("out"), context));
        } else {
            addHashedSteps();
        }
    }

    /** From the first record that overflows, results are held back so that they can be put in input order again. */
    private void addHashedSteps() {
        EntryStore overflow = work.newOverflow("in");
        EntryStore results = work.newOverflow("out");
        Reordering reordering = new Reordering(results);
        script.inOrder("in", context -> {
            Table table = new Table(context, overflow, reordering);
            return work.defaults.before(table, table.summarizer.rejector);
        });
        script.then(unused -> {
            if (!overflow.isEmpty()) {
                SortedReader.feed(script, work.plan.pool(), List.of(overflow), context -> {
                    Groups groups = new KeyGroups(work.newEncoder(), null);
                    return Merger.of(sorted(work.newSummarizer(context), groups, null, reordering, context));
                });
                SortedReader.send(script, work.plan.pool(), results, "out");
            }
        });
    }

    private AdjacentGroups sorted(
            Summarizer scanner, Groups groups, @Nullable Call select, Destination out, Context context) {
        scanner.rejector.substituteInto(out);
        if (!rollsUp) {
            return new AdjacentGroups(scanner, groups, select) {
                @Override
                void add(RecordBuffer records, int record, long number) {
                    summarizer.scan(group, 0, records, record, number, out);
                }
            };
        }
        Output totals = context.output(ROLLUP_PORT);
        return new SortedRollup(scanner, groups, select) {
            @Override
            void fold(RecordBuffer records, int record, long number) {
                summarizer.scan(group, 0, records, record, number, out);
            }

            @Override
            void ended() {
                summarizer.emit(group, 0, totals);
            }
        };
    }

    private final class Table extends GroupTable {
        private final Reordering reordering;
        private Destination out;

        Table(Context context, EntryStore overflow, Reordering reordering) {
            super(work, context, work.groupsBudget().forOneWorker(), overflow, rollsUp);
            this.reordering = reordering;
            out = context.output("out");
        }

        @Override
        void add(byte[] group, int at, RecordBuffer records, int index) {
            summarizer.scan(group, at, records, keyed.records[index], keyed.numbers[index], out);
        }

        @Override
        void overflowing(RecordBuffer records, int index) {
            out = reordering;
            summarizer.rejector.substituteInto(out);
        }

        @Override
        public void finish() {
            if (rollsUp) {
                HashedRollup.emit(work, maker.pieces, ROLLUP_PORT);
            }
        }
    }
}
