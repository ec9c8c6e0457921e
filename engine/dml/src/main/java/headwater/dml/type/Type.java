package headwater.dml.type;

/** A DML type. {@code toString()} gives its text on one line; compare types with {@link Types}. */
public sealed interface Type
        permits StringType, DecimalType, IntegerType, RealType, MomentType, RecordType, VectorType, NullType {
    /** The kind of value: {@code string}, {@code decimal}, {@code date}, {@code record} and so on. */
    String form();
}
