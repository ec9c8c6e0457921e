package headwater.components.miscellaneous;

import com.google.auto.service.AutoService;
import headwater.dml.type.Type;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Discards records. */
@AutoService(Component.class)
public final class Trash implements RunnableComponent<Type> {
    private static final Declaration DECLARATION = Declaration.program("trash", "Trash", Category.MISCELLANEOUS)
            .summary("Discards every record.")
            .help("Use it to end a flow whose records are only to be counted.")
            .ports(Port.input("in", "The records to discard.").several())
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
        plan.script().eachBatch("in", context -> batch -> {});
    }
}
