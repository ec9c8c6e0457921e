package headwater.components.transform;

import headwater.components.shared.Call;
import headwater.components.shared.Logic;
import headwater.components.shared.RecordProcessor;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.Register;
import headwater.dml.value.VectorRegister;
import headwater.runtime.batch.Batch;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.failure.Cause;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One worker of a {@link Reformat}. What goes wrong before a transform is chosen goes to {@code reject0}. */
final class Reformatter extends RecordProcessor {
    private final @Nullable Call select;
    private final @Nullable Call index;
    private final Target[] targets;

    private record Target(Call transform, Output out, Rejector rejector) {
        void make(RecordBuffer records, int record, long number) {
            try {
                transform.with(0, records, record).emit(out.buffer());
            } catch (Rejected rejected) {
                rejector.reject(records, record, number, rejected.cause());
            }
            out.added();
        }

        void makeEach(Batch batch) {
            int position = 0;
            while (position < batch.count()) {
                PooledBuffer buffer = out.buffer();
                int ahead = position - buffer.count;
                try {
                    transform.emitEach(batch, position, buffer);
                    position = buffer.count + ahead;
                } catch (Rejected rejected) {
                    position = buffer.count + ahead;
                    rejector.reject(batch.records(), batch.record(position), batch.number(position), rejected.cause());
                    position++;
                }
                out.added();
            }
        }
    }

    /** @param index gives the number of an output, or a vector of them */
    static Processor of(
            @Nullable Logic select, @Nullable Logic index, List<Logic> transforms, Plan plan, Context context) {
        Reformatter worker = new Reformatter(select, index, transforms, plan, context);
        Target first = worker.targets[0];
        boolean isPlain = select == null && index == null && transforms.size() == 1 && first.transform.canEmitEach();
        return isPlain ? first::makeEach : worker;
    }

    private Reformatter(
            @Nullable Logic select, @Nullable Logic index, List<Logic> transforms, Plan plan, Context context) {
        super(Rejector.of(plan, context, "in", "0"));
        this.select = select == null ? null : select.call().failingOnNull();
        this.index = index == null ? null : index.call();
        targets = new Target[transforms.size()];
        for (int output = 0; output < targets.length; output++) {
            targets[output] = new Target(
                    transforms.get(output).call(),
                    context.output("out" + output),
                    Rejector.of(plan, context, "in", Integer.toString(output)));
        }
    }

    @Override
    protected void process(RecordBuffer records, int record, long number) {
        if (select != null && !select.with(0, records, record).isTrue()) {
            return;
        }
        if (index != null) {
            makeChosen(index.with(0, records, record).value(), records, record, number);
            return;
        }
        for (Target target : targets) {
            target.make(records, record, number);
        }
    }

    private void makeChosen(Register chosen, RecordBuffer records, int record, long number) {
        if (chosen instanceof VectorRegister several) {
            // A record is rejected whole, so every number is tried before any output is made.
            for (int at = 0; at < several.length(); at++) {
                var unused = target(several.element(at));
            }
            for (int at = 0; at < several.length(); at++) {
                target(several.element(at)).make(records, record, number);
            }
        } else {
            target(chosen).make(records, record, number);
        }
    }

    private Target target(Register chosen) {
        long output = ((IntegerRegister) chosen).value;
        if (chosen.isNull || output < 0 || output >= targets.length) {
            throw new Rejected(Cause.reject("there is no output " + (chosen.isNull ? "NULL" : output)
                    + "; they are numbered from 0 to " + (targets.length - 1)));
        }
        return targets[(int) output];
    }
}
