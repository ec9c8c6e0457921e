package headwater.components.shared;

import headwater.dml.bytes.ByteSink;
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
import headwater.runtime.operator.Destination;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One worker's way of rejecting the records of one input, after the transform's hooks have had their say. */
public final class Rejector implements RejectSink {
    private static final int MOST_FIELDS = 300;

    private final Context context;
    private final Plan plan;
    private final RecordLayout layout;
    private final String inputPort;
    private final String portNumber;
    private final @Nullable Output rejects;
    private final @Nullable Hooks hooks;
    private final @Nullable RowCodec kept;
    private @Nullable Destination substitutes;

    private Rejector(
            Context context,
            Plan plan,
            String inputPort,
            String portNumber,
            @Nullable Output rejects,
            @Nullable Hooks hooks,
            @Nullable RowCodec kept) {
        this.context = context;
        this.plan = plan;
        layout = plan.layout(inputPort);
        this.inputPort = inputPort;
        this.portNumber = portNumber;
        this.rejects = rejects;
        this.hooks = hooks;
        this.kept = kept;
    }

    /** From {@code in} to {@code reject} and {@code error}. */
    public static Rejector of(Plan plan, Context context) {
        return of(plan, context, "in", "");
    }

    /** To the {@code reject} and {@code error} ports with that number. */
    public static Rejector of(Plan plan, Context context, String inputPort, String number) {
        Output rejects = context.output("reject" + number);
        Hooks hooks = Reports.newHooks(plan, numberOf(number));
        return new Rejector(context, plan, inputPort, number, rejects, hooks, null);
    }

    /** For a component with no reject port, in which a bad record fails the job. */
    public static Rejector failing(Plan plan, Context context, String inputPort) {
        return new Rejector(context, plan, inputPort, "", null, null, null);
    }

    /** For records that were held with only some of their fields, which is done only if no flow takes rejects. */
    public Rejector ofRows(RowCodec codec) {
        return new Rejector(context, plan, inputPort, portNumber, rejects, hooks, codec);
    }

    /** Whether a reject may put a record on {@code out}, so that earlier ones must be sent first. */
    public boolean hasHooks() {
        return hooks != null;
    }

    /** From now on a hook's substitutes go there, and not straight to the {@code out} port. */
    public void substituteInto(Destination out) {
        substitutes = out;
    }

    @Override
    public void reject(RecordBuffer records, int record, long number, Cause cause) {
        if (rejects == null) {
            throw new JobFailure(cause, List.of(send(records, record, number)));
        }
        int input = inputPort.equals("in" + portNumber) ? numberOf(portNumber) : 0;
        JointRejector.reject(
                context,
                hooks,
                List.of(this),
                List.of(new Hooks.Participant(input, records, record, number)),
                cause,
                substitutes,
                number);
    }

    /** Sends a record to the reject port, for a caller that reports the reject itself. No hook sees it. */
    public Culprit send(RecordBuffer records, int record, long number) {
        return send(records, record, number, null);
    }

    /** The number that ends a port's name, which may be left off. */
    static int numberOf(String digits) {
        return digits.isEmpty() ? 0 : Integer.parseInt(digits);
    }

    int portNumber() {
        return numberOf(portNumber);
    }

    Culprit send(RecordBuffer records, int record, long number, @Nullable RecordBuffer error) {
        if (rejects != null) {
            rejects.copy(records, record);
        }
        RecordBuffer copy = new RecordBuffer(records.slots, records.end(record) - records.start(record));
        copy.add(records, record);
        boolean suitsPort = error != null && hooks != null && hooks.makesErrorsFor("error" + portNumber);
        return new InputRecord(copy, number, suitsPort ? error : null);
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
            return "error" + portNumber;
        }

        @Override
        public ByteSink rejected() {
            return copy;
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
            if (trueNumber == 0) {
                return "a record of an earlier run";
            }
            return "record " + trueNumber + (isOneOfSeveral ? " of " + inputPort : "");
        }

        @Override
        public String contents() {
            if (isWhole()) {
                return layout.describe(copy, 0);
            }
            StringJoiner text = new StringJoiner(", ");
            fields().forEach((name, value) -> text.add(name + "=" + value));
            return text.add("...").toString();
        }

        @Override
        public Map<String, String> fields() {
            if (isWhole()) {
                return layout.describeFields(copy, 0, MOST_FIELDS);
            }
            BitSet left = plan.narrowed(inputPort);
            Map<String, String> fields = new LinkedHashMap<>();
            for (int index = 0; index < layout.slots(); index++) {
                if ((left == null || left.get(index))
                        && (kept == null || kept.keeps(index))
                        && layout.slot(index).isReadable()) {
                    fields.put(layout.slot(index).path(), value(index));
                }
            }
            return fields;
        }

        private boolean isWhole() {
            return plan.narrowed(inputPort) == null && (kept == null || kept.keepsAll());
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
