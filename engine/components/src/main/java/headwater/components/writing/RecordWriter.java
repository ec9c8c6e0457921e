package headwater.components.writing;

import headwater.components.shared.Rejector;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.Cause;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;

/** Writes the records of the {@code write} port to a staged file, or straight to a device or pipe. */
public final class RecordWriter implements Processor {
    private final Context context;
    private final FileSink sink;
    private final ReadBackCheck check;
    private final Rejector rejector;
    private final RecordBuffer gathered;

    public RecordWriter(WriteSettings settings, Plan plan, Context context) {
        this(settings, "write", plan, context);
    }

    public RecordWriter(WriteSettings settings, String port, Plan plan, Context context) {
        this.context = context;
        RecordLayout layout = plan.layout(port);
        check = new ReadBackCheck(layout, layout.isLineFormat() && !settings.multiLine());
        rejector = Rejector.failing(plan, context, port);
        gathered = new RecordBuffer(layout.slots(), 0);
        sink = new FileSink(settings, layout.isLineFormat(), plan, context);
    }

    @Override
    public void process(Batch batch) {
        RecordBuffer records = batch.isWhole() ? batch.records() : gather(batch);
        if (!check.clears(records)) {
            checkEach(records, batch);
        }
        sink.write(context, records.data, records.start(0), records.start(records.count));
    }

    @Override
    public void finish() {
        sink.finish(context);
    }

    private RecordBuffer gather(Batch batch) {
        gathered.truncate(0);
        for (int position = 0; position < batch.count(); position++) {
            gathered.add(batch.records(), batch.record(position));
        }
        return gathered;
    }

    private void checkEach(RecordBuffer records, Batch batch) {
        for (int record = 0; record < records.count; record++) {
            String objection = check.objection(records, record);
            if (objection != null) {
                Cause cause = Cause.abort(objection + ", so " + sink.name() + " could not be read back");
                rejector.reject(records, record, batch.number(record), cause);
            }
        }
    }
}
