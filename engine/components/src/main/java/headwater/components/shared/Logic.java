package headwater.components.shared;

import headwater.dml.host.RunHost;
import headwater.dml.program.Instance;
import headwater.graph.component.CheckedProgram;
import headwater.runtime.operator.Plan;
import org.jspecify.annotations.Nullable;

/**
 * A component's DML while it runs. Stateless DML has an instance for each worker. DML that keeps state has one, and the
 * component's workers take turns at it.
 */
public final class Logic {
    private final CheckedProgram checked;
    private final RunHost host;
    private @Nullable Instance only;

    /** Must be made before the steps that use it are added to the script. */
    public Logic(CheckedProgram checked, Plan plan) {
        this.checked = checked;
        host = plan.host();
        if (!isStateless()) {
            plan.script().takeTurns();
        }
    }

    public static @Nullable Logic ifAny(@Nullable CheckedProgram checked, Plan plan) {
        return checked == null ? null : new Logic(checked, plan);
    }

    public boolean isStateless() {
        return checked.program().isStateless();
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
        return new Call(instance.routine(function), checked.parameter(), function, isStateless());
    }

    public @Nullable Call callIfDefined(Instance instance, String function) {
        return checked.has(function) ? call(instance, function) : null;
    }
}
