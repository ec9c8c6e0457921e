package headwater.components.shared;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.codec.Slot;
import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import headwater.dml.value.ValuePrinter;
import headwater.runtime.failure.Cause;
import headwater.runtime.failure.Culprit;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One worker's way of rejecting the records of one input. */
public final class Rejector {
    private final Context context;
    private final RecordLayout layout;
    private final String inputPort;
    private final String errorPort;
    private final @Nullable Output rejects;
    private final @Nullable RowCodec kept;

    private Rejector(
            Context context,
            RecordLayout layout,
            String inputPort,
            String errorPort,
            @Nullable Output rejects,
            @Nullable RowCodec kept) {
        this.context = context;
        this.layout = layout;
        this.inputPort = inputPort;
        this.errorPort = errorPort;
        this.rejects = rejects;
        this.kept = kept;
    }

    /** From {@code in} to {@code reject} and {@code error}. */
    public static Rejector of(Plan plan, Context context) {
        return of(plan, context, "in", "");
    }

    /** To the {@code reject} and {@code error} ports with that number. */
    public static Rejector of(Plan plan, Context context, String inputPort, String number) {
        Output rejects = context.output("reject" + number);
        return new Rejector(context, plan.layout(inputPort), inputPort, "error" + number, rejects, null);
    }

    /** For a component with no reject port, in which a bad record fails the job. */
    public static Rejector failing(Plan plan, Context context, String inputPort) {
        return new Rejector(context, plan.layout(inputPort), inputPort, "", null, null);
    }

    /** For records that were held with only some of their fields, which is done only if no flow takes rejects. */
    public Rejector ofRows(RowCodec codec) {
        return new Rejector(context, layout, inputPort, errorPort, rejects, codec);
    }

    public void reject(RecordBuffer records, int record, long number, Cause cause) {
        reject(records, record, number, cause, null);
    }

    /** Gives the error port that record, if there is one, in place of the usual line. */
    public void reject(RecordBuffer records, int record, long number, Cause cause, @Nullable RecordBuffer error) {
        List<Culprit> culprits = List.of(send(records, record, number, error));
        if (rejects == null) {
            throw new JobFailure(cause, culprits);
        }
        context.reject(cause, culprits);
    }

    /** Sends a record to the reject port, for a caller that will report several records as one reject. */
    public Culprit send(RecordBuffer records, int record, long number) {
        return send(records, record, number, null);
    }

    private Culprit send(RecordBuffer records, int record, long number, @Nullable RecordBuffer error) {
        if (rejects != null) {
            rejects.copy(records, record);
        }
        RecordBuffer copy = new RecordBuffer(records.slots, records.end(record) - records.start(record));
        copy.add(records, record);
        return new InputRecord(copy, number, error);
    }

    private final class InputRecord implements Culprit {
        private final RecordBuffer copy;
        private final long number;

        private final @Nullable RecordBuffer error;

        InputRecord(RecordBuffer copy, long number, @Nullable RecordBuffer error) {
            this.error = error;
            this.copy = copy;
            this.number = number;
        }

        @Override
        public String inputPort() {
            return inputPort;
        }

        @Override
        public String errorPort() {
            return errorPort;
        }

        @Override
        public @Nullable RecordBuffer errorRecord() {
            return error;
        }

        @Override
        public long number() {
            return number;
        }

        @Override
        public String place(long trueNumber) {
            boolean isOneOfSeveral = Character.isDigit(inputPort.charAt(inputPort.length() - 1));
            return "record " + trueNumber + (isOneOfSeveral ? " of " + inputPort : "");
        }

        @Override
        public String contents() {
            if (kept == null || kept.keepsAll()) {
                return layout.describe(copy, 0);
            }
            StringJoiner fields = new StringJoiner(", ");
            for (int index = 0; index < layout.slots(); index++) {
                if (kept.keeps(index) && layout.slot(index).isReadable()) {
                    fields.add(layout.slot(index).path() + "=" + value(index));
                }
            }
            return fields.add("...").toString();
        }

        private String value(int index) {
            Slot slot = layout.slot(index);
            Register value = slot.newRegister();
            try {
                slot.read(value, copy.data, copy.bounds[index], copy.bounds[index + 1]);
                return ValuePrinter.literal(value, slot.field().type());
            } catch (DmlException unreadable) {
                return "(" + unreadable.reason() + ")";
            }
        }
    }
}
