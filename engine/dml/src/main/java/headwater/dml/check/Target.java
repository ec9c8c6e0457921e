package headwater.dml.check;

import headwater.dml.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * The type that a value is wanted as. A cast may cut a string and keeps invalid text; an assignment is stricter.
 *
 * @param untypedVariable the variable being assigned, if its type was only inferred
 * @param outer the record being built that the value is a part of, if that is known
 */
record Target(
        Type type,
        boolean isCast,
        @Nullable String untypedVariable,
        @Nullable FieldsSoFar outer) {
    Target(Type type, boolean isCast) {
        this(type, isCast, null, null);
    }

    static Target of(Type type) {
        return new Target(type, false);
    }

    static @Nullable Target ofKnown(@Nullable Type type) {
        return type == null ? null : of(type);
    }

    /** The same kind of conversion, for a part of the value. */
    Target part(Type partType) {
        return new Target(partType, isCast, null, outer);
    }

    Target within(@Nullable FieldsSoFar record) {
        return new Target(type, isCast, untypedVariable, record);
    }
}
