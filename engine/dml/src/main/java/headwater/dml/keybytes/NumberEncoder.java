package headwater.dml.keybytes;

import headwater.dml.bytes.ByteSink;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.DecimalText;
import headwater.dml.value.Decimals;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.Register;
import headwater.dml.value.ViewRegister;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/**
 * Writes integers and decimals by value. First comes twice the number's floor, plus one if it has a fraction, after a
 * byte for its sign and length. The fraction follows in pairs of digits, each marked if more follow.
 */
final class NumberEncoder extends ValueEncoder {
    private static final int ZERO = 0x80;
    private static final byte HUGE = (byte) 0xF0;
    private static final byte HUGE_NEGATIVE = 0x10;
    private static final long SMALL_LIMIT = 1L << 61;

    @Override
    void write(Register value, ByteSink out) {
        if (value instanceof DecimalRegister decimal) {
            decimal.parse();
            if (decimal.big != null) {
                writeAny(decimal.big, out);
            } else {
                write(decimal.unscaled, decimal.scale, out);
            }
        } else if (((IntegerRegister) value).isAboveSignedRange()) {
            writeAny(new BigDecimal(((IntegerRegister) value).digits()), out);
        } else {
            write(((IntegerRegister) value).value, 0, out);
        }
    }

    @Override
    boolean writeUsual(byte[] data, int from, int to, ViewRegister spare, ByteSink out) {
        long number = DecimalText.usualWholeNumber(data, from, to);
        if (number < 0) {
            return false;
        }
        int bytes = (Long.SIZE + 7 - Long.numberOfLeadingZeros(2 * number)) >>> 3;
        putBigEndian((long) (ZERO + bytes) << (Byte.SIZE * bytes) | 2 * number, 1 + bytes, out);
        return true;
    }

    private static void write(long unscaled, int scale, ByteSink out) {
        if (unscaled >= SMALL_LIMIT || unscaled <= -SMALL_LIMIT) {
            writeAny(BigDecimal.valueOf(unscaled, scale), out);
        } else if (scale == 0) {
            writeWhole(2 * unscaled, out);
        } else {
            writeWithFraction(unscaled, scale, out);
        }
    }

    private static void writeWithFraction(long unscaled, int scale, ByteSink out) {
        long floor = Math.floorDiv(unscaled, Decimals.powerOfTen(scale));
        long fraction = unscaled - floor * Decimals.powerOfTen(scale);
        writeWhole(2 * floor + (fraction == 0 ? 0 : 1), out);
        for (int digits = scale; fraction != 0; digits -= 2) {
            long pair = fraction;
            if (digits > 2) {
                pair /= Decimals.powerOfTen(digits - 2);
                fraction -= pair * Decimals.powerOfTen(digits - 2);
            } else {
                pair *= digits == 1 ? 10 : 1;
                fraction = 0;
            }
            putPair((int) pair, fraction != 0, out);
        }
    }

    private static void writeWhole(long whole, ByteSink out) {
        int bytes = (Long.SIZE + 7 - Long.numberOfLeadingZeros(whole < 0 ? ~whole : whole)) / Byte.SIZE;
        out.put((byte) (whole < 0 ? ZERO - 1 - bytes : ZERO + bytes));
        putBigEndian(whole, bytes, out);
    }

    static void writeAny(BigDecimal number, ByteSink out) {
        BigDecimal floor = number.setScale(0, RoundingMode.FLOOR);
        BigDecimal fraction = number.subtract(floor);
        BigInteger whole = floor.toBigInteger().shiftLeft(1).add(BigInteger.valueOf(fraction.signum()));
        if (whole.bitLength() < Long.SIZE) {
            writeWhole(whole.longValue(), out);
        } else {
            byte[] bytes = whole.toByteArray();
            out.put(whole.signum() < 0 ? HUGE_NEGATIVE : HUGE);
            putBigEndian(whole.signum() < 0 ? ~bytes.length : bytes.length, Integer.BYTES, out);
            out.put(bytes, 0, bytes.length);
        }
        if (fraction.signum() != 0) {
            String digits = fraction.toPlainString().substring("0.".length()) + "0";
            int end = digits.length();
            while (digits.charAt(end - 1) == '0') {
                end--;
            }
            for (int at = 0; at < end; at += 2) {
                putPair(Integer.parseInt(digits, at, at + 2, 10), at + 2 < end, out);
            }
        }
    }

    private static void putPair(int pair, boolean more, ByteSink out) {
        out.put((byte) (2 * pair + (more ? 1 : 0)));
    }
}
