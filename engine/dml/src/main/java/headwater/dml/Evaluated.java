package headwater.dml;

import headwater.dml.type.Type;
import headwater.dml.value.Register;
import headwater.dml.value.ValuePrinter;

/** The value of a stand-alone expression. */
public final class Evaluated {
    private final Type type;
    private final Register value;

    Evaluated(Type type, Register value) {
        this.type = type;
        this.value = value;
    }

    public Type type() {
        return type;
    }

    /** As DML: {@code "a\tb"}, {@code 1.5}, {@code NULL} or {@code [vector 1, 2]}. */
    public String literal() {
        return ValuePrinter.literal(value, type);
    }

    /** As {@code $[...]} inserts it: strings without quotes, and NULL as nothing. */
    public String text() {
        return ValuePrinter.text(value, type);
    }
}
