package headwater.cli.command;

/** Ends a command before anything has run. Its message is shown as it is. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String message) {
        super(message, null, false, false);
    }
}
