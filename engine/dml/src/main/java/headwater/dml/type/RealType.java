package headwater.dml.type;

/** A floating-point number of 4 or 8 bytes: IEEE, or the hexadecimal kind of IBM mainframes. */
public record RealType(int size, boolean bigEndian, boolean ibm) implements Type {
    /** The type of a computed real. */
    public static final RealType DOUBLE = new RealType(8, false, false);

    /** The size of the IEEE real that holds its values. */
    public int ieeeSize() {
        return ibm ? Double.BYTES : size;
    }

    @Override
    public String form() {
        return "real";
    }

    @Override
    public String toString() {
        return TypePrinter.line(this);
    }
}
