package headwater.components.summary;

import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.memory.Budget;
import headwater.runtime.operator.Context;
import headwater.runtime.sort.EntryStore;

/** The groups of a rollup that one worker has to itself. */
final class RollupTable extends GroupTable {
    private final boolean mergeable;

    RollupTable(Summarizing work, Context context, Budget budget, EntryStore overflow, boolean mergeable) {
        super(work, context, budget, overflow, true);
        this.mergeable = mergeable;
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
}
