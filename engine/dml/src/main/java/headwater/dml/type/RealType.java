package headwater.dml.type;

/** An IEEE floating-point number of 4 or 8 bytes. */
public record RealType(int size, boolean bigEndian) implements Type {
    /** The type of a computed real. */
    public static final RealType DOUBLE = new RealType(8, false);

    @Override
    public String form() {
        return "real";
    }

    @Override
    public String toString() {
        return TypePrinter.line(this);
    }
}
