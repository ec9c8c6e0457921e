package headwater.runtime.failure;

import static java.util.Objects.requireNonNull;

import headwater.graph.file.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Thrown by an operator to fail the job. The runtime adds the component and the record numbers. */
public final class JobFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Cause cause;
    private final transient List<Culprit> culprits;

    public JobFailure(Cause cause, List<Culprit> culprits) {
        super(cause.reason(), null, false, false);
        this.cause = cause;
        this.culprits = culprits;
    }

    public JobFailure(String reason) {
        this(Cause.abort(reason), List.of());
    }

    /** Says that an action, such as {@code read data/in.dat}, could not be done. */
    public static JobFailure cannot(String action, IOException problem) {
        return new JobFailure("cannot " + action + ": " + TextFiles.reason(problem));
    }

    /** Any exception as a failure, so that no fault ends in a stack trace or a hung job. */
    public static JobFailure from(Throwable thrown) {
        if (thrown instanceof JobFailure failure) {
            return failure;
        }
        if (thrown instanceof UncheckedIOException unchecked) {
            return new JobFailure(TextFiles.reason(requireNonNull(unchecked.getCause())));
        }
        if (thrown instanceof OutOfMemoryError) {
            return new JobFailure("a record or value does not fit in the job's memory; raise --memory");
        }
        StackTraceElement[] stack = thrown.getStackTrace();
        return new JobFailure("internal error: " + thrown + (stack.length == 0 ? "" : " in " + stack[0]));
    }

    public Cause cause() {
        return cause;
    }

    public List<Culprit> culprits() {
        return culprits;
    }
}
