package headwater.components.shared;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.type.Type;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Parameter;
import headwater.graph.component.Setting;
import headwater.runtime.batch.Batch;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.failure.Cause;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Replaces NULLs in the records of {@code in} before a component's own workers see them. */
public final class InputDefaults {
    public static final Parameter PARAMETER = Parameter.code(
            "input-defaults",
            "Constants that replace NULL in input fields, such as qty = 0; code = ERROR(\"no code\"). ERROR skips the record, and ABORT fails the job.");

    private final @Nullable Logic logic;
    private final Plan plan;

    /** @param checked from {@link #check} */
    public InputDefaults(@Nullable CheckedProgram checked, Plan plan) {
        logic = Logic.ifAny(checked, plan);
        this.plan = plan;
    }

    public static @Nullable CheckedProgram check(CheckContext context) {
        Setting defaults = context.get(PARAMETER);
        if (!defaults.isSet()) {
            return null;
        }
        Type input = context.format("in");
        return defaults.compile((dml, source) -> dml.inputDefaults(source, input));
    }

    /** The worker itself, if there are no defaults. */
    public Processor before(Processor worker, Rejector rejector) {
        return logic == null ? worker : new Filler(logic.call(), worker, rejector);
    }

    private final class Filler extends RecordProcessor {
        private final Call fill;
        private final Processor worker;
        private final int slots = plan.layout("in").slots();
        private PooledBuffer filled = plan.pool().take(slots);
        private long[] numbers = new long[1];

        Filler(Call fill, Processor worker, Rejector rejector) {
            super(rejector);
            this.fill = fill;
            this.worker = worker;
        }

        @Override
        protected void process(RecordBuffer records, int record, long number) {
            if (filled.count == numbers.length) {
                numbers = Arrays.copyOf(numbers, 2 * numbers.length);
            }
            numbers[filled.count] = number;
            fill.with(0, records, record).emit(filled);
        }

        @Override
        protected void reject(RecordBuffer records, int record, long number, Cause cause) {
            // Earlier records go first, so that rejects keep their order.
            handOn();
            super.reject(records, record, number, cause);
        }

        @Override
        protected void endBatch(Batch batch) {
            handOn();
        }

        @Override
        public void finish() {
            worker.finish();
        }

        private void handOn() {
            if (filled.count > 0) {
                worker.process(Batch.numbered(filled, numbers));
                filled.release();
                filled = plan.pool().take(slots);
            }
        }
    }
}
