package headwater.components.manyfiles;

import headwater.components.shared.Call;
import headwater.components.shared.Logic;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Instance;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Plan;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The format of the records in the files, and what converts between it and a port's.
 *
 * @param program the whole transform
 * @param copy copies fields by name, where the formats differ and the transform has no {@value #REFORMAT}
 */
public record Reshaping(
        Type format, CheckedProgram program, @Nullable CheckedProgram copy) {
    static final String REFORMAT = "reformat";

    /** For files whose records go to {@code out}. */
    public static Reshaping ofReading(CheckContext context, Setting transform) {
        Type out = context.format("out");
        Type file = transform.transform().type("input_type").orElse(out);
        context.derivation().reads(file);
        return check(context, transform, file, List.of(file, context.format("in")), out);
    }

    /** For files whose records come from {@code in}. */
    public static Reshaping ofWriting(CheckContext context, Setting transform) {
        Type in = context.format("in");
        Type file = transform.transform().type("output_type").orElse(in);
        context.derivation().writes(file);
        return check(context, transform, file, List.of(in), file);
    }

    private static Reshaping check(
            CheckContext context, Setting transform, Type file, List<Type> arguments, Type result) {
        List<EntryPoint> calls = new ArrayList<>(List.of(FileNames.call(context)));
        CheckedProgram copy = null;
        if (transform.transform().defines(REFORMAT)) {
            calls.add(EntryPoint.of(REFORMAT, arguments, result));
        } else if (!Types.same(arguments.get(0), result)) {
            copy = transform.compile((dml, source) -> dml.copyByName(arguments.get(0), result));
        }
        return new Reshaping(file, transform.program(calls), copy);
    }

    /** One worker's call that converts its first argument; null if records pass unchanged. */
    @Nullable
    Call newCall(Logic logic, Instance instance, Plan plan) {
        return copy == null ? logic.callIfDefined(instance, REFORMAT) : new Logic(copy, plan).call();
    }
}
