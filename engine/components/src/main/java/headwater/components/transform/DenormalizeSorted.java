package headwater.components.transform;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.components.shared.Log;
import headwater.components.shared.Rejects;
import headwater.components.summary.Form;
import headwater.components.summary.RollupScript;
import headwater.components.summary.Summary;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.List;

/** Makes one record with a vector of each group. */
@AutoService(Component.class)
public final class DenormalizeSorted implements RunnableComponent<Summary> {
    private static final String SKELETON = """
            type element_type = string("");
            type denormalization_type = element_type[int];

            out :: denormalize(denorm, in, count) =
            begin
              out.index :: count;
              out.elt :: "";
            end;

            out :: finalize(denorm, in) =
            begin
              out.* :: in.*;
            end;""";
    private static final Parameter TRANSFORM = Parameter.transform(
                    "transform",
                    count -> SKELETON,
                    "The vector's type, and the rules that fill it and make the output.")
            .required();
    private static final Declaration DECLARATION = Declaration.program(
                    "denormalize-sorted", "Denormalize Sorted", Category.TRANSFORM)
            .summary("Makes one record of each group, with the group's values in a vector.")
            .help("""
                    The vector has the type denormalization_type. One of fixed length starts filled with \
                    initial_denormalization(), if that is defined; any other starts empty, and grows when index is its \
                    length. For each record, denormalize(denorm, in, count) gives an index and an elt to store there, \
                    unless it gives an update of 0; count starts at 0. An index out of range rejects the record. \
                    finalize(denorm, in) makes the output from the vector and the group's last record.

                    If the transform declares temporary_type, initialize(in) starts a group, rollup(temp, in) takes \
                    each record first, and temp is the first argument of denormalize and finalize. input_select(in) \
                    and output_select(out) may drop records.""")
            .ports(Port.input("in", "Records sorted on the key."), Port.output("out", "One record for each group."))
            .parameters(Summary.KEY_METHOD, Summary.KEY, TRANSFORM, Common.CHECK_SORT)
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
        return Summary.check(context, transform, true, () -> Form.ofDenormalize(context, transform), List.of());
    }

    @Override
    public void plan(Summary summary, Plan plan) {
        RollupScript.write(summary, plan);
    }
}
