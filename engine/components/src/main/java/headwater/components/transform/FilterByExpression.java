package headwater.components.transform;

import com.google.auto.service.AutoService;
import headwater.components.shared.Call;
import headwater.components.shared.Common;
import headwater.components.shared.Logic;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.components.shared.Rejects;
import headwater.dml.program.EntryPoint;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.operator.Threshold;
import java.util.List;
import java.util.Objects;

/** Keeps the records that pass a test. */
@AutoService(Component.class)
public final class FilterByExpression implements RunnableComponent<FilterByExpression.Settings> {
    private static final String SELECT = "select";
    private static final Parameter USE_PACKAGE = Parameter.flag(
            "use-package", false, "Whether the test is a function in a package instead of an expression.");
    private static final Parameter SELECT_EXPR = Parameter.expression(
                    "select-expr", "in", "The test, such as amount >= 100 and status == \"paid\".")
            .required()
            .when(USE_PACKAGE, false);
    private static final Parameter PACKAGE = Parameter.transform(
                    "package",
                    count -> Kind.Skeleton.function("select(in)", "out :: 1;"),
                    "DML that defines the test as out :: select(in).")
            .required()
            .when(USE_PACKAGE, true);
    private static final Declaration DECLARATION = Declaration.program(
                    "filter-by-expression", "Filter by Expression", Category.TRANSFORM)
            .summary("Keeps the records for which an expression is true.")
            .help("A record goes to out if the test is true and to deselect if it is false. If the test gives NULL or"
                    + " fails, the record is rejected.")
            .ports(
                    Common.IN,
                    Port.output("out", "The records that pass.").formatOf("in"),
                    Port.output("deselect", "The records that do not.")
                            .formatOf("in")
                            .optional())
            .parameters(USE_PACKAGE, SELECT_EXPR, PACKAGE)
            .with(Rejects.of("in"))
            .showing(SELECT_EXPR)
            .build();

    /** The test is the program's only function. */
    public record Settings(CheckedProgram test, Threshold threshold) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        CheckedProgram test = context.get(USE_PACKAGE).flag()
                ? context.get(PACKAGE).program(List.of(EntryPoint.condition(SELECT, List.of(context.format("in")))))
                : Objects.requireNonNull(context.get(SELECT_EXPR).condition());
        return new Settings(test, Rejects.threshold(context));
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        plan.tolerate(settings.threshold());
        Logic test = new Logic(settings.test(), plan);
        plan.script().eachBatch("in", context -> new Sieve(test.call(), Rejector.of(plan, context), context));
    }

    /** Narrows each batch's selection; no record is copied. */
    private static final class Sieve implements Processor {
        private final Call test;
        private final Rejector rejector;
        private final Output out;
        private final Output deselect;
        private int[] passed = new int[0];
        private int[] failed = passed;

        Sieve(Call test, Rejector rejector, Context context) {
            this.test = test;
            this.rejector = rejector;
            out = context.output("out");
            deselect = context.output("deselect");
        }

        @Override
        public void process(Batch batch) {
            if (passed.length < batch.count()) {
                passed = new int[2 * batch.count()];
                failed = new int[passed.length];
            }
            int passes = 0;
            int failures = 0;
            for (int position = 0; position < batch.count(); position++) {
                int record = batch.record(position);
                try {
                    if (test.with(0, batch.records(), record).isTrue()) {
                        passed[passes++] = record;
                    } else {
                        failed[failures++] = record;
                    }
                } catch (Rejected rejected) {
                    if (rejector.hasHooks()) {
                        out.pass(batch, passed, passes);
                        passes = 0;
                    }
                    rejector.reject(batch.records(), record, batch.number(position), rejected.cause());
                }
            }
            out.pass(batch, passed, passes);
            deselect.pass(batch, failed, failures);
        }
    }
}
