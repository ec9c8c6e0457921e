package headwater.graph.parameters;

import headwater.dml.text.Place;
import org.jspecify.annotations.Nullable;

/** A value whose parameters cannot be replaced, or whose file cannot be read. */
public final class ParameterException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final Fault fault;
    private final transient @Nullable Place place;

    public enum Fault {
        /** A required parameter was given no value. */
        MISSING,
        /** Nothing defines the name. */
        UNDEFINED,
        INVALID
    }

    ParameterException(Fault fault, String reason, @Nullable Place place) {
        super(reason, null, false, false);
        this.reason = reason;
        this.fault = fault;
        this.place = place;
    }

    static ParameterException invalid(String reason) {
        return new ParameterException(Fault.INVALID, reason, null);
    }

    public String reason() {
        return reason;
    }

    public Fault fault() {
        return fault;
    }

    public @Nullable Place place() {
        return place;
    }

    ParameterException at(@Nullable Place where) {
        return new ParameterException(fault, reason, where);
    }
}
