package headwater.dml.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import java.math.BigDecimal;

/** Reads and writes decimals as ASCII text, a word at a time where they fit one. */
public final class DecimalText {
    private static final long BLANKS = Words.repeat((byte) ' ');
    private static final long ZEROS = 0x3030303030303030L;
    private static final long ABOVE_NINE = 0x7676767676767676L;
    private static final int POINT = '.' ^ '0';
    private static final int EIGHT_DIGITS = 100_000_000;

    private DecimalText() {}

    static boolean parse(DecimalRegister decimal) {
        long word = read(decimal.data, decimal.from, decimal.to);
        if (word == WordDecimals.NONE) {
            return parseAny(decimal);
        }
        decimal.setSmall(WordDecimals.unscaled(word), WordDecimals.scale(word));
        return true;
    }

    /** The number as {@link WordDecimals} has it, if it is short and spelled in a usual way. */
    static long read(byte[] data, int from, int to) {
        int length = to - from;
        if (((length - 1) | (Long.BYTES - length) | (data.length - Long.BYTES - from)) >= 0) {
            long word = readWord(data, from, length);
            if (word >= 0) {
                return word;
            }
        }
        return from > data.length - 4 * Long.BYTES ? WordDecimals.NONE : readTwoWords(data, from, to);
    }

    /** A number of up to sixteen digits as it is usually spelled, with no sign, point, blank or leading zero; otherwise -1. */
    public static long usualWholeNumber(byte[] data, int from, int to) {
        int length = to - from;
        if (length < 1
                || length > 2 * Long.BYTES
                || from > data.length - Long.BYTES
                || (data[from] == '0' && length > 1)) {
            return -1;
        }
        if (length <= Long.BYTES) {
            return valueOf(digitsOf(data, from, length));
        }
        long high = valueOf(digitsOf(data, from, length - Long.BYTES));
        long low = valueOf(digitsOf(data, to - Long.BYTES, Long.BYTES));
        return (high | low) < 0 ? -1 : high * EIGHT_DIGITS + low;
    }

    /** The bytes' values as digits, after enough zeros to fill a word. */
    private static long digitsOf(byte[] data, int from, int length) {
        return (Words.get(data, from) ^ ZEROS) << (Long.SIZE - Byte.SIZE * length);
    }

    private static long nonDigits(long digits) {
        return ((digits + ABOVE_NINE) | digits) & Words.HIGH_BITS;
    }

    /** Negative if one is no digit. */
    private static long valueOf(long digits) {
        return nonDigits(digits) != 0 ? -1 : valueOfDigits(digits);
    }

    private static long valueOfDigits(long digits) {
        long pairs = (digits * 2561) >>> 8 & 0x00FF00FF00FF00FFL;
        long fours = (pairs * 6_553_601) >>> 16 & 0x0000FFFF0000FFFFL;
        return (fours * 42_949_672_960_001L) >>> Integer.SIZE;
    }

    /** Reads digits, with at most one point before the last. Negative for other text. */
    private static long readWord(byte[] data, int from, int length) {
        long digits = digitsOf(data, from, length);
        long others = nonDigits(digits);
        if (others == 0) {
            return WordDecimals.ofFew(valueOfDigits(digits), 0);
        }
        long point = others >>> 7;
        digits ^= point * POINT;
        if (others < 0 || ((digits & point * 0xFF) | (others & (others - 1))) != 0) {
            return -1;
        }
        // The digits before the point move up into its place.
        digits += (digits & (point - 1)) * 0xFF;
        return WordDecimals.ofFew(valueOfDigits(digits), Long.numberOfLeadingZeros(others) >>> 3);
    }

    /** For leading blanks, a minus sign, or more than a word, with the point among the last eight bytes. */
    private static long readTwoWords(byte[] data, int start, int to) {
        int from = start + (Long.numberOfTrailingZeros(Words.get(data, start) ^ BLANKS) >>> 3);
        int sign = data[from] == '-' ? 1 : 0;
        int lowLength = Math.min(Long.BYTES, to - from - sign);
        int highLength = to - from - sign - lowLength;
        if (lowLength < 1 || highLength > Long.BYTES) {
            return WordDecimals.NONE;
        }
        long low = readWord(data, from + sign + highLength, lowLength);
        long high = highLength == 0 ? 0 : valueOf(digitsOf(data, from + sign, highLength));
        if ((low | high) < 0) {
            return WordDecimals.NONE;
        }
        int scale = WordDecimals.scale(low);
        long magnitude = high * (scale > 0 ? EIGHT_DIGITS / 10 : EIGHT_DIGITS) + WordDecimals.unscaled(low);
        return WordDecimals.ofFew(sign == 0 ? magnitude : -magnitude, scale);
    }

    private static boolean parseAny(DecimalRegister decimal) {
        byte[] data = decimal.data;
        int from = decimal.from;
        int to = decimal.to;
        while (from < to && data[from] == ' ') {
            from++;
        }
        while (to > from && data[to - 1] == ' ') {
            to--;
        }
        int first = from < to && (data[from] == '-' || data[from] == '+') ? from + 1 : from;
        int point = -1;
        long value = 0;
        for (int at = first; at < to; at++) {
            int digit = data[at] - '0';
            if (digit >= 0 && digit <= 9) {
                value = 10 * value + digit;
            } else if (data[at] == '.' && point < 0) {
                point = at;
            } else {
                return false;
            }
        }
        int digits = to - first - (point < 0 ? 0 : 1);
        if (digits == 0 || digits > DecimalRegister.MOST_DIGITS) {
            return false;
        }
        if (digits > DecimalRegister.LARGEST_SMALL_SCALE) {
            decimal.setBig(new BigDecimal(new String(data, from, to - from, ISO_8859_1)));
        } else {
            decimal.setSmall(data[from] == '-' ? -value : value, point < 0 ? 0 : to - point - 1);
        }
        return true;
    }

    /** Writes the number with at least that many fraction digits; with {@link DecimalType#FREE}, as few as it needs. */
    public static void print(DecimalRegister decimal, int fractionDigits, ByteSink out) {
        decimal.parse();
        if (decimal.big != null) {
            printBig(decimal.big, fractionDigits, out);
            return;
        }
        long magnitude = Math.abs(decimal.unscaled);
        int scale = decimal.scale;
        while (scale > fractionDigits && scale > 0 && magnitude % 10 == 0) {
            magnitude /= 10;
            scale--;
        }
        byte[] data = out.reserve(24 + fractionDigits);
        int at = out.size;
        if (decimal.unscaled < 0) {
            data[at++] = '-';
        }
        long leading = magnitude < EIGHT_DIGITS ? 0 : magnitude / EIGHT_DIGITS;
        long lastEight = eightDigits((int) (magnitude - leading * EIGHT_DIGITS));
        if (leading == 0 && scale < Long.BYTES) {
            at = putWord(data, at, lastEight, scale + 1);
        } else {
            at = putWord(data, putLeading(data, at, leading, scale + 1 - Long.BYTES), lastEight, Long.BYTES);
        }
        if (scale > 0 || fractionDigits > 0) {
            at = putPoint(data, at, lastEight, scale, fractionDigits);
        }
        out.size = at;
    }

    private static int putPoint(byte[] data, int end, long lastEight, int scale, int fractionDigits) {
        int point = end - scale;
        if (scale <= Long.BYTES) {
            Words.put(data, point + 1, (lastEight | ZEROS) >>> (Long.SIZE - Byte.SIZE * scale));
        } else {
            System.arraycopy(data, point, data, point + 1, scale);
        }
        data[point] = '.';
        int at = end + 1;
        for (int written = scale; written < fractionDigits; written++) {
            data[at++] = '0';
        }
        return at;
    }

    private static void printBig(BigDecimal value, int fractionDigits, ByteSink out) {
        BigDecimal plain = Decimals.withoutTrailingZeros(value);
        byte[] text = plain.setScale(Math.max(Math.max(0, fractionDigits), plain.scale()))
                .toPlainString()
                .getBytes(ISO_8859_1);
        out.put(text, 0, text.length);
    }

    private static int putLeading(byte[] data, int start, long value, int fewest) {
        if (value < EIGHT_DIGITS && fewest <= Long.BYTES) {
            return putWord(data, start, eightDigits((int) value), Math.max(1, fewest));
        }
        int at = putWord(data, start, eightDigits((int) (value / EIGHT_DIGITS)), Math.max(1, fewest - Long.BYTES));
        return putWord(data, at, eightDigits((int) (value % EIGHT_DIGITS)), Long.BYTES);
    }

    /** Writes eight digits without their leading zeros, but no fewer than that many. */
    private static int putWord(byte[] data, int start, long digits, int fewest) {
        int skipped = Math.min(Long.numberOfTrailingZeros(digits) >>> 3, Long.BYTES - fewest);
        Words.put(data, start, (digits | ZEROS) >>> (Byte.SIZE * skipped));
        return start + Long.BYTES - skipped;
    }

    /** A digit in each byte, found by halving the number three times with multiplications that stand for division. */
    private static long eightDigits(int value) {
        long high = (value * 109_951_163L) >>> 40;
        long halves = ((long) value << 32) - high * ((10_000L << 32) - 1);
        long hundreds = ((halves * 10_486) >>> 20) & 0x0000007F0000007FL;
        long pairs = (halves << 16) - hundreds * ((100 << 16) - 1);
        long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
        return (pairs << 8) - tens * ((10 << 8) - 1);
    }
}
