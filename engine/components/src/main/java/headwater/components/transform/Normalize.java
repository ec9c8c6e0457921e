package headwater.components.transform;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.components.shared.Log;
import headwater.components.shared.Logic;
import headwater.components.shared.Rejects;
import headwater.components.shared.Stages;
import headwater.dml.codec.RecordLayout;
import headwater.dml.program.EntryPoint;
import headwater.dml.type.IntegerType;
import headwater.dml.type.Type;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.operator.Threshold;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes several records of each. */
@AutoService(Component.class)
public final class Normalize implements RunnableComponent<Normalize.Settings> {
    static final String NORMALIZE = "normalize";
    static final String LENGTH = "length";
    static final String FINISHED = "finished";

    private static final Parameter TRANSFORM = Parameter.transform(
                    "transform",
                    count -> Kind.Skeleton.function("length(in)", "out :: 1;") + "\n\n"
                            + Kind.Skeleton.function("normalize(in, index)", "out.* :: in.*;"),
                    "How many records to make of each input record, and the rules that make them.")
            .required();
    private static final Declaration DECLARATION = Declaration.program("normalize", "Normalize", Category.TRANSFORM)
            .summary("Makes any number of records from each record, such as one for each element of a vector.")
            .help("""
                    length(in) says how many, or else finished(in, index) is asked before each. normalize(in, index) \
                    makes them, with index counting from 0. A failure rejects the input record and ends it; what it \
                    has made already stays.

                    If the transform declares temporary_type, initialize(in) starts each input record, and \
                    normalize(temp, in, index) and then finalize(temp, in) run for each output; finished then takes \
                    temp first. In either form, input_select(in) and output_select(out) may drop records.""")
            .ports(Common.IN, Port.output("out", "The records made."))
            .parameters(TRANSFORM)
            .with(Rejects.of("in"))
            .parameters(Log.INTERMEDIATE)
            .showing(TRANSFORM)
            .build();

    public record Settings(CheckedProgram program, @Nullable Type temporary, Threshold threshold) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        Setting transform = context.get(TRANSFORM);
        boolean hasLength = transform.transform().defines(LENGTH);
        if (!hasLength && !transform.transform().defines(FINISHED)) {
            throw transform.invalid(
                    "expected a function named 'length' or 'finished', to say how many records to make");
        }
        Type temporary = Stages.temporary(transform);
        Type in = context.format("in");
        Type out = context.format("out");
        List<Type> arguments =
                temporary == null ? List.of(in, IntegerType.LONG) : List.of(temporary, in, IntegerType.LONG);
        List<EntryPoint> calls = new ArrayList<>();
        calls.add(EntryPoint.of(NORMALIZE, arguments, temporary == null ? out : temporary));
        calls.add(hasLength ? EntryPoint.integer(LENGTH, List.of(in)) : EntryPoint.condition(FINISHED, arguments));
        if (temporary != null) {
            calls.add(EntryPoint.of(Stages.INITIALIZE, List.of(in), temporary));
            calls.add(EntryPoint.of(Stages.FINALIZE, List.of(temporary, in), out));
        }
        Stages.addFilter(transform, Stages.INPUT_SELECT, in, calls);
        Stages.addFilter(transform, Stages.OUTPUT_SELECT, out, calls);
        return new Settings(transform.program(calls), temporary, Rejects.threshold(context));
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        plan.tolerate(settings.threshold());
        Logic logic = new Logic(settings.program(), plan);
        int slots = settings.temporary() == null
                ? 0
                : RecordLayout.of(settings.temporary()).slots();
        plan.script().eachBatch("in", context -> new Normalizer(logic, slots, plan, context));
    }
}
