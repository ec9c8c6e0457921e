package headwater.components.shared;

import headwater.dml.bytes.RecordBuffer;
import headwater.graph.component.CheckedProgram;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.Cause;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Witness;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The hooks, structured error ports and log of one running component. */
final class Reports implements Witness {
    private final Settings settings;
    private final Plan plan;
    private final @Nullable Log log;
    private final Map<Integer, Supplier<Hooks>> hooks = new HashMap<>();
    private final List<Logic> closing = new ArrayList<>();
    private final Map<String, Call> structured = new HashMap<>();

    /** A transform with error hooks, and the number of the reject port that it serves. */
    record Hooked(int number, Hooks.Ports ports) {
        static final int EVERY_PORT = -1;
    }

    /**
     * What the check found.
     *
     * @param hooked by parameter
     * @param structured for each error port that does not take lines, what fills it; null if only make_error can
     * @param log null if no flow leaves the log port
     */
    record Settings(
            Map<String, Hooked> hooked, Map<String, @Nullable CheckedProgram> structured, Log.@Nullable Settings log)
            implements Witness.Maker {
        @Override
        public Witness newWitness(Plan plan) {
            return new Reports(this, plan);
        }
    }

    private Reports(Settings settings, Plan plan) {
        this.settings = settings;
        this.plan = plan;
        log = settings.log() == null ? null : new Log(settings.log(), plan);
    }

    /** New hooks for one worker, if a transform has any for the reject port with that number. */
    static @Nullable Hooks newHooks(Plan plan, int number) {
        Supplier<Hooks> maker = plan.witness() instanceof Reports reports
                ? reports.hooks.getOrDefault(number, reports.hooks.get(Hooked.EVERY_PORT))
                : null;
        return maker == null ? null : maker.get();
    }

    static boolean hasHooks(Plan plan) {
        return plan.witness() instanceof Reports reports
                && !reports.settings.hooked().isEmpty();
    }

    /** Takes note of a program's hooks, and returns what is to be shown its temporary records, if anything is. */
    @Nullable
    Log enrol(Logic logic, CheckedProgram program) {
        Hooked hooked = settings.hooked().get(program.parameter());
        if (hooked != null) {
            hooks.put(hooked.number(), () -> new Hooks(logic, hooked.ports(), plan));
        }
        if (program.has(Hooks.FINAL_LOG_OUTPUT)) {
            closing.add(logic);
        }
        return log != null && log.showsTemporaries() ? log : null;
    }

    @Override
    public void planned() {
        for (Logic logic : closing) {
            plan.script().then(context -> {
                try {
                    Hooks.log(
                            logic.call(logic.instance(), Hooks.FINAL_LOG_OUTPUT).run(), plan);
                } catch (Rejected rejected) {
                    throw new JobFailure(rejected.cause(), List.of());
                }
            });
        }
        if (log != null) {
            plan.script().then(context -> context.whenInOrder(log::finish));
        }
    }

    @Override
    public boolean keepsLog() {
        return log != null;
    }

    @Override
    public void received(String port, Batch batch) {
        Objects.requireNonNull(log).received(port, batch);
    }

    @Override
    public void sent(String port, Batch batch) {
        Objects.requireNonNull(log).sent(port, batch);
    }

    @Override
    public void rejected(String message, boolean excused) {
        Objects.requireNonNull(log).rejected(message, excused);
    }

    @Override
    public void logged(String type, String text) {
        Objects.requireNonNull(log).write("", type, text);
    }

    @Override
    public @Nullable RecordBuffer errorRecord(String port, Cause cause, String place) {
        if (!settings.structured().containsKey(port)) {
            return null;
        }
        String message = place + ": " + cause.reason();
        CheckedProgram program = settings.structured().get(port);
        if (program == null) {
            throw new JobFailure(Hooks.MAKE_ERROR + " gave no record for this error: " + message);
        }
        Call copy = structured.computeIfAbsent(port, unused -> new Logic(program, plan).call());
        Hooks.tell(copy.argument(0), plan, Rejector.numberOf(port.substring("error".length())), cause, message);
        RecordBuffer error = new RecordBuffer(plan.layout(port).slots(), 0);
        try {
            copy.emit(error);
        } catch (Rejected misfit) {
            throw new JobFailure(misfit.cause().reason() + ", while sending this error to " + port + ": " + message);
        }
        return error;
    }
}
