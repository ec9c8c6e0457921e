package headwater.components.transform;

import com.google.auto.service.AutoService;
import headwater.components.joining.JoinKeys;
import headwater.components.joining.JoinSettings;
import headwater.components.joining.JoinSettings.Side;
import headwater.components.joining.Joining;
import headwater.components.shared.Common;
import headwater.components.shared.Rejects;
import headwater.dml.keybytes.KeyedFormat;
import headwater.dml.program.EntryPoint;
import headwater.dml.type.Key;
import headwater.dml.type.Type;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Combines the records of several inputs that have equal keys. */
@AutoService(Component.class)
public final class Join implements RunnableComponent<JoinSettings> {
    private static final String JOIN = "join";
    /** Sorted inputs need memory only for the records of one key. */
    private static final long SORTED_MEMORY = 256 << 20;

    private static final Parameter KEY = Parameter.key(
                    "key", "in", "The fields that must be equal; {} pairs every record with every other.")
            .required();
    private static final Parameter TRANSFORM = Parameter.transform(
                    "transform", Join::skeleton, "The rules that make a record from one of each input.")
            .required();
    private static final Parameter JOIN_TYPE = Parameter.choice(
            "join-type",
            "Which inputs must have a record for a key to be output.",
            Parameter.option("inner", "Inner: all"),
            Parameter.option("full-outer", "Full outer: any"),
            Parameter.option("explicit", "Explicit: those chosen"));
    private static final Parameter MATCH_REQUIRED = Parameter.flag(
                    "record-match-required", true, "Whether this input must have a record for a key to be output.")
            .numbered()
            .when(JOIN_TYPE, "explicit");
    private static final Parameter DRIVING = Parameter.integer(
                    "driving", 0, 0, Common.MAXIMUM_COUNT, "The input that streams past the others: the largest.")
            .when(Common.SORTED_INPUT, false);
    private static final Parameter MAINTAIN_ORDER = Parameter.flag(
                    "maintain-order", false, "Whether to keep the driving input's order even after spilling.")
            .when(Common.SORTED_INPUT, false);
    private static final Parameter OVERRIDE_KEY = Parameter.key(
                    "override-key", "in", "This input's key fields, where they have other names.")
            .numbered();
    private static final Parameter DEDUP = Parameter.flag(
                    "dedup", false, "Whether only this input's first record for each key takes part.")
            .numbered();
    private static final Parameter SELECT = Parameter.expression(
                    "select", "in", "Drops this input's records for which it is false, and rejects on NULL.")
            .numbered();
    private static final Parameter SQL_NULLS =
            Parameter.flag("sql-null-comparisons", false, "Whether a NULL key matches nothing, not even another NULL.");
    private static final Declaration DECLARATION = Declaration.program("join", "Join", Category.TRANSFORM)
            .summary("Combines records from two or more inputs that have the same key.")
            .help("""
                    When every required input has a record for a key, the transform runs for each combination of them, \
                    with NULL for an input that has none. Otherwise the key's records go to the unused ports. A left \
                    outer join is explicit, with record-match-required1 false.

                    Sorted inputs are merged, and the output stays in key order. Otherwise every input but the driving \
                    one is held in memory, and spills past max-core.""")
            .ports(
                    Port.input("in", "One of the inputs to join.").several().numbered(),
                    Port.output("out", "The combined records."),
                    Port.output("unused", "This input's records that were not joined.")
                            .formatOf("in")
                            .optional()
                            .numbered())
            .parameters(KEY, TRANSFORM, JOIN_TYPE, MATCH_REQUIRED, Common.SORTED_INPUT)
            .parameters(Common.CHECK_SORT.when(Common.SORTED_INPUT, true), DRIVING, MAINTAIN_ORDER, Common.MAX_CORE)
            .parameters(Common.count(2, "How many inputs there are."), OVERRIDE_KEY, DEDUP, SELECT, SQL_NULLS)
            .with(Rejects.numbered("in"))
            .showing(KEY)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public JoinSettings check(CheckContext context) {
        int driving = (int) context.get(DRIVING).integer();
        if (driving >= context.count()) {
            throw context.get(DRIVING).invalid("the inputs are numbered from 0 to " + (context.count() - 1));
        }
        boolean sorted = context.get(Common.SORTED_INPUT).flag();
        List<Key> keys = JoinKeys.check(context, KEY, OVERRIDE_KEY, sorted);
        boolean outer = context.get(JOIN_TYPE).is("full-outer");
        List<Side> sides = new ArrayList<>();
        List<Type> inputs = new ArrayList<>();
        for (int number = 0; number < context.count(); number++) {
            inputs.add(context.format("in" + number));
            sides.add(new Side(
                    new KeyedFormat(inputs.get(number), keys.get(number)),
                    !outer && context.get(MATCH_REQUIRED, number).flag(),
                    context.get(DEDUP, number).flag(),
                    context.get(SELECT, number).condition()));
        }
        JoinKeys.arrange(
                context, sides, sorted, driving, context.get(MAINTAIN_ORDER).flag());
        return new JoinSettings(
                List.copyOf(sides),
                context.get(TRANSFORM).program(List.of(EntryPoint.of(JOIN, inputs, context.format("out")))),
                sorted,
                context.get(Common.CHECK_SORT).flag(),
                driving,
                context.get(MAINTAIN_ORDER).flag(),
                context.get(SQL_NULLS).flag(),
                context.get(Common.MAX_CORE).size(),
                Rejects.threshold(context));
    }

    @Override
    public long memoryWanted(JoinSettings settings) {
        return settings.maxCore().orElse(settings.sortedInput() ? SORTED_MEMORY : ANY_MEMORY);
    }

    @Override
    public void plan(JoinSettings settings, Plan plan) {
        Joining.write(settings, plan);
    }

    private static String skeleton(int count) {
        StringJoiner inputs = new StringJoiner(", ", "join(", ")");
        StringJoiner rules = new StringJoiner("\n  ");
        for (int number = 0; number < count; number++) {
            inputs.add("in" + number);
            rules.add("out.* :: in" + number + ".*;");
        }
        return Kind.Skeleton.function(inputs.toString(), rules.toString());
    }
}
