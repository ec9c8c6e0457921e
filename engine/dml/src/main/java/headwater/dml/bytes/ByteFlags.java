package headwater.dml.bytes;

/** Finds every place of one or two byte values in a long stretch, with vector instructions. It belongs to one thread. */
public final class ByteFlags {
    /** How many bytes are looked at together. */
    public static final int SPAN = Long.SIZE;

    /** So much is flagged at a time, to be read again while it is in the first-level cache. */
    public static final int STRETCH = SPAN * SPAN;

    private byte[] flags = new byte[0];

    /** Flags the bytes that have either value, and clears the flags of the span that follows them. */
    public void flag(byte[] data, int from, int to, byte one, byte other) {
        if (flags.length < to + SPAN) {
            flags = new byte[data.length + SPAN];
        }
        flag(data, from, to, flags, one, other);
        for (int at = 0; at < SPAN; at += Long.BYTES) {
            Words.put(flags, to + at, 0);
        }
    }

    /** A bit for each byte of the span that starts there. */
    public long span(int at) {
        return Words.highBits(flags, at);
    }

    /** How many bytes have either value. */
    public int count(byte[] data, int from, int to, byte one, byte other) {
        int count = 0;
        for (int start = from; start < to; start += STRETCH) {
            int end = Math.min(to, start + STRETCH);
            flag(data, start, end, one, other);
            count += count(flags, start, end);
        }
        return count;
    }

    /** Simple enough for the compiler to do with vector instructions, so both arrays must have the same index. */
    private static void flag(byte[] data, int from, int to, byte[] flags, int one, int other) {
        for (int at = from; at < to; at++) {
            int fromOne = data[at] ^ one;
            int fromOther = data[at] ^ other;
            // Only zero has its high bit set by subtracting one, when it was clear before.
            flags[at] = (byte) ((((fromOne - 1) & ~fromOne) | ((fromOther - 1) & ~fromOther)) & 0x80);
        }
    }

    private static int count(byte[] flags, int from, int to) {
        int count = 0;
        for (int at = from; at < to; at += SPAN) {
            count += Words.countHighBits(flags, at);
        }
        return count;
    }
}
