package headwater.components.values;

import headwater.dml.codec.DecimalFormats;
import headwater.dml.function.Casts;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Encoding;
import headwater.dml.type.Field;
import headwater.dml.type.IntegerType;
import headwater.dml.type.Literals;
import headwater.dml.type.MomentType;
import headwater.dml.type.RealType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.Decimals;
import headwater.dml.value.DmlException;
import headwater.dml.value.Errors;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.RealRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.Transcoder;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns the text of a cell or a JSON value into a value of one scalar type. It never rounds or cuts: text that the type
 * cannot hold is an error. It belongs to one thread.
 */
public final class ValueReader {
    private static final Set<String> SPECIAL_REALS = Set.of("NaN", "Infinity", "-Infinity");

    private final Field field;
    private final Type type;
    private final byte @Nullable [] marker;
    private final Notation notation;
    private final TextRegister source = new TextRegister(Encoding.UTF_8);
    private final TextRegister converted;
    private final TextRegister fitted;
    private final DecimalRegister number = new DecimalRegister();
    private final DecimalRegister rounded = new DecimalRegister();

    /** How numbers are written. */
    public enum Notation {
        POINT,
        COMMA,
        /** With a point, and an exponent whatever the type. */
        JSON
    }

    public ValueReader(Field field, Notation notation) {
        this.field = field;
        this.notation = notation;
        type = field.type();
        marker = field.nullMarker() == null ? null : Literals.encode(field.nullMarker(), Encoding.UTF_8);
        Encoding encoding = type instanceof StringType string ? string.encoding() : Encoding.UTF_8;
        converted = new TextRegister(encoding);
        fitted = new TextRegister(encoding);
    }

    /** Gives the register its own copy of the value that legal UTF-8 spells, or throws {@link DmlException}. */
    public void read(Register into, byte[] data, int start, int end) {
        int from = start;
        int to = end;
        boolean isString = type instanceof StringType;
        while (!isString && from < to && isBlank(data[from])) {
            from++;
        }
        while (!isString && from < to && isBlank(data[to - 1])) {
            to--;
        }
        source.view(data, from, to);
        if ((marker != null && Arrays.equals(data, from, to, marker, 0, marker.length))
                || (from == to && !isString && field.isNullable())) {
            into.setNull();
        } else if (type instanceof StringType string) {
            readString((TextRegister) into, string);
        } else if (from == to) {
            throw new DmlException("\"\" is not " + expected() + "; to allow it, declare the field = NULL(\"\")");
        } else if (into instanceof MomentRegister moment) {
            moment.copyText(data, from, to);
            moment.parse();
        } else if (into instanceof RealRegister real) {
            readReal(real, (RealType) type);
        } else if (into instanceof IntegerRegister integer) {
            requireExact(Decimals.round(rounded, readNumber(), 0, RoundingMode.DOWN));
            integer.set(Casts.decimalToInteger(rounded, (IntegerType) type));
        } else {
            readDecimal((DecimalRegister) into, (DecimalType) type);
        }
    }

    /** What a value must be, such as {@code a number}. */
    public String expected() {
        if (type instanceof MomentType moment) {
            return "a date in the format " + Literals.quote(moment.format().pattern());
        }
        if (type instanceof StringType string) {
            return string.isVoid() ? "bytes in hexadecimal" : "a string";
        }
        if (type instanceof IntegerType) {
            return "a whole number";
        }
        return notation == Notation.COMMA ? "a number such as -1234,5" : "a number such as -1234.5";
    }

    private static boolean isBlank(byte value) {
        return value == ' ' || value == '\t';
    }

    private void readString(TextRegister into, StringType string) {
        if (string.isVoid()) {
            try {
                byte[] bytes = HexFormat.of().parseHex(source.decode());
                converted.view(bytes, 0, bytes.length);
            } catch (IllegalArgumentException other) {
                throw unexpected("");
            }
        } else {
            Transcoder.view(converted, source.data, source.from, source.to, Encoding.UTF_8, string.encoding());
        }
        into.copyFrom(Casts.fitText(fitted, converted, string, 0));
    }

    private void readReal(RealRegister into, RealType real) {
        if (source.data[source.to - 1] > '9' && SPECIAL_REALS.contains(source.decode())) {
            into.set(Double.parseDouble(source.decode()));
            return;
        }
        double value = Decimals.toDouble(readNumber());
        if (Double.isInfinite(value)) {
            throw Errors.doesNotFit(source.quoted(), real);
        }
        into.set(real.size() == Float.BYTES ? Casts.fitReal(value, real) : value);
    }

    private void readDecimal(DecimalRegister into, DecimalType decimal) {
        readNumber();
        if (!DecimalFormats.isUnbounded(decimal)) {
            into.setValue(requireExact(DecimalFormats.fit(rounded, number, decimal)));
        } else if (decimal.scale() != DecimalType.FREE) {
            into.setValue(requireExact(Decimals.round(rounded, number, decimal.scale(), RoundingMode.DOWN)));
        } else {
            into.copyFrom(number);
        }
    }

    private DecimalRegister readNumber() {
        number.copyText(source.data, source.from, source.to);
        if (notation == Notation.COMMA) {
            swapMarks();
        }
        boolean allowsExponent = notation == Notation.JSON
                || type instanceof RealType
                || (type instanceof DecimalType decimal && decimal.has(DecimalType.Option.ALLOW_EXPONENT));
        if (allowsExponent && !number.tryParse()) {
            DecimalFormats.readExponent(number);
        }
        if (!number.tryParse()) {
            throw unexpected(likelyCure());
        }
        return number;
    }

    private void swapMarks() {
        for (int at = number.from; at < number.to; at++) {
            byte character = number.data[at];
            number.data[at] = character == ',' ? (byte) '.' : character == '.' ? (byte) ',' : character;
        }
    }

    private String likelyCure() {
        DecimalFormats.readExponent(number);
        if (number.tryParse()) {
            return "; an exponent needs a real, or a decimal with allow_exponent";
        }
        swapMarks();
        if (notation != Notation.JSON && number.tryParse()) {
            return notation == Notation.COMMA
                    ? "; if the point is this file's decimal mark, set decimal-mark=."
                    : "; if the comma is this file's decimal mark, set decimal-mark=,";
        }
        return "";
    }

    private DecimalRegister requireExact(DecimalRegister kept) {
        if (Decimals.compare(kept, number) != 0) {
            throw new DmlException(source.quoted() + " has more decimal places than " + type + " holds");
        }
        return kept;
    }

    private DmlException unexpected(String cure) {
        return new DmlException(source.quoted() + " is not " + expected() + cure);
    }
}
