package headwater.dml.check;

import headwater.dml.host.Observer;
import headwater.dml.text.Diagnostic;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.type.NullType;
import headwater.dml.typed.Term;
import org.jspecify.annotations.Nullable;

/** For an {@link Observer}: lets the check go on past a mistake, and keeps quiet about what only follows from it. */
final class Mistakes {
    /** Stands for a variable whose declaration is wrong. */
    static final Term UNKNOWN = new Term.Null(NullType.NULL);

    private final @Nullable Observer observer;
    private int count;

    /** Thrown where something unknown is used. */
    static final class Consequence extends RuntimeException {
        private static final long serialVersionUID = 1;

        Consequence() {
            super(null, null, false, false);
        }
    }

    Mistakes(@Nullable Observer observer) {
        this.observer = observer;
    }

    /** How many parts of the text have been passed over. */
    int count() {
        return count;
    }

    void passOver() {
        count++;
    }

    /** Throws the failure again, unless it is a mistake in the text and there is an observer to tell. */
    void passOver(RuntimeException failure) {
        if (observer != null && failure instanceof InvalidDmlException invalid) {
            for (Diagnostic diagnostic : invalid.diagnostics()) {
                observer.mistake(diagnostic);
            }
        } else if (!(failure instanceof Consequence)) {
            throw failure;
        }
        count++;
    }
}
