package headwater.dml.type;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fast path for formats made of {@code YYYY}, {@code MM}, {@code DD} and literals, in at most two words. */
final class DigitDate {
    private static final int WIDEST = 2 * Long.BYTES;

    private final int width;
    private final int yearAt;
    private final int monthAt;
    private final int dayAt;

    /** The text with a zero for each digit, as two words. */
    private final long lowZeros;

    private final long highZeros;

    /** Added to a byte's difference from the zeros, this sets its high bit unless the byte is allowed there. */
    private final long lowLimits;

    private final long highLimits;
    private final long lowUsed;
    private final long highUsed;

    private DigitDate(byte[] pattern, int yearAt, int monthAt, int dayAt) {
        this.width = pattern.length;
        this.yearAt = yearAt;
        this.monthAt = monthAt;
        this.dayAt = dayAt;
        byte[] zeros = Arrays.copyOf(pattern, WIDEST);
        byte[] limits = new byte[WIDEST];
        byte[] used = new byte[WIDEST];
        Arrays.fill(limits, 0, width, (byte) 0x7F);
        Arrays.fill(used, 0, width, (byte) 0x80);
        for (int at : new int[] {yearAt, yearAt + 2, monthAt, dayAt}) {
            Arrays.fill(zeros, at, at + 2, (byte) '0');
            Arrays.fill(limits, at, at + 2, (byte) 0x76);
        }
        lowZeros = Words.get(zeros, 0);
        highZeros = Words.get(zeros, Long.BYTES);
        lowLimits = Words.get(limits, 0);
        highLimits = Words.get(limits, Long.BYTES);
        lowUsed = Words.get(used, 0);
        highUsed = Words.get(used, Long.BYTES);
    }

    static @Nullable DigitDate of(List<DateCode> steps, byte[] pattern) {
        if (pattern.length > WIDEST || steps.size() - Collections.frequency(steps, DateCode.LITERAL) != 3) {
            return null;
        }
        int yearAt = offset(steps, DateCode.YEAR);
        int monthAt = offset(steps, DateCode.MONTH);
        int dayAt = offset(steps, DateCode.DAY);
        return (yearAt | monthAt | dayAt) < 0 ? null : new DigitDate(pattern, yearAt, monthAt, dayAt);
    }

    private static int offset(List<DateCode> steps, DateCode wanted) {
        int at = 0;
        for (DateCode code : steps) {
            if (code == wanted) {
                return at;
            }
            at += code.width;
        }
        return -1;
    }

    boolean canRead(byte[] data, int from, int to) {
        return to - from == width && from <= data.length - WIDEST;
    }

    long parse(byte[] data, int from) {
        long low = Words.get(data, from) ^ lowZeros;
        long high = Words.get(data, from + Long.BYTES) ^ highZeros;
        if (((((low + lowLimits) | low) & lowUsed) | (((high + highLimits) | high) & highUsed)) != 0) {
            return DateFormat.INVALID;
        }
        int year = 100 * pair(data, from + yearAt) + pair(data, from + yearAt + 2);
        int month = pair(data, from + monthAt);
        int day = pair(data, from + dayAt);
        return Days.exists(year, month, day) ? Days.of(year, month, day) * Days.MICROS_PER_DAY : DateFormat.INVALID;
    }

    private static int pair(byte[] data, int at) {
        return 10 * data[at] + data[at + 1] - 11 * '0';
    }

    void print(int civil, ByteSink out) {
        byte[] data = out.reserve(width);
        int at = out.size;
        Words.put(data, at, lowZeros);
        Words.put(data, at + Long.BYTES, highZeros);
        int year = Days.year(civil);
        putPair(data, at + yearAt, year / 100);
        putPair(data, at + yearAt + 2, year % 100);
        putPair(data, at + monthAt, Days.month(civil));
        putPair(data, at + dayAt, Days.day(civil));
        out.size = at + width;
    }

    private static void putPair(byte[] data, int at, int value) {
        int tens = value * 103 >> 10;
        data[at] = (byte) ('0' + tens);
        data[at + 1] = (byte) ('0' + value - 10 * tens);
    }
}
