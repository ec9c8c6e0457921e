package headwater.components.shared;

import headwater.dml.Dml;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.function.Results;
import headwater.dml.host.Host;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Instance;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.type.Literals;
import headwater.dml.type.RecordType;
import headwater.dml.type.StandardTypes;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.VectorRegister;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.failure.Cause;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.tracking.Failure.SourceLine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One worker's handling of the errors of one transform: its hooks, and the format of its error port. */
public final class ErrorHooks {
    private static final String OUTPUT_FOR_ERROR = "output_for_error";
    private static final String MAKE_ERROR = "make_error";

    private final Rejector rejector;
    private final String component;
    private final int number;
    private final int errorSlots;
    private final boolean takesLines;
    private final @Nullable Call substitute;
    private final @Nullable Call makeError;
    private final @Nullable Call structured;

    /** @param copy makes the error port's record from an {@code error_info_t}, if that port has such fields */
    public ErrorHooks(
            Logic transform, Instance instance, @Nullable Logic copy, int number, Plan plan, Context context) {
        this.number = number;
        rejector = Rejector.of(plan, context, "in", Integer.toString(number));
        component = plan.host().componentName();
        RecordLayout errors = plan.layout("error" + number);
        errorSlots = errors.slots();
        takesLines = isLine(errors.type());
        substitute = transform.callIfDefined(instance, OUTPUT_FOR_ERROR);
        makeError = transform.callIfDefined(instance, MAKE_ERROR);
        structured = copy == null ? null : copy.call();
    }

    /** The hooks that the transform defines, to be checked with its main function. */
    public static List<EntryPoint> entryPoints(Setting transform, CheckContext context, int number) {
        List<EntryPoint> hooks = new ArrayList<>();
        for (String hook : List.of(OUTPUT_FOR_ERROR, MAKE_ERROR)) {
            if (transform.transform().defines(hook)) {
                hooks.add(EntryPoint.of(
                        hook,
                        List.of(errorInfo(), context.format("in")),
                        context.format((hook.equals(MAKE_ERROR) ? "error" : "out") + number)));
            }
        }
        return hooks;
    }

    /** What fills an error port that has the structured format; null if it takes lines, or only what make_error gives. */
    public static @Nullable CheckedProgram structuredCopy(CheckedProgram transform, CheckContext context, int number) {
        String port = "error" + number;
        Type format = context.format(port);
        if (isLine(format)) {
            return null;
        }
        String objection = "it is no record";
        if (format instanceof RecordType) {
            try {
                return CheckedProgram.main(port, new Dml(Host.NONE).copyByName(errorInfo(), format));
            } catch (InvalidDmlException mismatch) {
                objection = mismatch.diagnostics().get(0).message();
            }
        }
        if (transform.has(MAKE_ERROR)) {
            return null;
        }
        throw context.invalidPort(
                port,
                "without make_error, its format must be " + Port.LINE_FORMAT + " or have fields of error_info_t, but "
                        + objection);
    }

    /** Adds the record that output_for_error gives, or else rejects the input. */
    public void substituteOrReject(RecordBuffer records, int record, long inputNumber, Cause cause, RecordBuffer out) {
        try {
            if (cause.fatal()
                    || substitute == null
                    || !told(substitute, cause).with(1, records, record).emitUnlessNull(out)) {
                reject(records, record, inputNumber, cause);
            }
        } catch (Rejected inHook) {
            rejector.reject(records, record, inputNumber, hookFailed(inHook, cause));
        }
    }

    public void reject(RecordBuffer records, int record, long inputNumber, Cause cause) {
        try {
            rejector.reject(
                    records, record, inputNumber, cause, cause.fatal() ? null : errorRecord(records, record, cause));
        } catch (Rejected inHook) {
            rejector.reject(records, record, inputNumber, hookFailed(inHook, cause));
        }
    }

    private @Nullable RecordBuffer errorRecord(RecordBuffer records, int record, Cause cause) {
        if (makeError == null && structured == null) {
            return null;
        }
        RecordBuffer error = new RecordBuffer(errorSlots, 0);
        if (makeError != null && told(makeError, cause).with(1, records, record).emitUnlessNull(error)) {
            return error;
        }
        if (takesLines) {
            return null;
        }
        if (structured == null) {
            throw new Rejected(Cause.reject(MAKE_ERROR + " gave NULL"));
        }
        told(structured, cause).emit(error);
        return error;
    }

    private static Cause hookFailed(Rejected inHook, Cause handled) {
        Cause cause = inHook.cause();
        return new Cause(cause.reason() + ", while handling this error: " + handled.reason(), cause.source(), true);
    }

    /** Fills the hook's first argument. */
    private Call told(Call hook, Cause cause) {
        SourceLine source = cause.source();
        RecordRegister info = Results.fill(
                (RecordRegister) hook.argument(0),
                component,
                number,
                source == null || source.parameter() == null ? "" : source.parameter(),
                cause.reason());
        RecordRegister detail = Results.fill((RecordRegister) lastField(info).grow(), "reject", -1);
        VectorRegister attributes = lastField(detail);
        if (source != null) {
            Results.fill((RecordRegister) attributes.grow(), "line", Integer.toString(source.line()));
            Results.fill((RecordRegister) attributes.grow(), "column", Integer.toString(source.column()));
        }
        return hook;
    }

    private static VectorRegister lastField(RecordRegister record) {
        return ((VectorRegister) record.blankField(record.fieldCount() - 1)).clear();
    }

    private static boolean isLine(Type format) {
        return format instanceof StringType string
                && string.extent().isDelimited()
                && Literals.decode(
                                string.extent().delimiter(), 0, string.extent().delimiter().length, string.encoding())
                        .equals("\n");
    }

    private static Type errorInfo() {
        return new Dml(Host.NONE).format(Source.of(StandardTypes.ERROR_INFO));
    }
}
