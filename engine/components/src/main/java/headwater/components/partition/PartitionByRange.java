package headwater.components.partition;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.components.shared.ComparableKeys;
import headwater.components.shared.Logic;
import headwater.components.shared.Rejector;
import headwater.dml.keybytes.KeyedFormat;
import headwater.dml.type.Field;
import headwater.dml.type.Key;
import headwater.dml.type.KeyField;
import headwater.dml.type.RecordType;
import headwater.dml.type.VectorType;
import headwater.graph.component.Arrangement;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sends each record to the output whose range holds its key. */
@AutoService(Component.class)
public final class PartitionByRange implements RunnableComponent<PartitionByRange.Settings> {
    private static final Parameter KEY = Parameter.key("key", "in", "The fields whose ranges choose the partition.")
            .required();
    private static final Parameter SPLITTERS = Parameter.code(
            "splitters",
            "In place of the split port: [vector 10, 20], or for several fields [vector [record a 1 b \"x\"]].");

    private static final Declaration DECLARATION = Declaration.program(
                    "partition-by-range", "Partition by Range", Category.PARTITION)
            .summary("Cuts records into ranges of a key, one for each partition.")
            .help("""
                    It needs one splitter fewer than it has outputs, in key order, from the split port or the splitters \
                    parameter. Keys up to the first splitter go to the first output, those above it and up to the \
                    second go to the second, and the rest go to the last. Sorting each output then sorts the whole.""")
            .ports(
                    Common.IN,
                    Port.input(
                                    "split",
                                    "Records whose keys are the splitters, as from Find Splitters. Every partition gets all of a serial flow.")
                            .optional(),
                    Dealer.OUT.ordered())
            .parameters(KEY, SPLITTERS)
            .showing(KEY)
            .build();

    /**
     * How to compare, and what with.
     *
     * @param compared the input and then the splitters, each with its key
     * @param given makes the vector of splitters; null if they come from the port
     */
    public record Settings(
            List<KeyedFormat> compared, @Nullable CheckedProgram given) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        Key key = context.get(KEY).key();

        KeyedFormat input = new KeyedFormat(context.format("in"), key);
        Setting splitters = context.get(SPLITTERS);
        if (splitters.isSet() == context.isConnected("split")) {
            throw splitters.invalid(
                    "give the splitters either here or on the split port" + (splitters.isSet() ? ", not both" : ""));
        }
        if (splitters.isSet()) {
            context.arrangement().partitionsAt(key, splitters.text());
            KeyedFormat values = valuesOf(key);
            return new Settings(
                    List.of(input, values),
                    splitters.compile((dml, source) ->
                            dml.expression(source, new RecordType(List.of(), false), VectorType.of(values.format()))));
        }
        context.arrangement().partitionsBy(key, Arrangement.Method.RANGE);
        Key splitKey = context.get(KEY).key("split");
        String objection = ComparableKeys.objection(key, "in", splitKey, "split", true);
        if (objection != null) {
            throw context.get(KEY).invalid(objection);
        }
        return new Settings(List.of(input, new KeyedFormat(context.format("split"), splitKey)), null);
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        Ranges ranges = new Ranges(plan.flows("out"), settings.compared());
        CheckedProgram given = settings.given();
        if (given == null) {
            plan.script().inOrder("split", context -> ranges.reader(Rejector.failing(plan, context, "split")));
        } else {
            Logic logic = new Logic(given, plan);
            plan.script().then(context -> ranges.addAll(logic.call()));
        }
        plan.script().then(context -> ranges.complete());
        plan.script()
                .eachBatch(
                        "in",
                        context -> new Dealer(
                                context, Rejector.failing(plan, context, "in"), ranges.method(plan.layout("in"))));
    }

    /** The format of one splitter: a bare value for a key of one field, and otherwise a record. */
    private static KeyedFormat valuesOf(Key key) {
        boolean isBare = key.fields().size() == 1;
        List<Field> fields = new ArrayList<>();
        List<KeyField> keyFields = new ArrayList<>();
        for (KeyField field : key.fields()) {
            String name = isBare ? "" : field.path().replace('.', '_');
            keyFields.add(new KeyField(
                    name,
                    isBare ? List.of() : List.of(fields.size()),
                    field.type(),
                    field.descending(),
                    field.collation(),
                    field.match()));
            fields.add(Field.of(name, field.type()));
        }
        return new KeyedFormat(isBare ? fields.get(0).type() : new RecordType(fields, false), new Key(keyFields));
    }
}
