package headwater.components.summary;

import headwater.components.shared.Call;
import headwater.components.shared.Groups;
import headwater.components.shared.KeyGroups;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Destination;
import headwater.runtime.operator.Merger;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import headwater.runtime.operator.Script;
import headwater.runtime.sort.EntryStore;
import headwater.runtime.sort.Reordering;
import headwater.runtime.sort.SortedReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps of a Scan. */
public final class ScanScript {
    private ScanScript() {}

    public static void write(Summary summary, Plan plan) {
        Summarizing work = new Summarizing(summary, plan);
        if (summary.sortedInput()) {
            plan.script().inOrder("in", context -> {
                Summarizer summarizer = work.newSummarizer(context);
                return sorted(summarizer, work.newGroups(summarizer), summarizer.inputSelect, context.output("out"));
            });
        } else {
            writeHashed(work, plan.script());
        }
    }

    /** From the first record that overflows, results are held back so that they can be put in input order again. */
    private static void writeHashed(Summarizing work, Script script) {
        EntryStore overflow = work.newOverflow("in");
        EntryStore results = work.newOverflow("out");
        Reordering reordering = new Reordering(results);
        script.inOrder("in", context -> hashed(work, context, overflow, reordering));
        script.then(unused -> {
            if (!overflow.isEmpty()) {
                SortedReader.feed(script, work.plan.pool(), List.of(overflow), context -> {
                    Groups groups = new KeyGroups(work.newEncoder(), null);
                    return Merger.of(sorted(work.newSummarizer(context), groups, null, reordering));
                });
                SortedReader.send(script, work.plan.pool(), results, "out");
            }
        });
    }

    private static Processor sorted(Summarizer scanner, Groups groups, @Nullable Call select, Destination out) {
        return new AdjacentGroups(scanner, groups, select) {
            @Override
            void add(RecordBuffer records, int record, long number) {
                summarizer.scan(group, 0, records, record, number, out);
            }
        };
    }

    private static Processor hashed(Summarizing work, Context context, EntryStore overflow, Reordering reordering) {
        return new GroupTable(work, context, work.groupsBudget().forOneWorker(), overflow) {
            private Destination out = context.output("out");

            @Override
            void add(byte[] group, int at, RecordBuffer records, int index) {
                summarizer.scan(group, at, records, keyed.records[index], keyed.numbers[index], out);
            }

            @Override
            void overflowing(RecordBuffer records, int index) {
                out = reordering;
            }
        };
    }
}
