package headwater.components.streams;

import headwater.components.shared.Rejector;
import headwater.components.writing.ReadBackCheck;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.Cause;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;

/** Turns the records of the {@code in} port into the bytes that a file of them would hold. It belongs to one thread. */
public final class RecordBytes {
    private final ReadBackCheck check;
    private final Rejector rejector;
    private final String reader;

    /**
     * @param asLines whether whoever reads the bytes takes a line end as the end of a record
     * @param reader who that is, for messages
     */
    public RecordBytes(Plan plan, Context context, boolean asLines, String reader) {
        this.reader = reader;
        RecordLayout layout = plan.layout("in");
        check = new ReadBackCheck(layout, asLines && layout.isLineFormat());
        rejector = Rejector.failing(plan, context, "in");
    }

    /** Fails the job for a record that would be read as something else. */
    public void append(Batch batch, ByteSink target) {
        RecordBuffer records = batch.records();
        if (!check.clears(records)) {
            for (int position = 0; position < batch.count(); position++) {
                String objection = check.objection(records, batch.record(position));
                if (objection != null) {
                    Cause cause = Cause.abort(objection + ", so " + reader + " would misread it");
                    rejector.reject(records, batch.record(position), batch.number(position), cause);
                }
            }
        }
        appendUnchecked(batch, target);
    }

    public static void appendUnchecked(Batch batch, ByteSink target) {
        RecordBuffer records = batch.records();
        if (batch.isWhole()) {
            target.put(records.data, records.start(0), (int) batch.bytes());
            return;
        }
        for (int position = 0; position < batch.count(); position++) {
            int start = records.start(batch.record(position));
            target.put(records.data, start, records.end(batch.record(position)) - start);
        }
    }
}
