package headwater.components.shared;

import headwater.dml.codec.RecordLayout;
import headwater.dml.type.StandardTypes;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Counts a component's records and writes the events of its log port. */
public final class Log {
    static final Port PORT = Port.output(
                    "log", "Events: the start, the finish with its counts, and any that were asked for.")
            .optional()
            .format(StandardTypes.LOG);

    private static final Parameter LOGGING =
            Parameter.flag("logging", false, "Whether some of the records are shown on the log port.");
    private static final Parameter INPUT = everyNth("log-input", "input record");
    private static final Parameter OUTPUT = everyNth("log-output", "output record");
    private static final Parameter REJECT = everyNth("log-reject", "reject");
    static final List<Parameter> PARAMETERS = List.of(LOGGING, INPUT, OUTPUT, REJECT);

    /** For a component whose package can have a {@code temporary_type}. Declare it after the reject parameters. */
    public static final Parameter INTERMEDIATE = everyNth("log-intermediate", "temporary record");

    private final Settings settings;
    private final Plan plan;
    private final Output port;
    private final LogRecords records;
    private long read;
    private long written;
    private long rejected;
    private long temporaries;

    /**
     * How often each kind of record is shown; 0 for never.
     *
     * @param outputs the ports whose records count as written
     */
    record Settings(
            long input,
            long output,
            long reject,
            long intermediate,
            @Nullable Type temporary,
            boolean hasInputs,
            Set<String> outputs) {}

    Log(Settings settings, Plan plan) {
        this.settings = settings;
        this.plan = plan;
        port = plan.orderedOutput(PORT.name());
        records = new LogRecords(plan.layout(PORT.name()), plan);
        plan.script().then(context -> context.whenInOrder(() -> write("", "start", "")));
    }

    /** The log port of a component that has no rejects. */
    public static Declaration.Part part() {
        return new Declaration.Part(List.of(PORT), PARAMETERS, new ReportingCheck());
    }

    /** Null if no flow takes the log. */
    static @Nullable Settings check(CheckContext context, @Nullable Type temporary) {
        if (!context.isConnected(PORT.name())) {
            return null;
        }
        boolean hasInputs = false;
        Set<String> outputs = new HashSet<>();
        for (Shape.Slot<Port> slot : context.shape().ports().values()) {
            Port port = slot.declared();
            hasInputs |= port.isInput();
            if (!port.isInput()
                    && (!port.isOptional() || port.name().equals("out"))
                    && context.isConnected(slot.name())) {
                outputs.add(slot.name());
            }
        }
        boolean isMultistage = context.shape().parameter(INTERMEDIATE.name()).isPresent();
        return new Settings(
                context.get(INPUT).integer(),
                context.get(OUTPUT).integer(),
                context.get(REJECT).integer(),
                isMultistage && temporary != null ? context.get(INTERMEDIATE).integer() : 0,
                temporary,
                hasInputs,
                outputs);
    }

    void received(String input, Batch batch) {
        show("input", settings.input(), read, input, batch);
        read += batch.count();
    }

    void sent(String output, Batch batch) {
        if (settings.outputs().contains(output)) {
            show("output", settings.output(), written, output, batch);
            written += batch.count();
        }
    }

    void rejected(String message, boolean excused) {
        rejected++;
        if (excused) {
            write("", "skip", message);
        } else if (settings.reject() > 0 && rejected % settings.reject() == 0) {
            write("", "reject", message);
        }
    }

    boolean showsTemporaries() {
        return settings.intermediate() > 0;
    }

    boolean isTemporary(Type type) {
        return settings.temporary() != null && Types.same(type, settings.temporary());
    }

    /** Called by the component's workers, which take turns. */
    void madeTemporary(Supplier<String> description) {
        if (++temporaries % settings.intermediate() == 0) {
            plan.host().log("intermediate", "record " + temporaries + ": " + description.get());
        }
    }

    /** A reader has no input port, and a writer no output port: what they did not reject, they passed on. */
    void finish() {
        long recordsRead = settings.hasInputs() ? read : written + rejected;
        long recordsWritten = settings.outputs().isEmpty() ? read - rejected : written;
        write(
                "",
                "finish",
                recordsRead + " records read\n" + recordsWritten + " records written\n" + rejected
                        + " records rejected");
    }

    void write(String subcomponent, String type, String text) {
        records.add(port.buffer(), subcomponent, type, text);
        port.added();
    }

    private void show(String type, long every, long before, String from, Batch batch) {
        if (every > 0) {
            RecordLayout layout = plan.layout(from);
            for (long position = every - 1 - before % every; position < batch.count(); position += every) {
                String contents = layout.describe(batch.records(), batch.record((int) position));
                write(from, type, "record " + (before + position + 1) + ": " + contents);
            }
        }
    }

    private static Parameter everyNth(String name, String what) {
        return Parameter.integer(name, 0, 0, Integer.MAX_VALUE, "Logs every nth " + what + ": 1 for all, 0 for none.")
                .when(LOGGING, true);
    }
}
