package headwater.runtime.schedule;

/** Unwinds a worker once the job has failed or been cancelled. */
final class Stopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stopped() {
        super(null, null, false, false);
    }
}
