package headwater.components.miscellaneous;

import com.google.auto.service.AutoService;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Keeps the first records. */
@AutoService(Component.class)
public final class LeadingRecords implements RunnableComponent<Long> {
    private static final Parameter NUM_RECORDS = Parameter.integer(
                    "num-records",
                    Long.MIN_VALUE,
                    Long.MAX_VALUE,
                    "How many records to keep; a negative number keeps all.")
            .required();
    private static final Declaration DECLARATION = Declaration.program(
                    "leading-records", "Leading Records", Category.MISCELLANEOUS)
            .summary("Keeps the first records of a flow.")
            .help(
                    "Each partition keeps that many. The rest are read and discarded, so everything upstream runs to its end.")
            .ports(
                    Port.input("in", "The records to take from."),
                    Port.output("out", "The first records.").formatOf("in"))
            .parameters(NUM_RECORDS)
            .showing(NUM_RECORDS)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Long check(CheckContext context) {
        long wanted = context.get(NUM_RECORDS).integer();
        return wanted < 0 ? Long.MAX_VALUE : wanted;
    }

    @Override
    public void plan(Long wanted, Plan plan) {
        plan.script().inOrder("in", context -> batch -> keep(batch, wanted, context.output("out")));
    }

    private static void keep(Batch batch, long wanted, Output out) {
        long left = wanted - (batch.number(0) - 1);
        if (left >= batch.count()) {
            out.pass(batch);
            return;
        }
        for (int position = 0; position < left; position++) {
            out.copy(batch.records(), batch.record(position));
        }
    }
}
