package headwater.components.transform;

import headwater.components.shared.Call;
import headwater.components.shared.Logic;
import headwater.components.shared.RecordProcessor;
import headwater.components.shared.Rejector;
import headwater.components.shared.Stages;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.host.RunHost;
import headwater.dml.program.Instance;
import headwater.dml.value.IntegerRegister;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import org.jspecify.annotations.Nullable;

/** One worker of a {@link Normalize}. The input is viewed once for all its outputs, so a vector is decoded only once. */
final class Normalizer extends RecordProcessor {
    private static final int POLL_MASK = 0x3FF;

    private final RunHost host;
    private final Output out;
    private final Call normalize;
    private final @Nullable Call length;
    private final @Nullable Call finished;
    private final @Nullable Call initialize;
    private final @Nullable Call finalize;
    private final @Nullable Call inputSelect;
    private final @Nullable Call outputSelect;

    /** Which argument of normalize and finished is the input. The temporary record is before it, and the index after. */
    private final int input;

    private RecordBuffer temporary;
    private RecordBuffer updated;

    Normalizer(Logic logic, int temporarySlots, Plan plan, Context context) {
        super(Rejector.of(plan, context));
        host = plan.host();
        out = context.output("out");
        Instance instance = logic.instance();
        normalize = logic.call(instance, Normalize.NORMALIZE);
        length = logic.callIfDefined(instance, Normalize.LENGTH);
        finished = logic.callIfDefined(instance, Normalize.FINISHED);
        initialize = logic.callIfDefined(instance, Stages.INITIALIZE);
        finalize = logic.callIfDefined(instance, Stages.FINALIZE);
        inputSelect = logic.callIfDefined(instance, Stages.INPUT_SELECT);
        outputSelect = logic.callIfDefined(instance, Stages.OUTPUT_SELECT);
        input = initialize == null ? 0 : 1;
        temporary = new RecordBuffer(temporarySlots, 0);
        updated = new RecordBuffer(temporarySlots, 0);
    }

    @Override
    protected void process(RecordBuffer records, int record, long number) {
        if (inputSelect != null && !inputSelect.with(0, records, record).isTrue()) {
            return;
        }
        if (initialize != null && finalize != null) {
            temporary.truncate(0);
            initialize.with(0, records, record).emit(temporary);
            finalize.with(1, records, record);
        }
        if (finished != null) {
            finished.with(input, records, record);
        }
        normalize.with(input, records, record);
        long count = length == null
                ? Long.MAX_VALUE
                : ((IntegerRegister) length.with(0, records, record).value()).value;
        for (long index = 0;
                index < count && (finished == null || !at(finished, index).isTrue());
                index++) {
            make(index, number);
            if ((index & POLL_MASK) == POLL_MASK) {
                host.poll();
            }
        }
    }

    private void make(long index, long number) {
        RecordBuffer buffer = out.buffer();
        if (finalize == null) {
            at(normalize, index).emit(buffer);
        } else {
            RecordBuffer next = updated;
            next.truncate(0);
            at(normalize, index).emit(next);
            updated = temporary;
            temporary = next;
            finalize.with(0, next, 0).emit(buffer);
        }
        Stages.sendSelected(outputSelect, buffer, out, number);
    }

    private Call at(Call call, long index) {
        ((IntegerRegister) call.argument(input + 1)).set(index);
        return input == 0 ? call : call.with(0, temporary, 0);
    }
}
