package headwater.dml.type;

/** A binary integer of 1, 2, 4 or 8 bytes. */
public record IntegerType(int size, boolean signed, boolean bigEndian) implements Type {
    /** The type of a computed integer, and of a test. */
    public static final IntegerType LONG = new IntegerType(8, true, false);

    public long minimum() {
        return signed ? -1L << (8 * size - 1) : 0;
    }

    /** Whether the upper half of its range is held as negative longs, which must not be computed with. */
    public static boolean isUnsignedLong(Type type) {
        return type instanceof IntegerType integer && !integer.signed && integer.size == Long.BYTES;
    }

    /** The largest signed long that it can hold. */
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
