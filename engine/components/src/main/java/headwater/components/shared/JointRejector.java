package headwater.components.shared;

import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.failure.Cause;
import headwater.runtime.failure.Culprit;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Destination;
import headwater.runtime.operator.Plan;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One worker's way of rejecting a call that took a record from each of several inputs, or from none. */
public final class JointRejector {
    private final Context context;
    private final @Nullable Hooks hooks;
    private final List<Rejector> rejectors = new ArrayList<>();
    private final List<Hooks.Participant> participants = new ArrayList<>();

    public JointRejector(Plan plan, Context context) {
        this.context = context;
        hooks = Reports.newHooks(plan, 0);
    }

    /** Names a record that took part, for the next {@link #reject}. The rejector is that of its input. */
    public void add(Rejector rejector, RecordBuffer records, int record, long number) {
        rejectors.add(rejector);
        participants.add(new Hooks.Participant(rejector.portNumber(), records, record, number));
    }

    /**
     * Sends each record to its reject port, and counts them as one reject.
     *
     * @param out where a substitute goes
     * @param number what to tell {@code out}; with no input, also the number of the record that was to be made
     */
    public void reject(Cause cause, Destination out, long number) {
        reject(context, hooks, rejectors, participants, cause, out, number);
        rejectors.clear();
        participants.clear();
    }

    static void reject(
            Context context,
            @Nullable Hooks hooks,
            List<Rejector> rejectors,
            List<Hooks.Participant> participants,
            Cause cause,
            @Nullable Destination out,
            long number) {
        Hooks.Outcome outcome = new Hooks.Outcome(cause, null);
        if (hooks != null && !cause.fatal()) {
            String port = hooks.outputPort();
            outcome = hooks.handle(
                    cause,
                    rejectors.isEmpty() ? 0 : rejectors.get(0).portNumber(),
                    participants,
                    out == null && port != null ? context.output(port) : out,
                    number);
        }
        if (outcome.cause() == null) {
            return;
        }
        List<Culprit> culprits = new ArrayList<>();
        for (Hooks.Participant taken : participants) {
            culprits.add(rejectors
                    .get(culprits.size())
                    .send(taken.records(), taken.record(), taken.number(), outcome.error()));
        }
        context.reject(outcome.cause(), culprits.isEmpty() ? List.of(new Unmade(number, outcome.error())) : culprits);
    }

    private record Unmade(long number, @Nullable RecordBuffer errorRecord) implements Culprit {
        @Override
        public String inputPort() {
            return "";
        }

        @Override
        public String errorPort() {
            return "error";
        }

        @Override
        public String place(long trueNumber) {
            return "record " + trueNumber;
        }

        @Override
        public String contents() {
            return "";
        }
    }
}
