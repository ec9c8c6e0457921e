package headwater.dml.type;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fast path for formats made of {@code YYYY}, {@code MM}, {@code DD} and literals, in at most two words. */
public final class DigitDate {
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

    /** Whether {@link #parse} can be used for the text. */
    public boolean canRead(byte[] data, int from, int to) {
        return to - from == width && from <= data.length - WIDEST - Integer.BYTES;
    }

    /** The civil date, or 0 if the text is no date. */
    public int parse(byte[] data, int from) {
        long low = Words.get(data, from) ^ lowZeros;
        long high = Words.get(data, from + Long.BYTES) ^ highZeros;
        if (((((low + lowLimits) | low) & lowUsed) | (((high + highLimits) | high) & highUsed)) != 0) {
            return 0;
        }
        long digits = (Words.getInt(data, from + yearAt) & 0x0F0F0F0FL)
                | (Words.getInt(data, from + monthAt) & 0x0F0FL) << 32
                | (Words.getInt(data, from + dayAt) & 0x0F0FL) << 48;
        long pairs = (digits * 2561) >>> Byte.SIZE;
        int year = 100 * ((int) pairs & 0xFF) + ((int) pairs >>> 16 & 0xFF);
        int month = (int) (pairs >>> 32) & 0xFF;
        int day = (int) (pairs >>> 48) & 0xFF;
        return Days.exists(year, month, day) ? Days.civil(year, month, day) : 0;
    }

    public void print(int civil, ByteSink out) {
        int year = Days.year(civil);
        int hundreds = Days.hundreds(year);
        long pairs = hundreds
                | (long) (year - 100 * hundreds) << 16
                | (long) Days.month(civil) << 32
                | (long) Days.day(civil) << 48;
        long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
        long digits = (pairs - 10 * tens) << 8 | tens | '0' * Words.ONES;
        byte[] data = out.reserve(width);
        int at = out.size;
        Words.put(data, at, lowZeros);
        Words.put(data, at + Long.BYTES, highZeros);
        Words.putInt(data, at + yearAt, (int) digits);
        data[at + monthAt] = (byte) (digits >>> 32);
        data[at + monthAt + 1] = (byte) (digits >>> 40);
        data[at + dayAt] = (byte) (digits >>> 48);
        data[at + dayAt + 1] = (byte) (digits >>> 56);
        out.size = at + width;
    }
}
