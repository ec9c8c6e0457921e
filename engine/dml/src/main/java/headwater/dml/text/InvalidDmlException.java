package headwater.dml.text;

import java.util.List;

/** DML that does not parse or check. Its message is the first diagnostic, with its place. */
public final class InvalidDmlException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Diagnostic> diagnostics;

    public InvalidDmlException(List<Diagnostic> diagnostics) {
        super(diagnostics.get(0).toString(), null, false, false);
        this.diagnostics = List.copyOf(diagnostics);
    }

    /** At least one. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }
}
