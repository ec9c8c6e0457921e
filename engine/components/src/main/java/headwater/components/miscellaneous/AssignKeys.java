package headwater.components.miscellaneous;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.components.shared.ComparableKeys;
import headwater.components.surrogates.Assignment;
import headwater.dml.keybytes.KeyedFormat;
import headwater.dml.type.DecimalType;
import headwater.dml.type.IntegerType;
import headwater.dml.type.Key;
import headwater.dml.type.KeyField;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.List;

/** Gives each natural key a surrogate: the one that it has, or the next. */
@AutoService(Component.class)
public final class AssignKeys implements RunnableComponent<Assignment.Settings> {
    private static final Parameter NATURAL_KEY = Parameter.key(
                    "natural-key", "in", "The fields that identify a thing, in both inputs.")
            .required();
    private static final Parameter SURROGATE_KEY = Parameter.key(
                    "surrogate-key",
                    "in",
                    "The integer or decimal field to fill, in both inputs, such as {customer_id}.")
            .required();

    private static final Declaration DECLARATION = Declaration.program(
                    "assign-keys", "Assign Keys", Category.MISCELLANEOUS)
            .summary("Fills in a surrogate key: the one that a natural key has already, or the next number.")
            .help("""
                    New keys are numbered on from the highest on the key port, or from 1, in the order in which they \
                    first appear. Partitions take the new numbers in turn, so these are unique but may have gaps. If \
                    the key port has a natural key twice, the first counts.""")
            .ports(
                    Port.input("in", "The records that need keys."),
                    Port.input("key", "The natural keys that are known, with their surrogates."),
                    Port.output("first", "The first record of each new key.")
                            .formatOf("in")
                            .optional(),
                    Port.output("new", "Every record with a new key.")
                            .formatOf("in")
                            .optional(),
                    Port.output("old", "Every record with a known key.")
                            .formatOf("in")
                            .optional())
            .parameters(NATURAL_KEY, SURROGATE_KEY, Common.MAX_CORE)
            .showing(NATURAL_KEY)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Assignment.Settings check(CheckContext context) {
        Setting natural = context.get(NATURAL_KEY);
        Key wanted = natural.key();
        KeyField assigned = surrogate(context, "in", wanted);
        Key known = natural.key("key");
        String objection = ComparableKeys.objection(wanted, "in", known, "key", false);
        if (objection != null) {
            throw natural.invalid(objection);
        }
        context.arrangement().needsTogether("in", wanted).needsTogether("key", known);
        context.derivation().replaces(assigned.path(), "key", assigned.path());
        return new Assignment.Settings(
                List.of(new KeyedFormat(context.format("in"), wanted), new KeyedFormat(context.format("key"), known)),
                assigned,
                surrogate(context, "key", known),
                context.get(Common.MAX_CORE).size());
    }

    @Override
    public long memoryWanted(Assignment.Settings settings) {
        return settings.maxCore().orElse(ANY_MEMORY);
    }

    @Override
    public boolean exchanges() {
        return true;
    }

    @Override
    public void plan(Assignment.Settings settings, Plan plan) {
        Assignment.write(settings, plan);
    }

    private static KeyField surrogate(CheckContext context, String port, Key natural) {
        Setting setting = context.get(SURROGATE_KEY);
        List<KeyField> fields = setting.key(port).fields();
        if (fields.size() != 1
                || !(fields.get(0).type() instanceof IntegerType
                        || fields.get(0).type() instanceof DecimalType)) {
            throw setting.invalid("it must name one field of " + port + ", an integer or a decimal");
        }
        for (KeyField field : natural.fields()) {
            if (field.path().equals(fields.get(0).path())) {
                throw setting.invalid("'" + field.path() + "' is part of the natural key too");
            }
        }
        return fields.get(0);
    }
}
