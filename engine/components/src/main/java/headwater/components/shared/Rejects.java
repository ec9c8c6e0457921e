package headwater.components.shared;

import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Threshold;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The reject, error and log ports, and the parameters that say how many rejects a job survives. A component that is
 * declared with one of these parts has error hooks and a log, with no code of its own.
 */
public final class Rejects {
    private static final Parameter THRESHOLD = Parameter.choice(
            "reject-threshold",
            "When rejected records fail the job.",
            Parameter.option("abort-on-first-reject", "Abort on first reject"),
            Parameter.option("never-abort", "Never abort"),
            Parameter.option("use-limit-ramp", "Use limit and ramp"));
    private static final Parameter LIMIT = Parameter.integer(
                    "limit", 0, 0, Long.MAX_VALUE, "How many rejects are tolerated, however few records there are.")
            .when(THRESHOLD, "use-limit-ramp");
    private static final Parameter RAMP = Parameter.decimal(
                    "ramp", "0.0", "How many more are tolerated for each record processed: 0.01 is one in a hundred.")
            .when(THRESHOLD, "use-limit-ramp");
    private static final Port REJECT =
            Port.output("reject", "Input records that could not be processed.").optional();
    private static final Port ERROR = Port.output("error", "A line for each reject, saying why.")
            .optional()
            .defaultFormat(Port.LINE_FORMAT);

    private Rejects() {}

    /** For a component whose rejects are records of the given input. */
    public static Declaration.Part of(String input) {
        return part(REJECT.formatOf(input), ERROR);
    }

    /** A pair of ports for each of the component's {@code count}. */
    public static Declaration.Part numbered(String input) {
        return part(REJECT.formatOf(input).numbered(), ERROR.numbered());
    }

    /** For a component that makes records from nothing: an error port, and no reject port. */
    public static Declaration.Part withoutInput() {
        return part(ERROR);
    }

    /** For a reader, whose rejects are lines that did not fit the format. */
    public static Declaration.Part ofLines() {
        return part(
                Port.output("reject", "Malformed lines, as they are in the file.")
                        .optional()
                        .format(Port.LINE_FORMAT),
                ERROR);
    }

    public static Threshold threshold(CheckContext context) {
        return switch (context.get(THRESHOLD).choice(Policy.class)) {
            case ABORT_ON_FIRST_REJECT -> Threshold.ABORT_ON_FIRST;
            case NEVER_ABORT -> Threshold.NEVER_ABORT;
            case USE_LIMIT_RAMP ->
                new Threshold(context.get(LIMIT).decimal(), context.get(RAMP).decimal());
        };
    }

    /** Whether records that are held for later must keep all their fields, for a reject port or a hook. */
    public static boolean needWholeRecords(Plan plan, String rejectPort) {
        return plan.flows(rejectPort) > 0 || Reports.hasHooks(plan);
    }

    /** Tells the runtime that an input is read only by a key and some DML, unless a reject port or a hook needs it all. */
    public static void readOnly(Plan plan, String input, BitSet keySlots, @Nullable CheckedProgram... programs) {
        for (CheckedProgram checked : programs) {
            if (checked != null) {
                keySlots.or(checked.program().slotsRead(plan.layout(input).slots()));
            }
        }
        if (!needWholeRecords(plan, "reject" + input.substring("in".length()))) {
            plan.readsOnly(input, keySlots);
        }
    }

    private static Declaration.Part part(Port... own) {
        List<Port> ports = new ArrayList<>(List.of(own));
        ports.add(Log.PORT);
        List<Parameter> parameters = new ArrayList<>(List.of(THRESHOLD, LIMIT, RAMP));
        parameters.addAll(Log.PARAMETERS);
        return new Declaration.Part(ports, parameters, new ReportingCheck());
    }

    private enum Policy {
        ABORT_ON_FIRST_REJECT,
        NEVER_ABORT,
        USE_LIMIT_RAMP
    }
}
