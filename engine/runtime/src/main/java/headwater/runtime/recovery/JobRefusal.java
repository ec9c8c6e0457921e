package headwater.runtime.recovery;

import java.util.List;

/** Says why a job must not start. Nothing has run. */
public final class JobRefusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<String> options;

    public JobRefusal(String reason) {
        this(reason, List.of());
    }

    public JobRefusal(String reason, List<String> options) {
        super(reason, null, false, false);
        this.options = options;
    }

    /** Those of {@code gde run} that would let the job start. */
    public List<String> options() {
        return options;
    }
}
