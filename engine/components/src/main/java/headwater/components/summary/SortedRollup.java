package headwater.components.summary;

import headwater.components.shared.Call;
import headwater.components.shared.Groups;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.batch.Batch;
import org.jspecify.annotations.Nullable;

/** Rolls up adjacent records, and hands on each group as it ends. */
abstract class SortedRollup extends AdjacentGroups {
    private static final int REMEMBERED = -1;

    private int lastRecord = REMEMBERED;

    SortedRollup(Summarizer summarizer, Groups groups, @Nullable Call select) {
        super(summarizer, groups, select);
    }

    /** Takes the finished {@link #group}. */
    abstract void ended();

    void fold(RecordBuffer records, int record, long number) {
        summarizer.add(group, 0, records, record, number);
    }

    @Override
    final void add(RecordBuffer records, int record, long number) {
        fold(records, record, number);
        lastRecord = record;
    }

    @Override
    void nextGroup(RecordBuffer records) {
        remember(records);
        endGroup();
    }

    @Override
    protected final void endBatch(Batch batch) {
        remember(batch.records());
    }

    @Override
    public void finish() {
        endGroup();
        clearGroup();
    }

    private void endGroup() {
        if (Summarizer.lastNumber(group, 0) != 0) {
            ended();
        }
    }

    private void remember(RecordBuffer records) {
        if (lastRecord != REMEMBERED) {
            summarizer.remember(group, 0, records, lastRecord);
            lastRecord = REMEMBERED;
        }
    }
}
