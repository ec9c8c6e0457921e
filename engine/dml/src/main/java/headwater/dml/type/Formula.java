package headwater.dml.type;

import java.util.List;

/** An expression inside a type: a default, a condition, a size or a computed field. The checker makes them. */
public interface Formula {
    /** As it was written. */
    String text();

    /** The names of the fields that it reads: those of its own record, or else of one around that. */
    List<String> reads();
}
