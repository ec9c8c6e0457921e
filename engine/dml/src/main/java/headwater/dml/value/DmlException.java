package headwater.dml.value;

import headwater.dml.text.Place;
import headwater.dml.text.Span;
import org.jspecify.annotations.Nullable;

/** An error while DML runs, which rejects the record. It has no stack trace, so it is cheap. */
public final class DmlException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final boolean isAbort;
    private boolean isExcused;
    private transient @Nullable Span span;
    private @Nullable String rule;

    public DmlException(String reason) {
        this(reason, false);
    }

    private DmlException(String reason, boolean isAbort) {
        super(null, null, false, false);
        this.reason = reason;
        this.isAbort = isAbort;
    }

    /** An error that DML cannot catch, and that stops the job whatever the reject threshold. */
    public static DmlException abort(String reason) {
        return new DmlException(reason, true);
    }

    /** An error that rejects the record without counting toward the reject threshold. */
    public static DmlException excused(String reason) {
        DmlException error = new DmlException(reason);
        error.isExcused = true;
        return error;
    }

    public boolean isExcused() {
        return isExcused;
    }

    /** What went wrong, with the offending value. */
    public String reason() {
        return reason;
    }

    public boolean isAbort() {
        return isAbort;
    }

    public @Nullable Place place() {
        return span == null ? null : span.place();
    }

    /** The field being made or read, such as {@code out.quotient}. */
    public @Nullable String rule() {
        return rule;
    }

    /** Called from the inside out: the innermost place stays, and the outermost rule. */
    public DmlException at(Span where, @Nullable String making) {
        if (span == null && where.source() != Span.NOWHERE.source()) {
            span = where;
        }
        if (making != null) {
            rule = making;
        }
        return this;
    }

    /** Puts a record's field in front of the path so far. */
    public DmlException inField(String name) {
        rule = rule == null ? name : name + "." + rule;
        return this;
    }

    /** The place, the rule and the reason. */
    @Override
    public String getMessage() {
        Place place = place();
        return (place == null ? "" : place + ": ") + (rule == null ? "" : rule + ": ") + reason;
    }
}
