package headwater.dml.type;

/** A binary integer of 1, 2, 4 or 8 bytes. */
public record IntegerType(int size, boolean signed, boolean bigEndian) implements Type {
    /** The type of a computed integer, and of a test. */
    public static final IntegerType LONG = new IntegerType(8, true, false);

    public long minimum() {
        return signed ? -1L << (8 * size - 1) : 0;
    }

    /** Values are held as signed longs, so an {@code unsigned integer(8)} stops where a signed one does. */
    public long maximum() {
        return signed || size == 8 ? ~(-1L << (8 * size - 1)) : ~(-1L << (8 * size));
    }

    @Override
    public String form() {
        return "integer";
    }

    @Override
    public String toString() {
        return TypePrinter.line(this);
    }
}
