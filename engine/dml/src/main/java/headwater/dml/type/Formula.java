package headwater.dml.type;

/** An expression inside a type: a default, a condition, a size or a computed field. The checker makes them. */
public interface Formula {
    /** As it was written. */
    String text();
}
