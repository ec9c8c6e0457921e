package headwater.components.partition;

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

/** Copies every record to every partition. */
@AutoService(Component.class)
public final class Broadcast implements RunnableComponent<Type> {

    private static final Declaration DECLARATION = Declaration.program("broadcast", "Broadcast", Category.PARTITION)
            .summary("Copies every record to every partition of each of its output flows.")
            .help(
                    "Use it to give the small input of a parallel join to all partitions. Replicate, by contrast, keeps a record in its partition.")
            .ports(
                    Common.IN,
                    Port.output("out", "Every record, on each partition of each flow.")
                            .formatOf("in")
                            .several())
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Type check(CheckContext context) {
        context.arrangement().broadcasts();
        return context.format("in");
    }

    @Override
    public void plan(Type format, Plan plan) {
        plan.script().eachBatch("in", context -> context.output("out")::pass);
    }
}
