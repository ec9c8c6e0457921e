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

/** Makes running summaries and group totals in one pass. */
@AutoService(Component.class)
public final class ScanWithRollup implements RunnableComponent<Summary> {
    private static final String SKELETON = String.join(
            "\n\n",
            "type temporary_type =\nrecord\n  decimal(\"\") count;\nend;",
            "temp :: initialize(in) =\nbegin\n  temp.count :: 0;\nend;",
            Kind.Skeleton.function("scan(temp, in)", "out.count :: temp.count + 1;"),
            Kind.Skeleton.function("scan_finalize(temp, in)", "out.* :: in.*;"),
            Kind.Skeleton.function("rollup_finalize(temp, in)", "out.* :: in.*;"));
    private static final Parameter TRANSFORM = Parameter.transform(
                    "transform",
                    count -> SKELETON,
                    "The temporary record, and the rules that update it and make both outputs.")
            .required();
    private static final Declaration DECLARATION = Declaration.program(
                    "scan-with-rollup", "Scan with Rollup", Category.TRANSFORM)
            .summary("Gives each record a running summary, and each group a final one.")
            .help("""
                    The transform declares temporary_type. initialize(in) starts a group, and scan(temp, in) and then \
                    scan_finalize(temp, in) run for each record. rollup_finalize(temp, in) is given the group's last \
                    record. input_select(in), scan_output_select(out) and rollup_output_select(out) may drop records.""")
            .with(Summary.part(TRANSFORM))
            .ports(
                    Port.output("out", "One record for each input record."),
                    Port.output(ScanScript.ROLLUP_PORT, "One record for each group."))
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
        return Summary.check(context, transform, false, () -> Form.ofScanWithRollup(context, transform), List.of());
    }

    @Override
    public long memoryWanted(Summary summary) {
        return summary.memoryWanted();
    }

    @Override
    public void plan(Summary summary, Plan plan) {
        ScanScript.writeWithRollup(summary, plan);
    }
}
