package headwater.components.partition;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.dml.type.Literals;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.ArrayList;
import java.util.List;

/** Gives each output a stated share of the records. */
@AutoService(Component.class)
public final class PartitionByPercentage implements RunnableComponent<List<Integer>> {
    private static final int WHOLE = 100;

    private static final Parameter PERCENTAGES = Parameter.text(
                    "percentages",
                    "A whole number for each output, separated by blanks, such as 50 30. The last may be left out.")
            .required();

    private static final Declaration DECLARATION = Declaration.program(
                    "partition-by-percentage", "Partition by Percentage", Category.PARTITION)
            .summary("Gives each partition a stated share of the records.")
            .help(
                    "Of every 100 records, the first output gets its number, then the second, and so on. The last takes the rest.")
            .ports(Common.IN, Dealer.OUT.ordered())
            .parameters(PERCENTAGES)
            .showing(PERCENTAGES)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public List<Integer> check(CheckContext context) {
        Setting setting = context.get(PERCENTAGES);
        List<Integer> shares = new ArrayList<>();
        int sum = 0;
        for (String word : setting.text().strip().split("\\s+", -1)) {
            if (!word.matches("[0-9]{1,3}")) {
                throw setting.invalid(
                        "expected whole numbers from 0 to 100 separated by blanks, not " + Literals.quote(word));
            }
            shares.add(Integer.parseInt(word));
            sum += Integer.parseInt(word);
        }
        if (sum > WHOLE) {
            throw setting.invalid("the percentages add up to " + sum + ", which is more than 100");
        }
        int outputs = context.outputs("out");
        if (outputs > 0 && shares.size() != outputs && shares.size() != outputs - 1) {
            throw setting.invalid("there are " + outputs + " outputs and " + shares.size()
                    + " percentages; give one for each output, or for all but the last");
        }
        return List.copyOf(shares);
    }

    @Override
    public void plan(List<Integer> shares, Plan plan) {
        int[] turns = new int[plan.flows("out")];
        int last = turns.length - 1;
        turns[last] = WHOLE;
        for (int output = 0; output < last; output++) {
            turns[output] = shares.get(output);
            turns[last] -= turns[output];
        }
        Dealer.inTurn(plan, new Turns(turns));
    }
}
