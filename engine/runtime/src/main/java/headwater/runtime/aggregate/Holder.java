package headwater.runtime.aggregate;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Days;
import headwater.dml.type.DecimalType;
import headwater.dml.type.IntegerType;
import headwater.dml.type.MomentType;
import headwater.dml.type.RealType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.RealRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.runtime.memory.RowCodec;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.IntConsumer;

/** Keeps one value, not NULL, in a group's state: a word or a cell, and a detail such as its scale. */
abstract class Holder {
    static final int WIDTH = Long.BYTES + Integer.BYTES;

    private static final int DETAIL = Long.BYTES;

    abstract void store(byte[] state, int at, Register value);

    /** The register may be left viewing the state. */
    abstract void load(byte[] state, int at, Register into);

    /** Orders a value against the one that is kept, which may be loaded into the spare register. */
    int compare(Register value, byte[] state, int at, Register spare) {
        load(state, at, spare);
        return value.compareTo(spare);
    }

    /** As {@link Accumulator#cells}. */
    void cells(byte[] state, int at, IntConsumer found) {}

    /** Keeps a decimal or date that has been parsed by its value alone. */
    static Holder ofValue(Type type, Cells cells) {
        if (type instanceof DecimalType) {
            return new Decimal(cells);
        }
        return type instanceof MomentType ? new Moment() : ofAny(type, cells);
    }

    /** Keeps a decimal or date with its text, valid or not. */
    static Holder ofAny(Type type, Cells cells) {
        if (type instanceof IntegerType || type instanceof RealType) {
            return new Word();
        }
        return type instanceof StringType ? new Text(cells) : new Encoded(type, cells);
    }

    private static final class Word extends Holder {
        @Override
        void store(byte[] state, int at, Register value) {
            long word = value instanceof IntegerRegister integer
                    ? integer.value
                    : Double.doubleToRawLongBits(((RealRegister) value).value);
            Words.put(state, at, word);
        }

        @Override
        void load(byte[] state, int at, Register into) {
            if (into instanceof IntegerRegister integer) {
                integer.set(Words.get(state, at));
            } else {
                ((RealRegister) into).set(Double.longBitsToDouble(Words.get(state, at)));
            }
        }
    }

    private static final class Moment extends Holder {
        @Override
        int compare(Register value, byte[] state, int at, Register spare) {
            long instant = Words.get(state, at) - Words.getInt(state, at + DETAIL) * Days.MICROS_PER_MINUTE;
            return Long.compare(((MomentRegister) value).instant(), instant);
        }

        @Override
        void store(byte[] state, int at, Register value) {
            MomentRegister moment = (MomentRegister) value;
            Words.put(state, at, moment.micros);
            Words.putInt(state, at + DETAIL, moment.zone);
        }

        @Override
        void load(byte[] state, int at, Register into) {
            ((MomentRegister) into).set(Words.get(state, at), Words.getInt(state, at + DETAIL));
        }
    }

    /** Zeroed state is the number zero. A negative detail means that the digits are in a cell, where they then stay. */
    static final class Decimal extends Holder {
        private final Cells cells;

        Decimal(Cells cells) {
            this.cells = cells;
        }

        /** Adds to zero or to a small number of the same scale, which is the usual case; returns false for any other. */
        static boolean addInPlace(byte[] state, int at, long unscaled, int scale) {
            long old = Words.get(state, at);
            long sum = old + unscaled;
            if (old == 0) {
                Words.putInt(state, at + DETAIL, scale);
            } else if (Words.getInt(state, at + DETAIL) != scale || ((old ^ sum) & (unscaled ^ sum)) < 0) {
                return false;
            }
            Words.put(state, at, sum);
            return true;
        }

        @Override
        void cells(byte[] state, int at, IntConsumer found) {
            if (Words.getInt(state, at + DETAIL) < 0) {
                found.accept(at);
            }
        }

        @Override
        void store(byte[] state, int at, Register value) {
            DecimalRegister decimal = (DecimalRegister) value;
            boolean inCell = Words.getInt(state, at + DETAIL) < 0;
            if (decimal.big == null && !inCell) {
                Words.put(state, at, decimal.unscaled);
                Words.putInt(state, at + DETAIL, decimal.scale);
                return;
            }
            if (!inCell) {
                Words.put(state, at, 0);
            }
            BigDecimal big = decimal.toBigDecimal();
            byte[] digits = big.unscaledValue().toByteArray();
            cells.set(state, at, digits, 0, digits.length);
            Words.putInt(state, at + DETAIL, ~big.scale());
        }

        @Override
        void load(byte[] state, int at, Register into) {
            int detail = Words.getInt(state, at + DETAIL);
            if (detail >= 0) {
                ((DecimalRegister) into).set(Words.get(state, at), detail);
            } else {
                BigInteger digits =
                        new BigInteger(cells.page(state, at), cells.start(state, at), cells.length(state, at));
                ((DecimalRegister) into).set(new BigDecimal(digits, ~detail));
            }
        }
    }

    private static final class Text extends Holder {
        private final Cells cells;

        Text(Cells cells) {
            this.cells = cells;
        }

        @Override
        void cells(byte[] state, int at, IntConsumer found) {
            found.accept(at);
        }

        @Override
        void store(byte[] state, int at, Register value) {
            TextRegister text = (TextRegister) value;
            cells.set(state, at, text.data, text.from, text.length());
        }

        @Override
        void load(byte[] state, int at, Register into) {
            int start = cells.start(state, at);
            ((TextRegister) into).view(cells.page(state, at), start, start + cells.length(state, at));
        }
    }

    /** Any value, in the bytes of its type. */
    static final class Encoded extends Holder {
        final RecordLayout layout;
        final RowCell rows;

        private final RecordBuffer encoded;

        Encoded(Type type, Cells cells) {
            layout = RecordLayout.of(type);
            rows = new RowCell(cells, RowCodec.whole(layout.slots()));
            encoded = new RecordBuffer(layout.slots(), 0);
        }

        @Override
        void store(byte[] state, int at, Register value) {
            rows.store(state, at, encode(value), 0);
        }

        @Override
        void cells(byte[] state, int at, IntConsumer found) {
            found.accept(at);
        }

        void append(byte[] state, int at, Register value) {
            rows.append(state, at, encode(value), 0);
        }

        @Override
        void load(byte[] state, int at, Register into) {
            layout.view(into, rows.load(state, at), 0);
        }

        private RecordBuffer encode(Register value) {
            encoded.truncate(0);
            layout.append(value, encoded);
            return encoded;
        }
    }
}
