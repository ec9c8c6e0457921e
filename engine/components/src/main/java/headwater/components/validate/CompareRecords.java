package headwater.components.validate;

import com.google.auto.service.AutoService;
import headwater.components.shared.Lockstep;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Finds how two flows differ. */
@AutoService(Component.class)
public final class CompareRecords implements RunnableComponent<Long> {
    private static final Parameter LIMIT =
            Parameter.integer("limit", 0, 0, Long.MAX_VALUE, "How many differences there may be before the job fails.");
    private static final Declaration DECLARATION = Declaration.program(
                    "compare-records", "Compare Records", Category.VALIDATE)
            .summary("Compares two flows record by record, and fails the job if they differ.")
            .help("""
                    Records are paired by position. Each field that differs is a difference, and so is each record \
                    that has no partner. Numbers and dates are compared by value, so 1.50 equals 1.5; strings must \
                    match to the last blank.""")
            .ports(
                    Port.input("in0", "One flow."),
                    Port.input("in1", "The other, in the same format.").formatOf("in0"),
                    Findings.OUT)
            .parameters(LIMIT)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Long check(CheckContext context) {
        return context.get(LIMIT).integer();
    }

    @Override
    public void plan(Long limit, Plan plan) {
        plan.script()
                .merge(
                        Lockstep.inputs(2),
                        context ->
                                new Comparison(plan.layout("in0"), new Findings(limit, "differences", plan, context)));
    }
}
