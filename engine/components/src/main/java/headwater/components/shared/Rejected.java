package headwater.components.shared;

import headwater.dml.text.Place;
import headwater.dml.value.DmlException;
import headwater.runtime.failure.Cause;
import headwater.runtime.tracking.Failure.SourceLine;
import java.nio.file.Path;
import java.util.function.Function;

/** Thrown when the record in hand cannot be processed. Whoever knows which record that is gives it to a {@link Rejector}. */
public final class Rejected extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Cause cause;

    public Rejected(Cause cause) {
        super(cause.reason(), null, false, false);
        this.cause = cause;
    }

    /** An error in the DML of that parameter. Its words may be kept as data, so a file in them is named from the sandbox. */
    static Rejected by(DmlException error, String parameter, Function<Path, String> names) {
        String rule = error.rule() == null ? "" : error.rule() + ": ";
        Place place = error.place();
        if (place == null) {
            return new Rejected(new Cause(rule + error.reason(), null, error.isAbort(), error.isExcused()));
        }
        String where = place.file() == null
                ? parameter + " " + place
                : names.apply(Path.of(place.file())) + ":" + place.line() + ":" + place.column();
        return new Rejected(new Cause(
                rule + error.reason() + " (" + where + ")",
                new SourceLine(parameter, place.file(), place.line(), place.column()),
                error.isAbort(),
                error.isExcused()));
    }

    public static Rejected byKey(DmlException error) {
        String field = error.rule() == null ? "the key" : "key field " + error.rule();
        return new Rejected(Cause.reject(field + ": " + error.reason()));
    }

    public Cause cause() {
        return cause;
    }
}
