package headwater.components.writing;

import headwater.components.shared.Rejector;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.runtime.batch.Batch;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.failure.Cause;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;

/** Writes the records of the {@code write} port to a staged file, or straight to a device or pipe. */
public final class RecordWriter implements Processor {
    private final Context context;
    private final Plan plan;
    private final FileSink sink;
    private final ReadBackCheck check;
    private final Rejector rejector;

    /** Whether it is one of several workers, whose writes must wait for their turns. */
    private final boolean takesTurns;

    public RecordWriter(WriteSettings settings, Plan plan, Context context) {
        this(settings, "write", plan, context);
    }

    public RecordWriter(WriteSettings settings, String port, Plan plan, Context context) {
        this(
                settings,
                port,
                plan,
                context,
                new FileSink(settings, plan.layout(port).isLineFormat(), plan, context),
                false);
    }

    private RecordWriter(
            WriteSettings settings, String port, Plan plan, Context context, FileSink sink, boolean takesTurns) {
        this.context = context;
        this.plan = plan;
        this.sink = sink;
        this.takesTurns = takesTurns;
        RecordLayout layout = plan.layout(port);
        check = new ReadBackCheck(layout, layout.isLineFormat() && !settings.multiLine());
        rejector = Rejector.failing(plan, context, port);
    }

    /** Adds the steps that write the file, on as many cores as it allows. */
    public static void write(WriteSettings settings, Plan plan) {
        plan.script().then(opener -> {
            FileSink sink = new FileSink(settings, plan.layout("write").isLineFormat(), plan, opener);
            sink.fill(
                    plan.script(),
                    "write",
                    (context, takesTurns) ->
                            new RecordWriter(settings, "write", plan, context, sink, takesTurns)::process);
        });
    }

    @Override
    public void process(Batch batch) {
        Batch whole = batch.isWhole() ? batch.retain() : gather(batch);
        RecordBuffer records = whole.records();
        if (!check.clears(records)) {
            checkEach(records, batch);
        }
        Runnable send = () -> {
            sink.write(context, records.data, records.start(0), records.start(records.count));
            whole.release();
        };
        if (takesTurns) {
            context.whenInOrder(send);
        } else {
            send.run();
        }
    }

    @Override
    public void finish() {
        sink.finish(context);
    }

    private Batch gather(Batch batch) {
        PooledBuffer gathered = plan.pool().take(batch.records().slots);
        for (int position = 0; position < batch.count(); position++) {
            gathered.add(batch.records(), batch.record(position));
        }
        return Batch.of(gathered);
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
