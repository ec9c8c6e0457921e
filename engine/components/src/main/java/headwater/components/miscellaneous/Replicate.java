package headwater.components.miscellaneous;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.dml.type.Type;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Copies records to several flows. */
@AutoService(Component.class)
public final class Replicate implements RunnableComponent<Type> {
    private static final Declaration DECLARATION = Declaration.program("replicate", "Replicate", Category.MISCELLANEOUS)
            .summary("Copies every record to each of its output flows.")
            .help("The copies may be joined again further on, however long one branch holds its records.")
            .ports(
                    Common.IN,
                    Port.output("out", "Every record, on each flow.")
                            .formatOf("in")
                            .several())
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Type check(CheckContext context) {
        return context.format("in");
    }

    @Override
    public void plan(Type format, Plan plan) {
        plan.script().eachBatch("in", context -> context.output("out")::pass);
    }
}
