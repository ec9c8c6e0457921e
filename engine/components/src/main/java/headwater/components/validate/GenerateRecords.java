package headwater.components.validate;

import com.google.auto.service.AutoService;
import headwater.components.generating.Counted;
import headwater.components.generating.Recipe;
import headwater.components.generating.Seed;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Derivation;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Destination;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.function.Function;

/** Makes test data. */
@AutoService(Component.class)
public final class GenerateRecords implements RunnableComponent<GenerateRecords.Settings> {
    private static final Parameter SEED = Seed.parameter("seed");
    private static final Parameter COMMAND_LINE = Parameter.code(
            "command-line", "Options for single fields, such as: -sequential id 1 -minimum price 5 -maximum price 20");
    private static final Declaration DECLARATION = Declaration.program(
                    "generate-records", "Generate Records", Category.VALIDATE)
            .summary("Makes test records with random values that fit their fields.")
            .help("""
                    Strings get letters, numbers are not negative, and dates fall from 2000 on. In the command line, \
                    -sequential FIELD START counts up by one, a day or a second; -minimum FIELD VALUE and -maximum \
                    FIELD VALUE bound a number or a date; and -default FIELD gives the field's default.

                    -expression FIELD DML computes a field from the record's other values. The DML needs no quotes: \
                    it runs to the next option. Expressions are applied last, in the order written.""")
            .ports(Port.output("out", "The records, in this port's format."))
            .parameters(Counted.NUM_RECORDS, SEED, COMMAND_LINE)
            .showing(Counted.NUM_RECORDS)
            .build();

    public record Settings(long count, Seed seed, Recipe recipe) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        context.derivation().has(Derivation.Trait.INVENTS);
        return new Settings(
                context.get(Counted.NUM_RECORDS).integer(),
                Seed.of(context.get(SEED)),
                Recipe.of(context, context.get(COMMAND_LINE)));
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        Function<Destination, Counted.Maker> makers = settings.recipe().prepare(plan);
        Counted.make(settings.count(), settings.seed(), plan, context -> makers.apply(context.output("out")));
    }
}
