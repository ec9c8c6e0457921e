package headwater.components.transform;

import headwater.components.shared.Common;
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
import headwater.runtime.operator.Threshold;
import java.util.List;
import java.util.Objects;

/** Keeps the records that pass a test. */
public final class FilterByExpression implements Component<FilterByExpression.Settings> {
    private static final String SELECT = "select";
    private static final Parameter USE_PACKAGE =
            Parameter.flag("use-package", false, "Whether the test is a function in a package instead of an expression.");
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
                    Port.output("deselect", "The records that do not.").formatOf("in").optional())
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
}
