package headwater.dml.check;

import headwater.dml.type.Type;
import org.jspecify.annotations.Nullable;

/** The type that a value is wanted as. A cast may cut a string and keeps invalid text; an assignment is stricter. */
record Target(Type type, boolean isCast) {
    static Target of(Type type) {
        return new Target(type, false);
    }

    static @Nullable Target ofKnown(@Nullable Type type) {
        return type == null ? null : of(type);
    }

    /** The same kind of conversion, for a part of the value. */
    Target part(Type partType) {
        return new Target(partType, isCast);
    }
}
