package headwater.dml.value;

/**
 * Arithmetic on decimals that fit one word, with the digits above the scale, so that generated code needs no registers
 * for them. Nothing here fails: whatever is not a small, valid number is {@link #NONE}, and so is all that is computed
 * from it. {@link Decimals} then has to do the work.
 */
public final class WordDecimals {
    private static final int SCALE_BITS = 5;
    private static final int SCALE = (1 << SCALE_BITS) - 1;

    /** Its scale is more than any number's. */
    public static final long NONE = SCALE;

    private WordDecimals() {}

    static long of(long unscaled, int scale) {
        long shifted = unscaled << SCALE_BITS;
        return shifted >> SCALE_BITS == unscaled && scale <= DecimalRegister.LARGEST_SMALL_SCALE
                ? shifted | scale
                : NONE;
    }

    /** For digits that are known to fit. */
    static long ofFew(long unscaled, int scale) {
        return unscaled << SCALE_BITS | scale;
    }

    static long unscaled(long word) {
        return word >> SCALE_BITS;
    }

    static int scale(long word) {
        return (int) word & SCALE;
    }

    public static long add(long left, long right) {
        int scale = Math.max(scale(left), scale(right));
        long first = digitsAt(left, scale);
        long second = digitsAt(right, scale);
        return first == Decimals.OVERFLOW || second == Decimals.OVERFLOW ? NONE : of(first + second, scale);
    }

    public static long subtract(long left, long right) {
        int scale = Math.max(scale(left), scale(right));
        long first = digitsAt(left, scale);
        long second = digitsAt(right, scale);
        return first == Decimals.OVERFLOW || second == Decimals.OVERFLOW ? NONE : of(first - second, scale);
    }

    public static long multiply(long left, long right) {
        long product = Decimals.times(left & ~SCALE, unscaled(right));
        int scale = scale(left) + scale(right);
        return product == Decimals.OVERFLOW || scale > DecimalRegister.LARGEST_SMALL_SCALE ? NONE : product | scale;
    }

    public static long remainder(long left, long right) {
        int scale = Math.max(scale(left), scale(right));
        long first = digitsAt(left, scale);
        long second = digitsAt(right, scale);
        return first == Decimals.OVERFLOW || second == Decimals.OVERFLOW || second == 0
                ? NONE
                : of(first % second, scale);
    }

    /** Rounds half up to at most that many fraction digits, which is not negative. */
    public static long round(long word, int places) {
        if (scale(word) <= places || word == NONE) {
            return word;
        }
        return ofFew(Decimals.withoutDigits(unscaled(word), scale(word) - places, true), places);
    }

    /** The sign of a number that is not {@link #NONE}. */
    public static int signum(long word) {
        return Long.signum(unscaled(word));
    }

    /** The digits at a scale no smaller than its own. Any two of them add up with no overflow. */
    private static long digitsAt(long word, int scale) {
        if (scale(word) == scale) {
            return unscaled(word);
        }
        if (scale == SCALE) {
            return Decimals.OVERFLOW;
        }
        long digits = Decimals.times(word & ~SCALE, Decimals.powerOfTen(scale - scale(word)));
        return digits == Decimals.OVERFLOW ? digits : digits >> SCALE_BITS;
    }
}
