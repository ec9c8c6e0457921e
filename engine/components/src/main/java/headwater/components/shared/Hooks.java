package headwater.components.shared;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.function.ErrorInfo;
import headwater.dml.program.Instance;
import headwater.dml.type.Literals;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.runtime.failure.Cause;
import headwater.runtime.operator.Destination;
import headwater.runtime.operator.Plan;
import headwater.runtime.tracking.Failure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One worker's calls of the functions with which a transform handles its own errors. */
final class Hooks {
    static final String OUTPUT_FOR_ERROR = "output_for_error";
    static final String MAKE_ERROR = "make_error";
    static final String LOG_ERROR = "log_error";
    static final String FINAL_LOG_OUTPUT = "final_log_output";

    private final Plan plan;
    private final Ports ports;
    private final int inputs;
    private final @Nullable Call substitute;
    private final @Nullable Call makeError;
    private final @Nullable Call logError;

    /**
     * Where a transform's hooks send what they make.
     *
     * @param out null if the component has no such port
     * @param errors the error ports that have the format of what make_error gives
     */
    record Ports(int inputs, @Nullable String out, List<String> errors) {}

    /** An input record that took part in a failed call. */
    record Participant(int input, RecordBuffer records, int record, long number) {}

    /**
     * What the hooks made of an error.
     *
     * @param cause null if a substitute has taken the reject's place
     */
    record Outcome(@Nullable Cause cause, @Nullable RecordBuffer error) {}

    Hooks(Logic transform, Ports ports, Plan plan) {
        this.plan = plan;
        this.ports = ports;
        inputs = ports.inputs();
        Instance instance = transform.instance();
        substitute = transform.callIfDefined(instance, OUTPUT_FOR_ERROR);
        makeError = transform.callIfDefined(instance, MAKE_ERROR);
        logError = transform.callIfDefined(instance, LOG_ERROR);
    }

    static void tell(Register info, Plan plan, int port, Cause cause, String message) {
        Failure.SourceLine source = cause.source();
        ErrorInfo.fill(
                (RecordRegister) info,
                plan.host().componentName(),
                port,
                source == null || source.parameter() == null ? "" : source.parameter(),
                plan.mask(message),
                source == null ? 0 : source.line(),
                source == null ? 0 : source.column());
    }

    /** Sends a {@code log_event_t}, unless it is NULL. */
    static void log(Register event, Plan plan) {
        if (!event.isNull) {
            RecordRegister fields = (RecordRegister) event;
            plan.host().log(text(fields.field(0)), text(fields.field(1)));
        }
    }

    @Nullable
    String outputPort() {
        return ports.out();
    }

    boolean makesErrorsFor(String port) {
        return ports.errors().contains(port);
    }

    /** @param number that of the input record which a substitute stands for */
    Outcome handle(Cause cause, int port, List<Participant> participants, @Nullable Destination out, long number) {
        try {
            if (logError != null) {
                log(told(logError, cause, port, participants).run(), plan);
            }
            if (substitute != null
                    && out != null
                    && told(substitute, cause, port, participants).emitUnlessNull(out.buffer())) {
                out.added(number);
                return new Outcome(null, null);
            }
            if (makeError == null) {
                return new Outcome(cause, null);
            }
            RecordBuffer error =
                    new RecordBuffer(plan.layout(ports.errors().get(0)).slots(), 0);
            return new Outcome(cause, told(makeError, cause, port, participants).emitUnlessNull(error) ? error : null);
        } catch (Rejected inHook) {
            Cause own = inHook.cause();
            return new Outcome(
                    new Cause(own.reason() + ", while handling this error: " + cause.reason(), own.source(), true),
                    null);
        }
    }

    private Call told(Call hook, Cause cause, int port, List<Participant> participants) {
        tell(hook.argument(0), plan, port, cause, cause.reason());
        for (int input = 0; input < inputs; input++) {
            hook.withNull(1 + input);
        }
        for (Participant participant : participants) {
            hook.with(1 + participant.input(), participant.records(), participant.record());
        }
        return hook;
    }

    private static String text(Register value) {
        TextRegister text = (TextRegister) value;
        return Literals.decode(text.data, text.from, text.to, text.encoding);
    }
}
