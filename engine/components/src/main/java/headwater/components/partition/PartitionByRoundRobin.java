package headwater.components.partition;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.Arrays;

/** Deals records to the outputs in turn. */
@AutoService(Component.class)
public final class PartitionByRoundRobin implements RunnableComponent<Integer> {
    private static final Parameter BLOCKSIZE =
            Parameter.integer("blocksize", 1, 1, Integer.MAX_VALUE, "How many records an output gets at each turn.");

    private static final Declaration DECLARATION = Declaration.program(
                    "partition-by-round-robin", "Partition by Round-robin", Category.PARTITION)
            .summary("Deals records to the partitions in turn, so that their shares are even.")
            .help(
                    "Flows take turns in the order in which they were connected. Interleave, with the same blocksize, undoes it.")
            .ports(Common.IN, Dealer.OUT.ordered())
            .parameters(BLOCKSIZE)
            .showing(BLOCKSIZE)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Integer check(CheckContext context) {
        return (int) context.get(BLOCKSIZE).integer();
    }

    @Override
    public void plan(Integer blocksize, Plan plan) {
        int[] turns = new int[plan.flows("out")];
        Arrays.fill(turns, blocksize);
        Dealer.inTurn(plan, new Turns(turns));
    }
}
