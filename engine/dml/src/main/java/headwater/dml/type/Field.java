package headwater.dml.type;

import headwater.dml.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A field of a record.
 *
 * @param nullMarker the text that stands for NULL, in the notation of {@link Literals}, if declared {@code NULL("...")}
 * @param hasNullFlag declared {@code = NULL}: a hidden bit says whether it is NULL
 * @param guard when the field is present, if not always
 * @param computation what gives the value of a field that has no bytes
 * @param declaration the word that gives it its name
 */
public record Field(
        String name,
        Type type,
        @Nullable String nullMarker,
        boolean hasNullFlag,
        @Nullable Formula defaultValue,
        @Nullable Guard guard,
        @Nullable Formula computation,
        @Nullable Span declaration) {

    /** A field that no text declares. */
    public Field(
            String name,
            Type type,
            @Nullable String nullMarker,
            boolean hasNullFlag,
            @Nullable Formula defaultValue,
            @Nullable Guard guard,
            @Nullable Formula computation) {
        this(name, type, nullMarker, hasNullFlag, defaultValue, guard, computation, null);
    }

    /** A field that is always present and never NULL. */
    public static Field of(String name, Type type) {
        return new Field(name, type, null, false, null, null, null);
    }

    /** A field declared {@code = NULL}. */
    public static Field nullable(String name, Type type) {
        return new Field(name, type, null, true, null, null, null);
    }

    public Field declaredAt(@Nullable Span word) {
        return new Field(name, type, nullMarker, hasNullFlag, defaultValue, guard, computation, word);
    }

    public boolean isNullable() {
        return nullMarker != null || hasNullFlag;
    }

    /** Whether reading it can give NULL, which an absent or computed field also can. */
    public boolean mayReadAsNull() {
        return isNullable() || guard != null || computation != null;
    }

    /**
     * One {@code if} around a field. The fields of both its branches share the condition object.
     *
     * @param holds false in the {@code else} branch
     * @param outer the {@code if} around this one
     */
    public record Guard(
            Formula condition, boolean holds, @Nullable Guard outer) {}
}
