package headwater.components.shared;

import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.Cause;
import headwater.runtime.operator.Processor;

/** A processor that takes one record at a time, and rejects those for which it throws {@link Rejected}. */
public abstract class RecordProcessor implements Processor {
    private final Rejector rejector;

    protected RecordProcessor(Rejector rejector) {
        this.rejector = rejector;
    }

    protected abstract void process(RecordBuffer records, int record, long number);

    protected void reject(RecordBuffer records, int record, long number, Cause cause) {
        rejector.reject(records, record, number, cause);
    }

    /** Called while the batch is still valid. */
    protected void endBatch(Batch batch) {}

    @Override
    public final void process(Batch batch) {
        RecordBuffer records = batch.records();
        for (int position = 0; position < batch.count(); position++) {
            int record = batch.record(position);
            try {
                process(records, record, batch.number(position));
            } catch (Rejected rejected) {
                reject(records, record, batch.number(position), rejected.cause());
            }
        }
        endBatch(batch);
    }
}
