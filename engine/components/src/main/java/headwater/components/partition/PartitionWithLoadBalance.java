package headwater.components.partition;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.dml.type.Type;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Gives more records to the outputs that take them faster. */
@AutoService(Component.class)
public final class PartitionWithLoadBalance implements RunnableComponent<Type> {

    private static final Declaration DECLARATION = Declaration.program(
                    "partition-with-load-balance", "Partition with Load Balance", Category.PARTITION)
            .summary("Gives more records to the partitions that take them faster.")
            .help("Each batch of records goes to the next output that has room, so the shares differ from run to run.")
            .ports(Common.IN, Dealer.OUT.ordered())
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
        plan.balance("out");
        plan.script().eachBatch("in", context -> context.output("out")::pass);
    }
}
