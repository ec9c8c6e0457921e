package headwater.components.transform;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.components.shared.Logic;
import headwater.components.shared.Rejects;
import headwater.dml.program.EntryPoint;
import headwater.dml.type.IntegerType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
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

/** Makes records of another format, on one output or several. */
@AutoService(Component.class)
public final class Reformat implements RunnableComponent<Reformat.Settings> {
    private static final Parameter COUNT = Common.count(1, "How many outputs there are, each with its own transform.");
    private static final Parameter TRANSFORM = Parameter.transform(
                    "transform",
                    count -> Kind.Skeleton.function("reformat(in)", "out.* :: in.*;"),
                    "The rules that make an output record. With none, fields are copied by name.")
            .numbered();
    private static final Parameter SELECT = Parameter.expression(
            "select", "in", "Drops the records for which it is false. If it gives NULL, the job fails.");
    private static final Parameter OUTPUT_INDEX = Parameter.transform(
            "output-index",
            count -> Kind.Skeleton.function("output_index(in)", "out :: 0;"),
            "Gives the number of the one output that a record goes to.");
    private static final Parameter OUTPUT_INDEXES = Parameter.transform(
            "output-indexes",
            count -> Kind.Skeleton.function("output_indexes(in)", "out :: [vector 0];"),
            "Gives a vector of the outputs that a record goes to.");
    private static final Declaration DECLARATION = Declaration.program("reformat", "Reformat", Category.TRANSFORM)
            .summary("Drops, adds, combines or changes the fields of each record.")
            .help("""
                    Each record goes through the transform of every output in turn, or of those that output-index or \
                    output-indexes names. If one transform fails, the record goes to that output's reject port and \
                    the others still run.""")
            .ports(Common.IN, Port.output("out", "The new records.").numbered())
            .parameters(TRANSFORM, SELECT, COUNT, OUTPUT_INDEX, OUTPUT_INDEXES)
            .with(Rejects.numbered("in"))
            .showing(TRANSFORM)
            .build();

    /**
     * Each program's first function is its main one.
     *
     * @param transforms one for each output
     * @param outputIndex gives an integer
     * @param outputIndexes gives a vector of integers
     */
    public record Settings(
            @Nullable CheckedProgram select,
            List<CheckedProgram> transforms,
            @Nullable CheckedProgram outputIndex,
            @Nullable CheckedProgram outputIndexes,
            Threshold threshold) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        Setting index = context.get(OUTPUT_INDEX);
        Setting indexes = context.get(OUTPUT_INDEXES);
        if (index.isSet() && indexes.isSet()) {
            throw indexes.invalid("set output-index or output-indexes, not both");
        }
        Type input = context.format("in");
        List<CheckedProgram> transforms = new ArrayList<>();
        for (int number = 0; number < context.count(); number++) {
            Setting transform = context.get(TRANSFORM, number);
            Type output = context.format("out" + number);
            transforms.add(
                    transform.isSet()
                            ? function(transform, "reformat", input, output)
                            : transform.byDefault(dml -> dml.copyByName(input, output)));
        }
        return new Settings(
                context.get(SELECT).condition(),
                List.copyOf(transforms),
                index.isSet() ? function(index, "output_index", input, IntegerType.LONG) : null,
                indexes.isSet() ? function(indexes, "output_indexes", input, VectorType.of(IntegerType.LONG)) : null,
                Rejects.threshold(context));
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        plan.tolerate(settings.threshold());
        Logic select = Logic.ifAny(settings.select(), plan);
        Logic index =
                Logic.ifAny(settings.outputIndex() != null ? settings.outputIndex() : settings.outputIndexes(), plan);
        List<Logic> transforms = new ArrayList<>();
        for (CheckedProgram transform : settings.transforms()) {
            transforms.add(new Logic(transform, plan));
        }
        plan.script().eachBatch("in", context -> Reformatter.of(select, index, transforms, plan, context));
    }

    private static CheckedProgram function(Setting transform, String name, Type input, Type result) {
        return transform.program(List.of(EntryPoint.of(name, List.of(input), result)));
    }
}
