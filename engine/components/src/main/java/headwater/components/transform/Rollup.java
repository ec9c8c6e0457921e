package headwater.components.transform;

import com.google.auto.service.AutoService;
import headwater.components.shared.Log;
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
import headwater.graph.component.Setting;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.List;

/** Makes one record of each group. */
@AutoService(Component.class)
public final class Rollup implements RunnableComponent<Summary> {
    private static final String ROLLUP = "rollup";
    private static final Parameter TRANSFORM = Parameter.transform(
                    "transform",
                    count -> Kind.Skeleton.function("rollup(in)", "out.* :: in.*;"),
                    "The rules that make a group's record, with aggregates such as sum(in.amount).")
            .required();
    private static final Parameter WITHOUT_INPUT = Parameter.choice(
            "output-without-input",
            "What an empty input gives.",
            Parameter.option("never", "No record"),
            Parameter.option("at-shutdown", "The record from output_without_input()"));
    private static final Declaration DECLARATION = Declaration.program("rollup", "Rollup", Category.TRANSFORM)
            .summary("Summarises each group of records as one record.")
            .help("""
                    In the template form, out :: rollup(in) uses aggregates such as sum, count, min, max and avg, and \
                    a plain field reads the group's last record. A second argument is a condition: sum(in.fee, in.fee > 0). \
                    With one aggregate inside another, as in max(count(in.id)), the inner runs for each group and the \
                    outer makes one record of them all.

                    In the expanded form the transform declares temporary_type. initialize(in) starts a group, \
                    rollup(temp, in) takes each of its records, and finalize(temp, in) makes the output. In either \
                    form, input_select(in) and output_select(out) may drop records.""")
            .with(Summary.part(TRANSFORM))
            .ports(Port.output("out", "One record for each group."))
            .parameters(WITHOUT_INPUT, Summary.CACHE)
            .with(Rejects.of("in"))
            .parameters(Log.INTERMEDIATE)
            .showing(Summary.KEY)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Summary check(CheckContext context) {
        List<String> makers =
                context.get(WITHOUT_INPUT).is("never") ? List.of() : List.of(RollupScript.OUTPUT_WITHOUT_INPUT);
        Setting transform = context.get(TRANSFORM);
        return Summary.check(context, transform, true, () -> Form.of(ROLLUP, context, transform), makers);
    }

    @Override
    public long memoryWanted(Summary summary) {
        return summary.memoryWanted();
    }

    @Override
    public boolean isBlocking(Summary summary) {
        return !summary.sortedInput();
    }

    @Override
    public void plan(Summary summary, Plan plan) {
        RollupScript.write(summary, plan);
    }
}
