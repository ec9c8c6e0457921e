package headwater.components.miscellaneous;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import headwater.components.generating.Counted;
import headwater.components.generating.Recipe;
import headwater.components.generating.Seed;
import headwater.components.shared.Call;
import headwater.components.shared.JointRejector;
import headwater.components.shared.Logic;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejects;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.program.EntryPoint;
import headwater.dml.type.IntegerType;
import headwater.dml.value.IntegerRegister;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Derivation;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Destination;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.operator.Threshold;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes records with a function. */
@AutoService(Component.class)
public final class CreateData implements RunnableComponent<CreateData.Settings> {
    private static final Parameter TRANSFORM = Parameter.transform(
            "transform",
            count -> Kind.Skeleton.function("create(index)", "out.* :: random_value();"),
            "The rules that make each record from its index, which starts at 1. With none, values are random.");
    private static final Parameter IDENTICAL_RECORDS =
            Parameter.flag("identical-records", false, "Whether one record is made, and then repeated.");
    private static final Declaration DECLARATION = Declaration.program(
                    "create-data", "Create Data", Category.MISCELLANEOUS)
            .summary("Makes a number of records with a transform.")
            .help("If the transform fails for an index, that is a reject, and there is one record fewer.")
            .ports(Port.output("out", "The records, in this port's format."))
            .parameters(Counted.NUM_RECORDS, TRANSFORM, IDENTICAL_RECORDS)
            .with(Rejects.withoutInput())
            .showing(Counted.NUM_RECORDS)
            .build();

    /** It has a transform or else a recipe. */
    public record Settings(
            long count,
            @Nullable CheckedProgram transform,
            @Nullable Recipe recipe,
            boolean identical,
            Threshold threshold) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        context.derivation().has(Derivation.Trait.INVENTS);
        Setting transform = context.get(TRANSFORM);
        EntryPoint create = EntryPoint.of("create", List.of(IntegerType.LONG), context.format("out"));
        return new Settings(
                context.get(Counted.NUM_RECORDS).integer(),
                transform.isSet() ? transform.program(List.of(create)) : null,
                transform.isSet() ? null : Recipe.of(context),
                context.get(IDENTICAL_RECORDS).flag(),
                Rejects.threshold(context));
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        plan.tolerate(settings.threshold());
        BiFunction<Context, Destination, Counted.Maker> makers = makers(settings, plan);
        if (!settings.identical() || settings.count() == 0) {
            Counted.make(settings.count(), Seed.NONE, plan, context -> makers.apply(context, context.output("out")));
            return;
        }
        plan.script().then(context -> {
            Model model = new Model(new RecordBuffer(plan.layout("out").slots(), 0));
            makers.apply(context, model).make(1, new SplittableRandom());
            Counted.make(model.buffer().count * settings.count(), Seed.NONE, plan, worker -> {
                Output out = worker.output("out");
                return (index, random) -> out.copy(model.buffer(), 0);
            });
        });
    }

    private static BiFunction<Context, Destination, Counted.Maker> makers(Settings settings, Plan plan) {
        if (settings.transform() == null) {
            Function<Destination, Counted.Maker> random =
                    requireNonNull(settings.recipe()).prepare(plan);
            return (context, out) -> random.apply(out);
        }
        Logic transform = new Logic(settings.transform(), plan);
        return (context, out) -> creator(transform.call(), new JointRejector(plan, context), out);
    }

    private static Counted.Maker creator(Call create, JointRejector rejector, Destination out) {
        IntegerRegister argument = (IntegerRegister) create.argument(0);
        return (index, random) -> {
            try {
                argument.set(index);
                create.emit(out.buffer());
                out.added(index);
            } catch (Rejected rejected) {
                rejector.reject(rejected.cause(), out, index);
            }
        };
    }

    /** Keeps the record that is to be repeated. */
    private record Model(RecordBuffer buffer) implements Destination {
        @Override
        public void added(long index) {}
    }
}
