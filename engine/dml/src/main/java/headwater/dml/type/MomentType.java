package headwater.dml.type;

import org.jspecify.annotations.Nullable;

/**
 * A date or a datetime, as text in a format.
 *
 * @param dayNumber for a date that is stored as its number instead, the type of that
 */
public record MomentType(
        DateFormat format,
        boolean isDatetime,
        Extent extent,
        Encoding encoding,
        @Nullable IntegerType dayNumber) implements Type {
    /** The type of a computed date. */
    public static final MomentType DATE = computed("YYYY-MM-DD", false);

    /** The type of a computed datetime. */
    public static final MomentType DATETIME = computed("YYYY-MM-DD HH24:MI:SS.NNNNNN", true);

    /** The type of a computed datetime that has an offset from UTC. */
    public static final MomentType ZONED = computed("YYYY-MM-DD HH24:MI:SS.NNNNNN+ZO:NE", true);

    public MomentType(DateFormat format, boolean isDatetime, Extent extent, Encoding encoding) {
        this(format, isDatetime, extent, encoding, null);
    }

    public static MomentType binary(IntegerType dayNumber) {
        return new MomentType(DATE.format, false, Extent.fixed(dayNumber.size()), Encoding.UTF_8, dayNumber);
    }

    private static MomentType computed(String pattern, boolean isDatetime) {
        DateFormat format = new DateFormat(pattern, DateFormat.NO_CENTURY);
        return new MomentType(format, isDatetime, Extent.fixed(format.width()), Encoding.UTF_8);
    }

    @Override
    public String form() {
        return isDatetime ? "datetime" : "date";
    }

    @Override
    public String toString() {
        return TypePrinter.line(this);
    }
}
