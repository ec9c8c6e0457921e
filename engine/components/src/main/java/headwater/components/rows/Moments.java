package headwater.components.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.type.Days;
import headwater.dml.type.Literals;
import headwater.dml.value.DmlException;
import headwater.dml.value.MomentRegister;

/** Reads dates and times as SQL spells them. It belongs to one thread. */
final class Moments {
    private static final int MICRO_DIGITS = 6;

    private byte[] data = new byte[0];
    private int at;
    private int end;
    private boolean isValid;

    /** Returns false if the text is no such moment. Throws {@link DmlException} if the register cannot hold all of it. */
    boolean read(byte[] text, int from, int to, MomentRegister into) {
        data = text;
        at = from;
        end = to;
        isValid = true;
        int year = digits(4, 9999);
        int month = after('-', 12);
        int day = after('-', 31);
        long time = skips(' ') || skips('T') ? time() : 0;
        boolean isExact = true;
        for (; at < end && data[at] >= '0' && data[at] <= '9' && at - from > "YYYY-MM-DD HH:MI:SS.".length(); at++) {
            isExact &= data[at] == '0';
        }
        int zone = zone();
        if (!isValid || at < end || year == 0 || !Days.exists(year, month, day)) {
            return false;
        }
        long micros = Days.of(year, month, day) * Days.MICROS_PER_DAY + time;
        boolean keepsZone = into.format.hasZone();
        into.set(keepsZone ? micros : micros - zone * Days.MICROS_PER_MINUTE, keepsZone ? zone : 0);
        if (!isExact || into.format.keepParts(into.micros) != into.micros) {
            throw new DmlException(Literals.quote(new String(text, from, to - from, UTF_8))
                    + " has more than the format " + Literals.quote(into.format.pattern()) + " holds");
        }
        return true;
    }

    private long time() {
        long micros = digits(2, 23) * Days.MICROS_PER_HOUR + after(':', 59) * Days.MICROS_PER_MINUTE;
        if (skips(':')) {
            micros += digits(2, 59) * Days.MICROS_PER_SECOND;
            if (skips('.')) {
                long fraction = 0;
                for (int place = 0; place < MICRO_DIGITS; place++) {
                    fraction = 10 * fraction + (at < end && data[at] >= '0' && data[at] <= '9' ? data[at++] - '0' : 0);
                }
                micros += fraction;
            }
        }
        return micros;
    }

    /** Minutes east of UTC. */
    private int zone() {
        int sign = skips('Z') ? 0 : skips('+') ? 1 : skips('-') ? -1 : 0;
        return sign == 0 ? 0 : sign * (60 * digits(2, 18) + (at < end ? after(':', 59) : 0));
    }

    private boolean skips(char expected) {
        boolean isThere = at < end && data[at] == expected;
        at += isThere ? 1 : 0;
        return isThere;
    }

    private int after(char mark, int most) {
        isValid &= skips(mark);
        return digits(2, most);
    }

    private int digits(int count, int most) {
        int number = 0;
        for (int index = 0; index < count && isValid; index++) {
            isValid = at < end && data[at] >= '0' && data[at] <= '9';
            number = isValid ? 10 * number + data[at++] - '0' : 0;
        }
        isValid &= number <= most;
        return number;
    }
}
