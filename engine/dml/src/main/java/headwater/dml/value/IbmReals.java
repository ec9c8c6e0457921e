package headwater.dml.value;

/** The floating point of IBM mainframes: a sign, a power of 16 biased by 64, and a fraction of 24 or 56 bits. */
public final class IbmReals {
    private static final int BIAS = 64;
    private static final int LARGEST_EXPONENT = 0x7F;

    private IbmReals() {}

    /** From the lowest {@code size} bytes. */
    public static double toDouble(long bits, int size) {
        int width = fractionBits(size);
        int exponent = (int) ((bits >>> width) & LARGEST_EXPONENT) - BIAS;
        double magnitude = Math.scalb((double) (bits & ((1L << width) - 1)), 4 * exponent - width);
        return ((bits >>> width) & 0x80) != 0 ? -magnitude : magnitude;
    }

    /** The nearest, in the lowest {@code size} bytes and with its sign extended. */
    public static long toBits(double value, int size) {
        int width = fractionBits(size);
        int exponent = Math.max(-BIAS, Math.floorDiv(Math.getExponent(value), 4) + 1);
        long fraction = (long) Math.rint(Math.scalb(Math.abs(value), width - 4 * exponent));
        if (fraction == 1L << width) {
            fraction >>>= 4;
            exponent++;
        }
        if (exponent + BIAS > LARGEST_EXPONENT) {
            throw new DmlException(value + " does not fit in an ibm real");
        }
        return (value < 0 ? -0x80L << width : 0) | ((long) (exponent + BIAS) << width) | fraction;
    }

    public static double round(double value, int size) {
        return toDouble(toBits(value, size), size);
    }

    private static int fractionBits(int size) {
        return Byte.SIZE * (size - 1);
    }
}
