package headwater.dml.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Encoding;
import headwater.dml.type.Field;
import headwater.dml.type.Literals;
import headwater.dml.type.RealType;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import java.math.BigDecimal;
import java.util.List;
import java.util.StringJoiner;

/** Writes values as DML literals. Invalid decimals and dates are shown as their text, in quotes. */
public final class ValuePrinter {
    private ValuePrinter() {}

    /** Such as {@code "a\tb"}, {@code 1.5}, {@code NULL} or {@code [vector 1, 2]}. */
    public static String literal(Register value, Type type) {
        if (value.isNull) {
            return "NULL";
        }
        if (value instanceof TextRegister text) {
            return Literals.quote(Literals.decode(text.data, text.from, text.to, text.encoding));
        }
        if (value instanceof VectorRegister vector) {
            StringJoiner elements = new StringJoiner(", ", "[vector ", "]").setEmptyValue("[vector]");
            for (int index = 0; index < vector.length(); index++) {
                elements.add(literal(vector.element(index), ((VectorType) type).element()));
            }
            return elements.toString();
        }
        if (value instanceof RecordRegister record) {
            StringBuilder text = new StringBuilder("[").append(type.form());
            List<Field> fields = ((RecordType) type).fields();
            for (int index = 0; index < fields.size(); index++) {
                Field field = fields.get(index);
                text.append(' ').append(field.name()).append(' ').append(literal(record.field(index), field.type()));
            }
            return text.append(']').toString();
        }
        return value instanceof MomentRegister ? Literals.quote(text(value, type)) : number(value, type);
    }

    /** As {@link #literal}, but strings and dates have no quotes and NULL is empty. */
    public static String text(Register value, Type type) {
        if (value.isNull) {
            return "";
        }
        if (value instanceof TextRegister text) {
            return text.decode();
        }
        if (value instanceof MomentRegister moment) {
            ByteSink sink = new ByteSink(0);
            moment.appendTo(sink);
            return Literals.decode(sink.data, 0, sink.size, Encoding.UTF_8);
        }
        return literal(value, type);
    }

    private static String number(Register value, Type type) {
        if (value instanceof IntegerRegister integer) {
            return integer.digits();
        }
        if (value instanceof RealRegister real) {
            return real(real.value, ((RealType) type).size());
        }
        DecimalRegister decimal = (DecimalRegister) value;
        if (!decimal.tryParse()) {
            return decimal.quoted();
        }
        ByteSink sink = new ByteSink(0);
        DecimalText.print(decimal, ((DecimalType) type).scale(), sink);
        return new String(sink.data, 0, sink.size, ISO_8859_1);
    }

    /** The digits that tell a real of that size from its neighbours, with an exponent only if it is huge or tiny. */
    public static String real(double value, int size) {
        String text = size == Float.BYTES ? Float.toString((float) value) : Double.toString(value);
        double magnitude = Math.abs(value);
        boolean isPlain = magnitude == 0 || (magnitude >= 1e-7 && magnitude < 1e21);
        return isPlain ? Decimals.withoutTrailingZeros(new BigDecimal(text)).toPlainString() : text;
    }
}
