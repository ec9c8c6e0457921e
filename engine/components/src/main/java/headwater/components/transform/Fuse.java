package headwater.components.transform;

import com.google.auto.service.AutoService;
import headwater.components.shared.Call;
import headwater.components.shared.Common;
import headwater.components.shared.JointRejector;
import headwater.components.shared.Lockstep;
import headwater.components.shared.Logic;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.components.shared.Rejects;
import headwater.dml.codec.RecordLayout;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Instance;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Input;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.operator.Threshold;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Combines flows by position. */
@AutoService(Component.class)
public final class Fuse implements RunnableComponent<Fuse.Settings> {
    private static final String FUSE = "fuse";
    private static final String SELECT_FUNCTION = "select";

    private static final Parameter COUNT = Common.count(2, "How many inputs there are.");
    private static final Parameter TRANSFORM = Parameter.transform(
                    "transform", Fuse::skeleton, "The rules that make a record from one record of each input.")
            .required();
    private static final Parameter SELECT = Parameter.code(
            "select", "Drops the sets of records for which it is false, such as in0.id == in1.id. NULL rejects them.");
    private static final Declaration DECLARATION = Declaration.program("fuse", "Fuse", Category.TRANSFORM)
            .summary("Combines the first record of each input, then the second, and so on.")
            .help("""
                    An input that has ended gives NULL, until all have. A function select(in0, in1, ...) in the \
                    transform can take the place of the select parameter. If the transform fails, each record goes to \
                    the reject port of its input. To pair records by a key, use Join.""")
            .ports(Port.input("in", "The records to combine.").numbered(), Port.output("out", "A record for each set."))
            .parameters(TRANSFORM, SELECT, COUNT)
            .with(Rejects.numbered("in"))
            .showing(TRANSFORM)
            .build();

    /** The select tests one record, whose fields are the inputs. */
    public record Settings(
            int count, CheckedProgram transform, @Nullable CheckedProgram select, Threshold threshold) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        Setting transform = context.get(TRANSFORM);
        Setting select = context.get(SELECT);
        List<Type> inputs = new ArrayList<>();
        List<Field> fields = new ArrayList<>();
        for (int input = 0; input < context.count(); input++) {
            inputs.add(context.format("in" + input));
            fields.add(Field.nullable("in" + input, inputs.get(input)));
        }
        CheckedProgram test = select.isSet()
                ? select.compile((dml, source) -> dml.condition(source, new RecordType(fields, false)))
                : null;
        List<EntryPoint> calls = new ArrayList<>(List.of(EntryPoint.of(FUSE, inputs, context.format("out"))));
        if (transform.transform().defines(SELECT_FUNCTION)) {
            if (test != null) {
                throw select.invalid("the transform has a function named select too; keep one of them");
            }
            calls.add(EntryPoint.condition(SELECT_FUNCTION, inputs));
        }
        return new Settings(context.count(), transform.program(calls), test, Rejects.threshold(context));
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        plan.tolerate(settings.threshold());
        Logic transform = new Logic(settings.transform(), plan);
        Logic select = Logic.ifAny(settings.select(), plan);
        plan.script()
                .merge(
                        Lockstep.inputs(settings.count()),
                        context -> new Fuser(settings.count(), transform, select, plan, context));
    }

    private static String skeleton(int count) {
        StringJoiner arguments = new StringJoiner(", ", "fuse(", ")");
        for (Input input : Lockstep.inputs(count)) {
            arguments.add(input.port());
        }
        return Kind.Skeleton.function(arguments.toString(), "out.* :: in0.*;");
    }

    private static final class Fuser extends Lockstep {
        private final RecordLayout[] layouts;
        private final Rejector[] rejectors;
        private final JointRejector rejector;
        private final Output out;
        private final Call fuse;
        private final Register[] fused;
        private final @Nullable Call select;
        private final Register[] tested;

        Fuser(int count, Logic transform, @Nullable Logic expression, Plan plan, Context context) {
            super(count);
            rejector = new JointRejector(plan, context);
            out = context.output("out");
            Instance instance = transform.instance();
            fuse = transform.call(instance);
            Call test = expression == null ? transform.callIfDefined(instance, SELECT_FUNCTION) : expression.call();
            select = test;
            layouts = new RecordLayout[count];
            rejectors = new Rejector[count];
            fused = new Register[count];
            tested = new Register[count];
            for (int input = 0; input < count; input++) {
                layouts[input] = plan.layout("in" + input);
                rejectors[input] = Rejector.of(plan, context, "in" + input, Integer.toString(input));
                fused[input] = fuse.argument(input);
                if (test != null) {
                    tested[input] = expression == null
                            ? test.argument(input)
                            : ((RecordRegister) test.argument(0)).blankField(input);
                }
            }
        }

        @Override
        protected void step() {
            try {
                if (select == null || given(select, tested).isTrue()) {
                    given(fuse, fused).emit(out.buffer());
                    out.added();
                }
            } catch (Rejected rejected) {
                long number = 0;
                for (int input = 0; input < rejectors.length; input++) {
                    if (has(input)) {
                        number = number(input);
                        rejector.add(rejectors[input], records(input), record(input), number);
                    }
                }
                rejector.reject(rejected.cause(), out, number);
            }
        }

        private Call given(Call call, Register[] arguments) {
            for (int input = 0; input < arguments.length; input++) {
                if (has(input)) {
                    layouts[input].view(arguments[input], records(input), record(input));
                } else {
                    arguments[input].setNull();
                }
            }
            return call;
        }
    }
}
