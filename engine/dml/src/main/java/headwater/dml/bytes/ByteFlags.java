package headwater.dml.bytes;

import java.util.Arrays;

/** Finds every place of two byte values in a long stretch, with vector instructions. It belongs to one thread. */
public final class ByteFlags {
    /** How many bytes are looked at together. */
    public static final int SPAN = Long.SIZE;

    /** So much is flagged at a time, to be read again while it is in the first-level cache. */
    public static final int STRETCH = 128 * SPAN;

    private final byte[] either = new byte[STRETCH + SPAN];
    private final byte[] others = new byte[STRETCH + SPAN];
    private final long[] spans = new long[STRETCH / SPAN];
    private int length;

    /** Flags the bytes of at most one stretch that have either value. */
    public void flag(byte[] data, int from, int to, byte one, byte other) {
        length = to - from;
        System.arraycopy(data, from, either, 0, length);
        flagInPlace(either, others, length, one, other);
        Arrays.fill(either, length, length + SPAN, (byte) 0);
        Arrays.fill(others, length, length + SPAN, (byte) 0);
    }

    /** For each span of the stretch, a word with a bit for each flagged byte. It is valid until the next call. */
    public long[] spans() {
        Words.packHighBits(either, spans, (length + SPAN - 1) / SPAN);
        return spans;
    }

    /** How many bytes of the stretch have the second value. */
    public int countOthers() {
        return Words.countHighBits(others, length);
    }

    /** How many bytes have either value. */
    public int count(byte[] data, int from, int to, byte one, byte other) {
        int count = 0;
        for (int start = from; start < to; start += STRETCH) {
            flag(data, start, Math.min(to, start + STRETCH), one, other);
            count += Words.countHighBits(either, length);
        }
        return count;
    }

    /** Simple enough for the compiler to do with vector instructions, so both arrays must have the same index. */
    private static void flagInPlace(byte[] either, byte[] others, int length, int one, int other) {
        for (int at = 0; at < length; at++) {
            int fromOne = either[at] ^ one;
            int fromOther = either[at] ^ other;
            // Only zero has its high bit set by subtracting one, when it was clear before.
            int isOther = (fromOther - 1) & ~fromOther;
            others[at] = (byte) (isOther & 0x80);
            either[at] = (byte) ((((fromOne - 1) & ~fromOne) | isOther) & 0x80);
        }
    }
}
