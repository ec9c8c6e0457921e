package headwater.runtime.failure;

import headwater.runtime.tracking.Failure.SourceLine;
import org.jspecify.annotations.Nullable;

/**
 * What went wrong.
 *
 * @param source the DML at fault, if any is
 * @param fatal whether it fails the job whatever the reject threshold
 * @param excused whether it is a reject that does not count toward the threshold
 */
public record Cause(String reason, @Nullable SourceLine source, boolean fatal, boolean excused) {

    public Cause(String reason, @Nullable SourceLine source, boolean fatal) {
        this(reason, source, fatal, false);
    }

    public static Cause reject(String reason) {
        return new Cause(reason, null, false);
    }

    public static Cause abort(String reason) {
        return new Cause(reason, null, true);
    }

    public Cause asFatal() {
        return new Cause(reason, source, true);
    }
}
