package headwater.dml.keybytes;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.dml.type.Days;
import headwater.dml.type.DigitDate;
import headwater.dml.type.Field;
import headwater.dml.type.KeyField.Collation;
import headwater.dml.type.MomentType;
import headwater.dml.type.RealType;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.Decimals;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.RealRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.VectorRegister;
import headwater.dml.value.ViewRegister;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes one value of a key. The bytes are kept few, since sorting decides most pairs on the first eight. */
abstract class ValueEncoder {
    private static final int DAY_BYTES = 3;
    private static final int DAY_BIAS = 1 << 23;

    /** The value is not NULL. */
    abstract void write(Register value, ByteSink out);

    final void writeNullable(Register value, ByteSink out) {
        out.put((byte) (value.isNull ? 0 : 1));
        if (!value.isNull) {
            write(value, out);
        }
    }

    /** An encoder under which values of all these types compare rightly with each other. */
    static ValueEncoder of(List<Type> types, Collation collation) {
        Type first = types.get(0);
        if (first instanceof StringType) {
            return TextEncoder.of(types, collation);
        }
        if (first instanceof RecordType record) {
            return new Fields(record, field -> of(List.of(field), collation));
        }
        if (first instanceof VectorType vector) {
            return new Elements(of(List.of(vector.element()), collation));
        }
        boolean hasTime = false;
        for (Type type : types) {
            if (type instanceof RealType) {
                return new Real();
            }
            hasTime |= type instanceof MomentType moment
                    && (moment.format().hasTime() || moment.format().hasZone());
        }
        if (first instanceof MomentType) {
            return hasTime ? new Instant() : new Day();
        }
        return new NumberEncoder();
    }

    /**
     * Writes a value straight from its text if that is the one usual way to spell it, and returns whether it was.
     *
     * @param spare a register for the value's type
     */
    boolean writeUsual(byte[] data, int from, int to, ViewRegister spare, ByteSink out) {
        return false;
    }

    /** An encoder whose bytes depend on the value alone, whatever type holds it. */
    static ValueEncoder byValue(Type type, Collation collation) {
        if (type instanceof StringType string) {
            return TextEncoder.byValue(string, collation);
        }
        if (type instanceof RecordType record) {
            return new Fields(record, field -> byValue(field, collation));
        }
        if (type instanceof VectorType vector) {
            return new Elements(byValue(vector.element(), collation));
        }
        if (type instanceof RealType) {
            return new RealAsDecimal();
        }
        return type instanceof MomentType ? new Instant() : new NumberEncoder();
    }

    /** Appends the lowest bytes of a number, highest first. */
    static void putBigEndian(long number, int bytes, ByteSink out) {
        Words.put(out.reserve(Long.BYTES), out.size, Long.reverseBytes(number << (Long.SIZE - Byte.SIZE * bytes)));
        out.size += bytes;
    }

    private static final class Day extends ValueEncoder {
        @Override
        boolean writeUsual(byte[] data, int from, int to, ViewRegister spare, ByteSink out) {
            DigitDate format = ((MomentRegister) spare).format.digitDate();
            int date = format != null && format.canRead(data, from, to) ? format.parse(data, from) : 0;
            if (date != 0) {
                putBigEndian(Days.of(Days.year(date), Days.month(date), Days.day(date)) + DAY_BIAS, DAY_BYTES, out);
            }
            return date != 0;
        }

        @Override
        void write(Register value, ByteSink out) {
            putBigEndian(((MomentRegister) value).day() + DAY_BIAS, DAY_BYTES, out);
        }
    }

    private static final class Instant extends ValueEncoder {
        @Override
        void write(Register value, ByteSink out) {
            putBigEndian(((MomentRegister) value).instant() ^ Long.MIN_VALUE, Long.BYTES, out);
        }
    }

    private static final class Real extends ValueEncoder {
        @Override
        void write(Register value, ByteSink out) {
            double real;
            if (value instanceof RealRegister exact) {
                real = exact.value;
            } else if (value instanceof IntegerRegister integer) {
                real = integer.toDouble();
            } else {
                real = Decimals.toDouble((DecimalRegister) value);
            }
            // Adding zero turns -0.0 into 0.0.
            long bits = Double.doubleToLongBits(real + 0.0);
            putBigEndian(bits < 0 ? ~bits : bits ^ Long.MIN_VALUE, Long.BYTES, out);
        }
    }

    /** Every decimal of up to 15 digits survives being made a real and rounded back. */
    private static final class RealAsDecimal extends ValueEncoder {
        private static final MathContext SURE_DIGITS = new MathContext(15);
        private static final double LARGEST_EXACT = 0x1p53;

        private final NumberEncoder numbers = new NumberEncoder();
        private final DecimalRegister decimal = new DecimalRegister();

        @Override
        void write(Register value, ByteSink out) {
            double real = ((RealRegister) value).value;
            if (real == Math.rint(real) && Math.abs(real) <= LARGEST_EXACT) {
                numbers.write(decimal.set((long) real, 0), out);
            } else if (Double.isFinite(real)) {
                NumberEncoder.writeAny(new BigDecimal(real, SURE_DIGITS), out);
            }
        }
    }

    private static final class Fields extends ValueEncoder {
        private final List<ValueEncoder> fields = new ArrayList<>();

        Fields(RecordType record, Function<Type, ValueEncoder> encoders) {
            for (Field field : record.fields()) {
                fields.add(encoders.apply(field.type()));
            }
        }

        @Override
        void write(Register value, ByteSink out) {
            for (int index = 0; index < fields.size(); index++) {
                fields.get(index).writeNullable(((RecordRegister) value).field(index), out);
            }
        }
    }

    private static final class Elements extends ValueEncoder {
        private final ValueEncoder element;

        Elements(ValueEncoder element) {
            this.element = element;
        }

        @Override
        void write(Register value, ByteSink out) {
            VectorRegister vector = (VectorRegister) value;
            for (int index = 0; index < vector.length(); index++) {
                out.put((byte) 1);
                element.writeNullable(vector.element(index), out);
            }
            out.put((byte) 0);
        }
    }
}
