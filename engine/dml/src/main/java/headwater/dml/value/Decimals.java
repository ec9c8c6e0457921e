package headwater.dml.value;

import headwater.dml.type.IntegerType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** Exact arithmetic: in a long while that is enough, and in BigDecimal when not. A result may be one of the operands. */
public final class Decimals {
    private static final MathContext QUOTIENT = new MathContext(34, RoundingMode.HALF_UP);
    /** With a divisor this short, a quotient's first 34 digits never end in so many nines that rounding twice differs. */
    private static final int SURE_DIVISOR_DIGITS = 14;

    static final long OVERFLOW = Long.MIN_VALUE;
    private static final long[] POWERS = new long[DecimalRegister.LARGEST_SMALL_SCALE + 1];

    static {
        POWERS[0] = 1;
        for (int exponent = 1; exponent < POWERS.length; exponent++) {
            POWERS[exponent] = 10 * POWERS[exponent - 1];
        }
    }

    private Decimals() {}

    /** Ten to a power from 0 to 18. */
    public static long powerOfTen(int exponent) {
        return POWERS[exponent];
    }

    static long times(long left, long right) {
        long product = left * right;
        return Math.multiplyHigh(left, right) == product >> 63 ? product : OVERFLOW;
    }

    /** The digits of a parsed number at a scale no smaller than its own, or {@link #OVERFLOW}. */
    private static long at(DecimalRegister value, int scale) {
        if (value.big != null) {
            return OVERFLOW;
        }
        return value.scale == scale ? value.unscaled : times(value.unscaled, POWERS[scale - value.scale]);
    }

    private static int commonScale(DecimalRegister left, DecimalRegister right) {
        left.parse();
        right.parse();
        return Math.max(left.scale, right.scale);
    }

    /** The quotient rounded half up to that many fraction digits. It is what {@link #divide} and {@link #round} give. */
    public static DecimalRegister divideRounded(
            DecimalRegister result, DecimalRegister left, DecimalRegister right, long places) {
        requireDivisor(left, right);
        long scale = places + right.scale;
        if (right.big == null && places >= 0 && scale >= left.scale && scale <= DecimalRegister.LARGEST_SMALL_SCALE) {
            long dividend = at(left, (int) scale);
            long divisor = Math.abs(right.unscaled);
            if (dividend != OVERFLOW && divisor < POWERS[SURE_DIVISOR_DIGITS]) {
                long quotient = Math.abs(dividend) / divisor;
                quotient += 2 * (Math.abs(dividend) - quotient * divisor) >= divisor ? 1 : 0;
                return result.set((dividend ^ right.unscaled) < 0 ? -quotient : quotient, (int) places);
            }
        }
        return round(result, divide(result, left, right), (int) places, RoundingMode.HALF_UP);
    }

    public static DecimalRegister add(DecimalRegister result, DecimalRegister left, DecimalRegister right) {
        int scale = commonScale(left, right);
        long first = at(left, scale);
        long second = at(right, scale);
        long sum = first + second;
        if (first == OVERFLOW || second == OVERFLOW || ((first ^ sum) & (second ^ sum)) < 0) {
            return result.set(left.toBigDecimal().add(right.toBigDecimal()));
        }
        return result.set(sum, scale);
    }

    public static DecimalRegister subtract(DecimalRegister result, DecimalRegister left, DecimalRegister right) {
        int scale = commonScale(left, right);
        long first = at(left, scale);
        long second = at(right, scale);
        long difference = first - second;
        if (first == OVERFLOW || second == OVERFLOW || ((first ^ second) & (first ^ difference)) < 0) {
            return result.set(left.toBigDecimal().subtract(right.toBigDecimal()));
        }
        return result.set(difference, scale);
    }

    public static DecimalRegister multiply(DecimalRegister result, DecimalRegister left, DecimalRegister right) {
        left.parse();
        right.parse();
        long product = times(left.unscaled, right.unscaled);
        if (product == OVERFLOW || left.big != null || right.big != null) {
            return result.set(left.toBigDecimal().multiply(right.toBigDecimal()));
        }
        return result.set(product, left.scale + right.scale);
    }

    /** Keeps 34 significant digits. */
    public static DecimalRegister divide(DecimalRegister result, DecimalRegister left, DecimalRegister right) {
        requireDivisor(left, right);
        int scale = Math.max(left.scale, right.scale + 4);
        if (right.big == null && scale <= DecimalRegister.LARGEST_SMALL_SCALE) {
            long dividend = at(left, scale);
            if (dividend != OVERFLOW && dividend % right.unscaled == 0) {
                return result.set(dividend / right.unscaled, scale - right.scale);
            }
        }
        return result.set(left.toBigDecimal().divide(right.toBigDecimal(), QUOTIENT));
    }

    public static DecimalRegister remainder(DecimalRegister result, DecimalRegister left, DecimalRegister right) {
        requireDivisor(left, right);
        int scale = commonScale(left, right);
        long first = at(left, scale);
        long second = at(right, scale);
        if (first == OVERFLOW || second == OVERFLOW) {
            return result.set(left.toBigDecimal().remainder(right.toBigDecimal()));
        }
        return result.set(first % second, scale);
    }

    private static void requireDivisor(DecimalRegister left, DecimalRegister right) {
        left.parse();
        if (right.signum() == 0) {
            throw Errors.divisionByZero(left);
        }
    }

    public static DecimalRegister negate(DecimalRegister result, DecimalRegister value) {
        value.parse();
        return value.big != null ? result.set(value.big.negate()) : result.set(-value.unscaled, value.scale);
    }

    public static int compare(DecimalRegister left, DecimalRegister right) {
        int scale = commonScale(left, right);
        long first = at(left, scale);
        long second = at(right, scale);
        if (first == OVERFLOW || second == OVERFLOW) {
            return left.toBigDecimal().compareTo(right.toBigDecimal());
        }
        return Long.compare(first, second);
    }

    /** Rounds to at most that many fraction digits; a negative count rounds to tens, hundreds and so on. */
    public static DecimalRegister round(DecimalRegister result, DecimalRegister value, int places, RoundingMode mode) {
        value.parse();
        if (value.big == null && value.scale <= places) {
            return result.set(value.unscaled, value.scale);
        }
        return roundOff(result, value, places, mode);
    }

    private static DecimalRegister roundOff(
            DecimalRegister result, DecimalRegister value, int places, RoundingMode mode) {
        if (value.big != null || places < 0 || (mode != RoundingMode.HALF_UP && mode != RoundingMode.DOWN)) {
            BigDecimal exact = value.toBigDecimal();
            return result.set(exact.scale() <= places ? exact : exact.setScale(places, mode));
        }
        long kept = withoutDigits(value.unscaled, value.scale - places, mode == RoundingMode.HALF_UP);
        return result.set(kept, places);
    }

    /** Drops that many of the last digits, rounding half up or else down. */
    static long withoutDigits(long unscaled, int dropped, boolean halfUp) {
        long unit = POWERS[dropped];
        long kept = unscaled / unit;
        return halfUp && 2 * Math.abs(unscaled - kept * unit) >= unit ? kept + Long.signum(unscaled) : kept;
    }

    /** Multiplies by ten to that power. */
    public static DecimalRegister movePoint(DecimalRegister result, DecimalRegister value, int right) {
        value.parse();
        if (value.big == null && right <= value.scale) {
            return result.set(value.unscaled, value.scale - right);
        }
        long digits = right <= DecimalRegister.LARGEST_SMALL_SCALE ? at(value, right) : OVERFLOW;
        return digits == OVERFLOW ? result.set(value.toBigDecimal().movePointRight(right)) : result.set(digits, 0);
    }

    /** How many digits come before the point; none for a number below one. */
    public static int integerDigits(DecimalRegister value) {
        value.parse();
        if (value.big != null) {
            return Math.max(0, value.big.precision() - value.big.scale());
        }
        long magnitude = Math.abs(value.unscaled);
        int digits = value.scale;
        while (digits < POWERS.length && magnitude >= POWERS[digits]) {
            digits++;
        }
        return digits - value.scale;
    }

    /** Drops the fraction. */
    public static long toLong(DecimalRegister value) {
        value.parse();
        if (value.big == null) {
            return value.scale == 0 ? value.unscaled : value.unscaled / POWERS[value.scale];
        }
        BigInteger whole = value.big.toBigInteger();
        if (whole.bitLength() >= Long.SIZE) {
            throw Errors.doesNotFit(value, IntegerType.LONG);
        }
        return whole.longValue();
    }

    public static double toDouble(DecimalRegister value) {
        value.parse();
        boolean isExact = value.big == null && Math.abs(value.unscaled) < 1L << 53;
        return isExact
                ? (double) value.unscaled / (double) POWERS[value.scale]
                : value.toBigDecimal().doubleValue();
    }

    /** Unlike {@code stripTrailingZeros}, this leaves whole numbers alone and is not quadratic in the zeros. */
    static BigDecimal withoutTrailingZeros(BigDecimal value) {
        if (value.signum() == 0) {
            return BigDecimal.ZERO;
        }
        if (value.scale() <= 0 || value.unscaledValue().testBit(0)) {
            return value;
        }
        String digits = value.unscaledValue().toString();
        int zeros = 0;
        while (zeros < value.scale() && digits.charAt(digits.length() - 1 - zeros) == '0') {
            zeros++;
        }
        return value.setScale(value.scale() - zeros, RoundingMode.UNNECESSARY);
    }
}
