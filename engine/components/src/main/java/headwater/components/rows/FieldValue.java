package headwater.components.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.components.jdbc.Spelling;
import headwater.components.jdbc.TableColumn;
import headwater.components.jdbc.TableColumn.Family;
import headwater.components.values.Column;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Encoding;
import headwater.dml.type.MomentType;
import headwater.dml.type.RealType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.DmlException;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.RealRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.Transcoder;
import java.math.BigDecimal;
import java.sql.Types;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One thread's way from a field to the value that a column is given. It refuses what the column would round. */
final class FieldValue {
    private static final int NANO_DIGITS = 9;
    private static final LocalDateTime DAY_ZERO = LocalDateTime.of(1900, 1, 1, 0, 0);

    final Column field;
    final TableColumn column;

    /** Whether its blanks at the end are padding. */
    final boolean isPadded;

    private final Type type;

    FieldValue(Column field, TableColumn column) {
        this.field = field;
        this.column = column;
        type = field.field().type();
        isPadded = type instanceof StringType string
                && !string.isVoid()
                && string.extent().isFixed();
    }

    /** The JDBC type of its NULL. */
    int nullType() {
        if (type instanceof StringType string) {
            return string.isVoid() || column.family() == Family.BYTES ? Types.VARBINARY : Types.VARCHAR;
        }
        if (column.family() == Family.TEXT) {
            return Types.VARCHAR;
        }
        return type instanceof MomentType moment ? (moment.isDatetime() ? Types.TIMESTAMP : Types.DATE) : Types.NUMERIC;
    }

    /** Null, a string, bytes, a BigDecimal, a Float or Double, or one of {@code java.time}. Throws {@link DmlException}. */
    @Nullable
    Object in(Register record) {
        Register value = field.in(record);
        if (value.isNull) {
            return null;
        }
        Object plain;
        if (value instanceof TextRegister text) {
            plain = text(text);
        } else if (value instanceof MomentRegister moment) {
            plain = moment(moment);
        } else if (value instanceof RealRegister real) {
            plain = real(real.value);
        } else if (value instanceof IntegerRegister integer) {
            plain = integer.isAboveSignedRange() ? new BigDecimal(integer.digits()) : BigDecimal.valueOf(integer.value);
        } else {
            BigDecimal number = ((DecimalRegister) value).toBigDecimal();
            int scale = ((DecimalType) type).scale();
            plain = number(scale > number.scale() ? number.setScale(scale) : number);
        }
        return column.family() == Family.TEXT && !(plain instanceof byte[]) ? Spelling.of(plain) : plain;
    }

    DmlException blame(DmlException error) {
        return new DmlException("field " + field.name() + ": " + error.reason());
    }

    private Object text(TextRegister text) {
        if (text.encoding == Encoding.BYTES && column.family() != Family.TEXT) {
            return Arrays.copyOfRange(text.data, text.from, text.to);
        }
        Encoding encoding = text.encoding == Encoding.BYTES ? Encoding.UTF_8 : text.encoding;
        String string = Transcoder.decode(text.data, text.from, isPadded ? text.trimmedEnd() : text.to, encoding);
        if (column.family() == Family.NUMBER) {
            DecimalRegister number = new DecimalRegister();
            byte[] digits = string.getBytes(UTF_8);
            number.copyText(digits, 0, digits.length);
            return number(number.toBigDecimal());
        }
        return column.family() == Family.BYTES ? string.getBytes(UTF_8) : string;
    }

    private Object real(double value) {
        Object real = ((RealType) type).ieeeSize() == Float.BYTES ? (Object) (float) value : (Object) value;
        return column.family() == Family.NUMBER && Double.isFinite(value)
                ? number(new BigDecimal(real.toString()))
                : real;
    }

    private BigDecimal number(BigDecimal number) {
        int places = column.family() == Family.NUMBER ? column.scale() : TableColumn.ANY_SCALE;
        if (places == TableColumn.ANY_SCALE || number.scale() <= places) {
            return number;
        }
        if (number.stripTrailingZeros().scale() > places) {
            throw tooFine(number, "decimal places");
        }
        return number.setScale(places);
    }

    private Object moment(MomentRegister moment) {
        moment.parse();
        LocalDateTime local = DAY_ZERO.plus(moment.micros, ChronoUnit.MICROS);
        if (!moment.format.hasWholeDate() && moment.format.hasTime() && !column.isMoment()) {
            return local.toLocalTime();
        }
        boolean isDate = !((MomentType) type).isDatetime();
        if (column.family() == Family.DATE && !local.toLocalTime().equals(LocalTime.MIDNIGHT)) {
            throw tooFine(local, "parts");
        }
        if (column.family() == Family.DATE || (isDate && !column.isMoment())) {
            return local.toLocalDate();
        }
        if (column.isMoment()
                && column.scale() != TableColumn.ANY_SCALE
                && BigDecimal.valueOf(local.get(ChronoField.NANO_OF_SECOND), NANO_DIGITS)
                                .stripTrailingZeros()
                                .scale()
                        > column.scale()) {
            throw tooFine(local, "digits of a second");
        }
        if (!moment.format.hasZone() && column.family() != Family.ZONED) {
            return local;
        }
        return column.family() == Family.TIMESTAMP
                ? local.minusMinutes(moment.zone)
                : local.atOffset(offset(moment.zone));
    }

    private static ZoneOffset offset(int minutes) {
        try {
            return ZoneOffset.ofTotalSeconds(60 * minutes);
        } catch (DateTimeException tooFar) {
            throw new DmlException("no time zone is " + minutes + " minutes from UTC");
        }
    }

    private DmlException tooFine(Object value, String what) {
        return new DmlException(
                Spelling.of(value) + " has more " + what + " than the column " + column.name() + " holds");
    }
}
