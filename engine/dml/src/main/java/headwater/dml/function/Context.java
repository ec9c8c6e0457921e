package headwater.dml.function;

import headwater.dml.host.RunHost;
import headwater.dml.host.Stage;
import headwater.dml.value.DmlException;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one instance of a program keeps besides its variables. */
public final class Context {
    public static final long NO_STEP_LIMIT = Long.MAX_VALUE;

    private static final int STEPS_BETWEEN_POLLS = 1024;

    /** How many DML functions are running. */
    public int callDepth;

    /** How many times the function that is running has been called by its component. */
    public long invocation;

    /** The latest error that DML caught. */
    public @Nullable DmlException caught;

    /** Set in a Transformer. */
    public @Nullable Stage stage;

    final RunHost host;
    final Map<String, LookupCursor> cursors = new HashMap<>();

    @Nullable
    LookupCursor latestCursor;

    final Map<Long, LookupCursor> handles = new HashMap<>();
    long handlesMade;
    long sequence;

    @Nullable
    LocalDateTime firstNow;

    private final long stepLimit;
    private long steps;

    public Context(RunHost host, long stepLimit) {
        this.host = host;
        this.stepLimit = stepLimit;
    }

    /** Counts a loop pass or a call, and now and then lets the host stop the program. */
    public void step() {
        if (++steps % STEPS_BETWEEN_POLLS == 0) {
            poll();
        }
    }

    public void resetSteps() {
        steps = 0;
    }

    private void poll() {
        if (steps > stepLimit) {
            throw DmlException.abort("stopped after " + stepLimit + " steps; a loop may be endless");
        }
        host.poll();
    }
}
