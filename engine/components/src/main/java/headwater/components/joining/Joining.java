package headwater.components.joining;

import headwater.components.shared.Call;
import headwater.components.shared.KeyedRecords;
import headwater.components.shared.Logic;
import headwater.components.shared.Rejector;
import headwater.components.shared.Rejects;
import headwater.dml.keybytes.KeyEncoder;
import headwater.dml.keybytes.KeyedFormat;
import headwater.graph.component.CheckedProgram;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Input;
import headwater.runtime.operator.Plan;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What all the workers of one Join share. */
public final class Joining {
    final JoinSettings settings;
    final Plan plan;
    final Logic transform;
    final int inputs;

    private final List<KeyedFormat> keys = new ArrayList<>();
    private final @Nullable Logic[] selects;
    private final RowCodec[] codecs;

    private Joining(JoinSettings settings, Plan plan) {
        this.settings = settings;
        this.plan = plan;
        transform = new Logic(settings.transform(), plan);
        inputs = settings.sides().size();
        selects = new Logic[inputs];
        codecs = new RowCodec[inputs];
        for (JoinSettings.Side side : settings.sides()) {
            selects[keys.size()] = Logic.ifAny(side.select(), plan);
            keys.add(side.keyed());
        }
        for (int input = 0; input < inputs; input++) {
            codecs[input] = fieldsNeeded(input);
            if (plan.flows("unused" + input) == 0) {
                Rejects.readOnly(
                        plan,
                        "in" + input,
                        newEncoder(input).slotsRead(),
                        settings.transform(),
                        side(input).select());
            }
        }
    }

    public static void write(JoinSettings settings, Plan plan) {
        plan.tolerate(settings.threshold());
        Joining join = new Joining(settings, plan);
        if (settings.sortedInput()) {
            List<Input> inputs = new ArrayList<>();
            for (int input = 0; input < join.inputs; input++) {
                inputs.add(Input.of("in" + input));
            }
            plan.script().merge(inputs, context -> MergeJoin.ofInputs(join, context));
        } else {
            new HashJoin(join).write();
        }
    }

    JoinSettings.Side side(int input) {
        return settings.sides().get(input);
    }

    /** Packs what must be kept of an input's records while they are held. */
    RowCodec codec(int input) {
        return codecs[input];
    }

    KeyEncoder newEncoder(int input) {
        return new KeyEncoder(plan.layout("in" + input), keys, input, !settings.sqlNullComparisons());
    }

    @Nullable
    Call newSelect(int input) {
        Logic select = selects[input];
        return select == null ? null : select.call();
    }

    Rejector newRejector(Context context, int input) {
        return Rejector.of(plan, context, "in" + input, Integer.toString(input));
    }

    KeyedRecords newKeyedRecords(Context context, int input) {
        return new KeyedRecords(newEncoder(input), newSelect(input), newRejector(context, input));
    }

    private RowCodec fieldsNeeded(int input) {
        int slots = plan.layout("in" + input).slots();
        if (plan.flows("unused" + input) > 0 || Rejects.needWholeRecords(plan, "reject" + input)) {
            return RowCodec.whole(slots);
        }
        CheckedProgram checked = settings.transform();
        BitSet needed = newEncoder(input).slotsRead();
        needed.or(checked.program().slotsRead(checked.functions().get(0), input));
        return new RowCodec(slots, needed);
    }
}
