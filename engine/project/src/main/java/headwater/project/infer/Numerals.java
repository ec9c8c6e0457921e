package headwater.project.infer;

/** What the values of a column have in common as numbers. One with a leading zero or plus is a code, not a number. */
final class Numerals {
    static final int MIXED = -1;
    private static final int UNSEEN = -2;
    private static final int LONGEST = 1000;

    /** The point or comma that they have, or 0 if they are all whole. */
    byte mark;

    /** Whether some value shows that the mark does not group thousands. */
    boolean markIsCertain;

    boolean hasExponent;

    /** The number of digits after the mark, or {@link #MIXED}. */
    int scale = UNSEEN;

    /** Takes a value that is not empty, or returns false if it is no number like the earlier ones. */
    boolean add(byte[] data, int from, int to) {
        int first = data[from] == '-' ? from + 1 : from;
        int at = afterDigits(data, first, to);
        int whole = at - first;
        int fraction = 0;
        byte found = at < to && (data[at] == '.' || data[at] == ',') ? data[at] : 0;
        if (found != 0) {
            fraction = afterDigits(data, at + 1, to) - at - 1;
            at += 1 + fraction;
        }
        boolean isNumber = (found == 0 ? whole > 0 : fraction > 0 && (mark == 0 || mark == found))
                && (whole < 2 || data[first] != '0')
                && (at == to || isExponent(data, at, to, found != 0))
                && to - from <= LONGEST;
        if (isNumber) {
            hasExponent |= at < to;
            scale = scale == UNSEEN || scale == fraction ? fraction : MIXED;
            if (found != 0) {
                mark = found;
                markIsCertain |= fraction != 3 || whole == 0 || whole > 3 || data[first] == '0' || at < to;
            }
        }
        return isNumber;
    }

    /** Without a mark or a sign, text such as 12E3 is more likely a code. */
    private static boolean isExponent(byte[] data, int at, int to, boolean hasMark) {
        boolean hasSign = at + 1 < to && (data[at + 1] == '+' || data[at + 1] == '-');
        int first = at + (hasSign ? 2 : 1);
        return (data[at] == 'e' || data[at] == 'E')
                && (hasSign || hasMark)
                && first < to
                && to - first <= 3
                && afterDigits(data, first, to) == to;
    }

    private static int afterDigits(byte[] data, int from, int to) {
        int at = from;
        while (at < to && data[at] >= '0' && data[at] <= '9') {
            at++;
        }
        return at;
    }
}
