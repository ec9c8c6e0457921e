package headwater.dml.type;

/** Elements of one type. The extent counts elements, not bytes. */
public record VectorType(Type element, Extent extent) implements Type {
    /** A vector of any length. */
    public static VectorType of(Type element) {
        return new VectorType(element, Extent.OPEN);
    }

    @Override
    public String form() {
        return "vector";
    }

    @Override
    public String toString() {
        return TypePrinter.line(this);
    }
}
