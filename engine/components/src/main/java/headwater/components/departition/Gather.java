package headwater.components.departition;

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

/** Combines flows in no promised order. */
@AutoService(Component.class)
public final class Gather implements RunnableComponent<Type> {
    private static final Declaration DECLARATION = Declaration.program("gather", "Gather", Category.DEPARTITION)
            .summary("Combines several flows into one, in any order.")
            .help("The records of each flow keep their order among themselves.")
            .ports(
                    Common.IN,
                    Port.output("out", "The records of all the flows.").formatOf("in"))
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
