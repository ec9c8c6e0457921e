package headwater.components.shared;

import headwater.dml.codec.RecordLayout;
import headwater.dml.host.RunHost;
import headwater.dml.program.Instance;
import headwater.dml.program.Routine;
import headwater.dml.type.Type;
import headwater.graph.component.CheckedProgram;
import headwater.runtime.operator.Plan;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A component's DML while it runs. Stateless DML has an instance for each worker. DML that keeps state has one, and the
 * component's workers take turns at it.
 */
public final class Logic {
    private final CheckedProgram checked;
    private final RunHost host;
    private final Function<Path, String> names;
    private final @Nullable Log temporaries;
    private @Nullable Instance only;

    /** Must be made before the steps that use it are added to the script. */
    public Logic(CheckedProgram checked, Plan plan) {
        this.checked = checked;
        host = plan.host();
        names = plan::nameOf;
        plan.uses(checked);
        temporaries = plan.witness() instanceof Reports reports ? reports.enrol(this, checked) : null;
        if (!isStateless()) {
            plan.script().takeTurns();
        }
    }

    public static @Nullable Logic ifAny(@Nullable CheckedProgram checked, Plan plan) {
        return checked == null ? null : new Logic(checked, plan);
    }

    public CheckedProgram checked() {
        return checked;
    }

    public boolean isStateless() {
        return checked.program().isStateless() && temporaries == null;
    }

    /** For one worker. */
    public Instance instance() {
        if (isStateless()) {
            return checked.program().newInstance(host);
        }
        if (only == null) {
            only = checked.program().newInstance(host);
        }
        return only;
    }

    /** One worker's call of the program's first function. */
    public Call call() {
        return call(instance());
    }

    public Call call(Instance instance) {
        return call(instance, checked.functions().get(0));
    }

    public Call call(Instance instance, String function) {
        Call call = call(instance.routine(function), function);
        Type result = checked.program().resultType(function);
        // The output may have the same type as the temporary record.
        boolean isStage = !function.equals("initialize") && !function.endsWith("finalize");
        if (temporaries != null && isStage && temporaries.isTemporary(result)) {
            call.showResults(temporaries, RecordLayout.of(result));
        }
        return call;
    }

    /** For one half of a template. */
    public Call call(Routine routine, String function) {
        return new Call(routine, checked.parameter(), function, isStateless(), names);
    }

    public @Nullable Call callIfDefined(Instance instance, String function) {
        return checked.has(function) ? call(instance, function) : null;
    }
}
