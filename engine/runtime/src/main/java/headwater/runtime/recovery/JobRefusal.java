package headwater.runtime.recovery;

/** Says why a job must not start. Nothing has run. */
public final class JobRefusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public JobRefusal(String reason) {
        super(reason, null, false, false);
    }
}
