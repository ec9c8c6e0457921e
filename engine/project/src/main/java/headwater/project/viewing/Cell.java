package headwater.project.viewing;

import headwater.dml.type.Type;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.DmlException;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.ValuePrinter;
import java.util.function.Supplier;

/** A value, as the grid shows it. */
public record Cell(String text, Cell.State state) {
    private static final int LONGEST = 300;

    public enum State {
        PLAIN,
        NULL,
        INVALID
    }

    public static Cell plain(String text) {
        return new Cell(text, State.PLAIN);
    }

    /** Reading the value may fail, as that of a computed field may. */
    public static Cell of(Supplier<Register> reader, Type type) {
        try {
            Register value = reader.get();
            if (value.isNull) {
                return new Cell("NULL", State.NULL);
            }
            String literal = ValuePrinter.literal(value, type);
            if (!isValid(value)) {
                return new Cell(shortened(literal), State.INVALID);
            }
            // Quotes stay where they show blanks that could not be seen without them.
            boolean isQuoted = value instanceof TextRegister || value instanceof MomentRegister;
            boolean isBare = isQuoted && !literal.startsWith("\" ") && !literal.endsWith(" \"");
            return plain(shortened(
                    isBare ? literal.substring(1, literal.length() - 1).replace("\\\"", "\"") : literal));
        } catch (DmlException unreadable) {
            return new Cell("(" + unreadable.reason() + ")", State.INVALID);
        }
    }

    static boolean isValid(Register value) {
        return value instanceof DecimalRegister decimal
                ? decimal.tryParse()
                : !(value instanceof MomentRegister moment) || moment.tryParse();
    }

    public static String shortened(String text) {
        return text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text;
    }
}
