package headwater.components.jdbc;

/**
 * A column of a table or of a query's result.
 *
 * @param scale the digits that it holds after the point, of a number or of a second; or {@link #ANY_SCALE}
 * @param typeName as the database calls it
 */
public record TableColumn(String name, Family family, int scale, boolean isNullable, String typeName) {
    public static final int ANY_SCALE = -1;

    /** Stands for where a statement of the user's puts a value. */
    public static final TableColumn UNKNOWN = new TableColumn("", Family.UNKNOWN, ANY_SCALE, true, "");

    public enum Family {
        NUMBER,
        FLOAT,
        DOUBLE,
        BOOLEAN,
        TEXT,
        BYTES,
        DATE,
        TIMESTAMP,
        ZONED,
        /** Has a spelling of its own, as a UUID, a time or JSON does. */
        OTHER,
        UNKNOWN
    }

    public boolean isMoment() {
        return family == Family.DATE || family == Family.TIMESTAMP || family == Family.ZONED;
    }
}
