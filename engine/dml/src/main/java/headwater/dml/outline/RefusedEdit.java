package headwater.dml.outline;

/** What was typed in a cell would spill out of it, or the row cannot be changed in that way. The message says which. */
public final class RefusedEdit extends RuntimeException {
    private static final long serialVersionUID = 1;

    RefusedEdit(String message) {
        super(message, null, false, false);
    }
}
