package headwater.dml.value;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import java.util.Arrays;

/** Operations on short runs of bytes. */
public final class Bytes {
    private static final int LONG_COPY = 128;

    private Bytes() {}

    /** Like {@link ByteSink#put}, but without the fixed cost of an array copy for a few bytes. */
    public static void append(ByteSink out, byte[] source, int from, int length) {
        Words.copy(source, from, out.reserve(length), out.size, length);
        out.size += length;
    }

    /** For dozens of bytes. Always copying the same number costs less than a branch on how many they are. */
    static void appendLong(ByteSink out, byte[] source, int from, int length) {
        if (length <= LONG_COPY && from <= source.length - LONG_COPY) {
            System.arraycopy(source, from, out.reserve(LONG_COPY), out.size, LONG_COPY);
            out.size += length;
        } else {
            append(out, source, from, length);
        }
    }

    /** Opens a gap in what has been written, and fills it. */
    public static void insert(ByteSink out, int at, int count, byte filler) {
        byte[] data = out.reserve(count);
        System.arraycopy(data, at, data, at + count, out.size - at);
        Arrays.fill(data, at, at + count, filler);
        out.size += count;
    }

    public static boolean isAscii(byte[] data, int from, int to) {
        if (to - from <= Long.BYTES && from <= data.length - Long.BYTES) {
            return (Words.get(data, from) & Words.mask(to - from) & Words.HIGH_BITS) == 0;
        }
        long seen = 0;
        int at = from;
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            seen |= Words.get(data, at);
        }
        if (to - from >= Long.BYTES) {
            return ((seen | Words.get(data, to - Long.BYTES)) & Words.HIGH_BITS) == 0;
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
        while (at >= 0 && length > 1 && !Words.equal(data, at, seek, seekFrom, length)) {
            at = Words.indexOf(data, at + 1, end, seek[seekFrom]);
        }
        return at;
    }
}
