package headwater.components.transform;

import com.google.auto.service.AutoService;
import headwater.components.shared.Log;
import headwater.components.shared.Rejects;
import headwater.components.summary.Form;
import headwater.components.summary.ScanScript;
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

/** Gives each record the running summary of its group. */
@AutoService(Component.class)
public final class Scan implements RunnableComponent<Summary> {
    private static final String SCAN = "scan";
    private static final Parameter TRANSFORM = Parameter.transform(
                    "transform",
                    count -> Kind.Skeleton.function("scan(in)", "out.* :: in.*;"),
                    "The rules that make each record, with running aggregates such as sum(in.amount).")
            .required();
    private static final Declaration DECLARATION = Declaration.program("scan", "Scan", Category.TRANSFORM)
            .summary("Gives each record a running summary of its group, such as a total so far.")
            .help("""
                    In the template form, the aggregates in out :: scan(in) cover the group up to the current record.

                    In the expanded form the transform declares temporary_type. initialize(in) starts a group, and \
                    scan(temp, in) and then finalize(temp, in) run for each record. In either form, input_select(in) \
                    and output_select(out) may drop records.""")
            .with(Summary.part(TRANSFORM))
            .ports(Port.output("out", "One record for each input record."))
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
        Setting transform = context.get(TRANSFORM);
        return Summary.check(context, transform, false, () -> Form.of(SCAN, context, transform), List.of());
    }

    @Override
    public long memoryWanted(Summary summary) {
        return summary.memoryWanted();
    }

    @Override
    public void plan(Summary summary, Plan plan) {
        ScanScript.write(summary, plan);
    }
}
