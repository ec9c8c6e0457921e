package headwater.components.transform;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.components.shared.Rejects;
import headwater.components.summary.Form;
import headwater.components.summary.RollupScript;
import headwater.components.summary.Summary;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.List;

/** Folds each group with one function. */
@AutoService(Component.class)
public final class Aggregate implements RunnableComponent<Summary> {
    private static final Parameter TRANSFORM = Parameter.transform(
                    "transform",
                    count -> Kind.Skeleton.function("aggregate(agg, in)", "out.* :: in.*;"),
                    "The rules that make a group's result so far, from the result before and the next record.")
            .required();
    private static final Parameter SELECT = Parameter.expression(
            "select", "in", "Drops the records for which it is false. If it gives NULL, the job fails.");
    private static final Declaration DECLARATION = Declaration.program("aggregate", "Aggregate", Category.TRANSFORM)
            .summary("Summarises each group with one function that is given its own last result.")
            .help("""
                    In aggregate(agg, in), agg is NULL for a group's first record, so a total is two rules: \
                    out.n :1: agg.n + in.n; and out.n :: in.n;. The last result is the group's output. Rollup does \
                    the same with less to write.""")
            .ports(Common.IN, Port.output("out", "One record for each group."))
            .parameters(
                    Summary.ONLY_KEY,
                    TRANSFORM,
                    SELECT,
                    Common.SORTED_INPUT,
                    Common.CHECK_SORT.when(Common.SORTED_INPUT, true),
                    Common.MAX_CORE)
            .with(Rejects.of("in"))
            .showing(Summary.ONLY_KEY)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Summary check(CheckContext context) {
        return Summary.check(context, context.get(TRANSFORM), true, () -> Form.ofAggregate(context), List.of())
                .selecting(context.get(SELECT));
    }

    @Override
    public long memoryWanted(Summary summary) {
        return summary.memoryWanted();
    }

    @Override
    public void plan(Summary summary, Plan plan) {
        RollupScript.write(summary, plan);
    }
}
