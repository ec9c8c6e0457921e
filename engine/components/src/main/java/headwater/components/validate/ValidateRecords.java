package headwater.components.validate;

import com.google.auto.service.AutoService;
import headwater.components.reading.LineRejector;
import headwater.components.shared.Common;
import headwater.components.shared.RecordProcessor;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.components.shared.Rejects;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.Cause;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.operator.Threshold;
import java.util.Arrays;

/** Sets aside records that have invalid values. */
@AutoService(Component.class)
public final class ValidateRecords implements RunnableComponent<Threshold> {
    private static final Declaration DECLARATION = Declaration.program(
                    "validate-records", "Validate Records", Category.VALIDATE)
            .summary("Rejects the records that have a value which does not suit its type.")
            .help("""
                    Decimals must be numbers, dates must exist, and no value may pass its maximum_length. NULL is \
                    valid. A format adds rules of its own as computed fields whose names start with is_valid, such \
                    as: int is_valid_span() = low <= high;""")
            .ports(
                    Common.IN,
                    Port.output("out", "The valid records.").formatOf("in").optional())
            .with(Rejects.of("in"))
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Threshold check(CheckContext context) {
        return Rejects.threshold(context);
    }

    @Override
    public void plan(Threshold threshold, Plan plan) {
        plan.tolerate(threshold);
        plan.script().eachBatch("in", context -> new Validator(plan, context));
    }

    private static final class Validator extends RecordProcessor {
        private final RecordLayout layout;
        private final Validity validity;
        private final Register value;
        private final Output out;
        private int[] valid = new int[1];
        private int count;

        Validator(Plan plan, Context context) {
            super(Rejector.of(plan, context));
            layout = plan.layout("in");
            validity = Validity.of(layout.type());
            value = layout.newRegister();
            out = context.output("out");
        }

        @Override
        protected void process(RecordBuffer records, int record, long number) {
            try {
                layout.view(value, records, record);
                validity.require(value);
            } catch (DmlException invalid) {
                throw new Rejected(Cause.reject(LineRejector.explain(invalid)));
            }
            if (count == valid.length) {
                valid = Arrays.copyOf(valid, 2 * count);
            }
            valid[count++] = record;
        }

        @Override
        protected void endBatch(Batch batch) {
            out.pass(batch, valid, count);
            count = 0;
        }
    }
}
