package headwater.dml.value;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import java.util.Arrays;

/** Operations on short runs of bytes. */
public final class Bytes {
    private static final int TWO_WORDS = 2 * Long.BYTES;

    private Bytes() {}

    /** Like {@link ByteSink#put}, but without the fixed cost of an array copy for a few bytes. */
    public static void append(ByteSink out, byte[] source, int from, int length) {
        byte[] target = out.reserve(length);
        int at = out.size;
        if (length > 3 * TWO_WORDS || from > source.length - 3 * TWO_WORDS) {
            System.arraycopy(source, from, target, at, length);
        } else {
            copyTwoWords(source, from, target, at);
            if (length > TWO_WORDS) {
                copyTwoWords(source, from + TWO_WORDS, target, at + TWO_WORDS);
                copyTwoWords(source, from + 2 * TWO_WORDS, target, at + 2 * TWO_WORDS);
            }
        }
        out.size = at + length;
    }

    private static void copyTwoWords(byte[] source, int from, byte[] target, int at) {
        Words.put(target, at, Words.get(source, from));
        Words.put(target, at + Long.BYTES, Words.get(source, from + Long.BYTES));
    }

    /** Opens a gap in what has been written, and fills it. */
    public static void insert(ByteSink out, int at, int count, byte filler) {
        byte[] data = out.reserve(count);
        System.arraycopy(data, at, data, at + count, out.size - at);
        Arrays.fill(data, at, at + count, filler);
        out.size += count;
    }

    public static boolean isAscii(byte[] data, int from, int to) {
        long seen = 0;
        int at = from;
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            seen |= Words.get(data, at);
        }
        for (; at < to; at++) {
            seen |= data[at];
        }
        return (seen & Words.HIGH_BITS) == 0;
    }

    public static boolean startsWith(byte[] data, int from, int to, byte[] prefix) {
        return to - from >= prefix.length && Arrays.equals(data, from, from + prefix.length, prefix, 0, prefix.length);
    }

    /** The first index in {@code [from, to)} at which all of {@code seek[seekFrom, seekTo)} lies, or -1. */
    public static int indexOf(byte[] data, int from, int to, byte[] seek, int seekFrom, int seekTo) {
        int length = seekTo - seekFrom;
        if (length == 0) {
            return from;
        }
        int end = to - length + 1;
        int at = Words.indexOf(data, from, end, seek[seekFrom]);
        while (at >= 0 && length > 1 && !Arrays.equals(data, at, at + length, seek, seekFrom, seekTo)) {
            at = Words.indexOf(data, at + 1, end, seek[seekFrom]);
        }
        return at;
    }
}
