package headwater.dml.type;

/**
 * A string, or with {@link Encoding#BYTES} a void.
 *
 * @param maximumLength in bytes, or {@link Extent#UNLIMITED}
 */
public record StringType(Extent extent, Encoding encoding, int maximumLength) implements Type {
    /** The type of a computed string. */
    public static final StringType ANY = of(Encoding.UTF_8);

    public static final StringType ANY_BYTES = of(Encoding.BYTES);

    public static StringType of(Encoding encoding) {
        return new StringType(Extent.delimited(new byte[encoding.unit()]), encoding, Extent.UNLIMITED);
    }

    public boolean isVoid() {
        return encoding == Encoding.BYTES;
    }

    @Override
    public String form() {
        return isVoid() ? "void" : "string";
    }

    @Override
    public String toString() {
        return TypePrinter.line(this);
    }
}
