package headwater.components.partition;

import com.google.auto.service.AutoService;
import headwater.components.shared.Call;
import headwater.components.shared.Common;
import headwater.components.shared.Logic;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.components.shared.Rejects;
import headwater.dml.type.IntegerType;
import headwater.dml.type.Type;
import headwater.dml.value.IntegerRegister;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.runtime.failure.Cause;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.operator.Threshold;

/** Sends each record to the output that an expression names. */
@AutoService(Component.class)
public final class PartitionByExpression implements RunnableComponent<PartitionByExpression.Settings> {
    private static final Parameter FUNCTION = Parameter.expression(
                    "function", "in", "The number of the output, such as store_id % 4.")
            .required();

    private static final Declaration DECLARATION = Declaration.program(
                    "partition-by-expression", "Partition by Expression", Category.PARTITION)
            .summary("Sends each record to the partition whose number an expression gives.")
            .help(
                    "Outputs count from 0, and the number is taken modulo their count. If it is NULL or negative, the record is rejected.")
            .ports(Common.IN, Dealer.OUT.ordered())
            .parameters(FUNCTION)
            .with(Rejects.of("in"))
            .showing(FUNCTION)
            .build();

    public record Settings(CheckedProgram function, Threshold threshold) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        Type input = context.format("in");
        CheckedProgram function =
                context.get(FUNCTION).compile((dml, source) -> dml.expression(source, input, IntegerType.LONG));
        context.arrangement().partitionsBy(function, context.get(FUNCTION).text());
        return new Settings(function, Rejects.threshold(context));
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        plan.tolerate(settings.threshold());
        Logic logic = new Logic(settings.function(), plan);
        int outputs = plan.flows("out");
        plan.script().eachBatch("in", context -> {
            Call function = logic.call();
            return new Dealer(context, Rejector.of(plan, context), (records, record) -> {
                long number =
                        ((IntegerRegister) function.with(0, records, record).value()).value;
                if (number < 0) {
                    throw new Rejected(Cause.reject("function gave " + number + ", and outputs count from 0"));
                }
                return (int) (number % outputs);
            });
        });
    }
}
