package headwater.components.summary;

import headwater.components.shared.Call;
import headwater.components.shared.Logic;
import headwater.components.shared.Rejected;
import headwater.components.shared.Stages;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.codec.Codec;
import headwater.dml.codec.RecordLayout;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Instance;
import headwater.dml.program.Program;
import headwater.dml.type.Field;
import headwater.dml.type.IntegerType;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import headwater.dml.value.DmlException;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.VectorRegister;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Setting;
import headwater.runtime.aggregate.Cells;
import headwater.runtime.failure.Cause;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Denormalize's form: each record gives one element of a vector. Groups are adjacent, so the one vector stays in a
 * register and is changed in place; a group's own state only counts its records.
 */
final class DenormalizeFold implements Fold {
    private static final String DENORMALIZE = "denormalize";
    private static final String INITIAL = "initial_denormalization";
    private static final String ROLLUP = "rollup";

    private final VectorType type;
    private final Codec codec;
    private final Call denormalize;
    private final Call finalize;
    private final @Nullable Call initial;
    private final @Nullable Call initialize;
    private final @Nullable Call rollup;

    /** Which argument is the vector. The temporary record is before it. */
    private final int first;

    private final VectorRegister vector;
    private RecordBuffer temporary;
    private RecordBuffer updated;

    private DenormalizeFold(VectorType type, int temporarySlots, Logic logic, Instance instance) {
        this.type = type;
        codec = Codec.of(type);
        denormalize = logic.call(instance, DENORMALIZE);
        finalize = logic.call(instance, Stages.FINALIZE);
        initial = logic.callIfDefined(instance, INITIAL);
        initialize = logic.callIfDefined(instance, Stages.INITIALIZE);
        rollup = logic.callIfDefined(instance, ROLLUP);
        first = rollup == null ? 0 : 1;
        vector = (VectorRegister) denormalize.argument(first);
        temporary = new RecordBuffer(temporarySlots, 0);
        updated = new RecordBuffer(temporarySlots, 0);
    }

    @Override
    public int width() {
        return Long.BYTES;
    }

    @Override
    public void add(byte[] state, int at, RecordBuffer records, int record, long number) {
        long count = Words.get(state, at);
        if (count == 0) {
            startGroup(records, record);
        }
        RecordBuffer next = updated;
        if (rollup != null) {
            next.truncate(0);
            rollup.with(0, temporary, 0).with(1, records, record).emit(next);
            denormalize.with(0, next, 0);
        }
        ((IntegerRegister) denormalize.argument(first + 2)).set(count);
        try {
            store((RecordRegister) denormalize.with(first + 1, records, record).value());
        } catch (DmlException error) {
            throw denormalize.rejected(error);
        }
        updated = temporary;
        temporary = next;
        Words.put(state, at, count + 1);
    }

    @Override
    public void finish(byte[] state, int at, RecordBuffer records, int record, RecordBuffer out) {
        if (rollup != null) {
            finalize.with(0, temporary, 0);
        }
        finalize.argument(first).copyFrom(vector);
        finalize.with(first + 1, records, record).emit(out);
    }

    private void startGroup(RecordBuffer records, int record) {
        if (initial == null) {
            codec.allocate(vector, Codec.Fill.DEFAULTS);
        } else {
            Register element = initial.value();
            vector.clear();
            while (vector.length() < type.extent().size()) {
                vector.append(element);
            }
        }
        if (initialize != null) {
            temporary.truncate(0);
            initialize.with(0, records, record).emit(temporary);
        }
    }

    private void store(RecordRegister result) {
        if (result.field(2) instanceof IntegerRegister update && !update.isNull && update.value == 0) {
            return;
        }
        IntegerRegister index = (IntegerRegister) result.field(0);
        Register element = result.field(1);
        if (index.isNull || element.isNull) {
            throw new Rejected(Cause.reject(DENORMALIZE + " gave no " + (index.isNull ? "index" : "elt")));
        }
        if (index.value == vector.length() && !type.extent().isFixed()) {
            vector.append(element);
        } else {
            vector.element(index.value).copyFrom(element);
        }
    }

    static final class Denormalization extends Form {
        private final VectorType vector;
        private final @Nullable Type temporary;
        private final List<EntryPoint> calls = new ArrayList<>();

        Denormalization(CheckContext context, Setting transform) {
            if (!(transform.transform().type("denormalization_type").orElse(null) instanceof VectorType declared)) {
                throw transform.invalid("expected a vector type named denormalization_type, such as element_type[10]");
            }
            vector = declared;
            temporary = Stages.temporary(transform);
            Type in = context.format("in");
            RecordType result = new RecordType(
                    List.of(
                            Field.nullable("index", IntegerType.LONG),
                            Field.nullable("elt", vector.element()),
                            Field.nullable("update", IntegerType.LONG)),
                    false);
            context.derivation().gathers(vector, result, "elt");
            calls.add(EntryPoint.of(DENORMALIZE, afterTemporary(vector, in, IntegerType.LONG), result));
            calls.add(EntryPoint.of(Stages.FINALIZE, afterTemporary(vector, in), context.format("out")));
            if (transform.transform().defines(INITIAL)) {
                calls.add(EntryPoint.of(INITIAL, List.of(), vector.element()));
            }
            if (temporary != null) {
                calls.add(EntryPoint.of(Stages.INITIALIZE, List.of(in), temporary));
                calls.add(EntryPoint.of(ROLLUP, List.of(temporary, in), temporary));
            }
        }

        @Override
        List<EntryPoint> calls() {
            return calls;
        }

        @Override
        Fold newFold(Logic logic, Instance instance, Cells cells) {
            return new DenormalizeFold(
                    vector, temporary == null ? 0 : RecordLayout.of(temporary).slots(), logic, instance);
        }

        @Override
        BitSet slotsRead(Program program) {
            return program.slotsRead(Stages.FINALIZE, temporary == null ? 1 : 2);
        }

        private List<Type> afterTemporary(Type... others) {
            List<Type> arguments = new ArrayList<>(List.of(others));
            if (temporary != null) {
                arguments.add(0, temporary);
            }
            return arguments;
        }
    }
}
