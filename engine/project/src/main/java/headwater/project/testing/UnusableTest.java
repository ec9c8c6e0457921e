package headwater.project.testing;

/** Says why a test cannot be run or made. */
public final class UnusableTest extends RuntimeException {

    private static final long serialVersionUID = 1;

    UnusableTest(String message) {
        super(message, null, false, false);
    }
}
