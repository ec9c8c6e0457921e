package headwater.dml.bytes;

import java.util.Arrays;
import java.util.Objects;

/** Reads, writes and searches byte arrays eight bytes at a time. The first byte is a word's lowest. */
public final class Words {
    public static final long ONES = 0x0101010101010101L;
    public static final long HIGH_BITS = 0x8080808080808080L;

    private static final long LOW_BITS = ~HIGH_BITS;
    /** Multiplying by this gathers the high bits of a word's bytes into its top byte. */
    private static final long GATHER = 0x0002040810204081L;

    private static final long EVEN_BYTES = 0x00FF00FF00FF00FFL;

    /** Few enough words of seven flags for each sum to fit a byte. */
    private static final int COUNTED_AT_ONCE = 31 * 56;

    /** A {@linkplain #copy copy} is rounded up to so many bytes. */
    public static final int SHORT_COPY = 4 * Long.BYTES;

    private Words() {}

    public static long get(byte[] data, int at) {
        check(data, at, Long.BYTES);
        return Memory.get(data, at);
    }

    public static void put(byte[] data, int at, long word) {
        check(data, at, Long.BYTES);
        Memory.put(data, at, word);
    }

    public static int getInt(byte[] data, int at) {
        check(data, at, Integer.BYTES);
        return Memory.getInt(data, at);
    }

    public static void putInt(byte[] data, int at, int value) {
        check(data, at, Integer.BYTES);
        Memory.putInt(data, at, value);
    }

    /**
     * Every use of {@link Memory} is behind this, or a test like it. The compiler drops the reads and keeps their range
     * checks, which it can merge and move out of loops.
     */
    private static void check(byte[] data, int at, int bytes) {
        var unused = data[at] | data[at + bytes - 1];
    }

    /** Copies bytes without the fixed cost of an array copy if they are few. It may spoil the 32 that follow them in the target. */
    public static void copy(byte[] source, int from, byte[] target, int at, int length) {
        if ((from
                        | at
                        | (SHORT_COPY - length)
                        | (source.length - SHORT_COPY - from)
                        | (target.length - SHORT_COPY - at))
                < 0) {
            // Few different lengths mean few mispredicted branches.
            int rounded = (length + SHORT_COPY - 1) & -SHORT_COPY;
            boolean hasRoom = (rounded | (source.length - rounded - from) | (target.length - rounded - at)) >= 0;
            System.arraycopy(source, from, target, at, hasRoom ? rounded : length);
        } else {
            long first = Memory.get(source, from);
            long second = Memory.get(source, from + 8);
            long third = Memory.get(source, from + 16);
            long fourth = Memory.get(source, from + 24);
            Memory.put(target, at, first);
            Memory.put(target, at + 8, second);
            Memory.put(target, at + 16, third);
            Memory.put(target, at + 24, fourth);
        }
    }

    public static boolean equal(byte[] data, int from, byte[] other, int otherFrom, int length) {
        if (length <= Long.BYTES && from <= data.length - Long.BYTES && otherFrom <= other.length - Long.BYTES) {
            return ((get(data, from) ^ get(other, otherFrom)) & mask(length)) == 0;
        }
        return Arrays.equals(data, from, from + length, other, otherFrom, otherFrom + length);
    }

    /** Gives each of the first words a bit for each of 64 flags, which are bytes with no other than their high bit. */
    static void packHighBits(byte[] flags, long[] words, int count) {
        Objects.checkIndex(count, flags.length / Long.SIZE + 1);
        for (int word = 0; word < count; word++) {
            words[word] = gatherFour(flags, word * Long.SIZE) | gatherFour(flags, word * Long.SIZE + 32) << 32;
        }
    }

    private static long gatherFour(byte[] flags, int at) {
        return gather(flags, at)
                | gather(flags, at + 8) << 8
                | gather(flags, at + 16) << 16
                | gather(flags, at + 24) << 24;
    }

    private static long gather(byte[] flags, int at) {
        return (Memory.get(flags, at) * GATHER) >>> 56;
    }

    /** How many of the first such bytes have their high bit. The 64 that follow them must be clear. */
    static int countHighBits(byte[] flags, int length) {
        check(flags, length, Long.SIZE);
        int count = 0;
        for (int from = 0; from < length; from += COUNTED_AT_ONCE) {
            long lanes = (sumOfHighBits(flags, from, Math.min(length, from + COUNTED_AT_ONCE)) << 1) >>> Byte.SIZE;
            long pairs = (lanes & EVEN_BYTES) + ((lanes >>> Byte.SIZE) & EVEN_BYTES);
            count += (int) ((pairs * 0x0001000100010001L) >>> 48);
        }
        return count;
    }

    /** Each byte's sum grows into the next. The last has no room, so it is read again as the next word's first. */
    private static long sumOfHighBits(byte[] flags, int from, int to) {
        long sum = 0;
        for (int at = from; at < to; at += 56) {
            sum += Memory.get(flags, at)
                    + Memory.get(flags, at + 7)
                    + Memory.get(flags, at + 14)
                    + Memory.get(flags, at + 21)
                    + Memory.get(flags, at + 28)
                    + Memory.get(flags, at + 35)
                    + Memory.get(flags, at + 42)
                    + Memory.get(flags, at + 49);
        }
        return sum;
    }

    /** Ones in the first bytes of a word: that many, or all eight. */
    public static long mask(int bytes) {
        return bytes >= Long.BYTES ? -1L : (1L << (bytes * Byte.SIZE)) - 1;
    }

    /** A word holding the byte eight times. */
    public static long repeat(byte value) {
        return (value & 0xFFL) * ONES;
    }

    /** The high bit of exactly those bytes that are equal in the two words. */
    public static long matches(long word, long pattern) {
        long difference = word ^ pattern;
        return ~(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
    }

    /** The first index of the byte in {@code [from, to)}, or -1. */
    public static int indexOf(byte[] data, int from, int to, byte value) {
        long pattern = repeat(value);
        int at = from;
        // Two words at a time, so that for most fields the loop ends at once, which the processor can foresee.
        for (int end = Math.min(to, data.length - 2 * Long.BYTES); at < end; at += 2 * Long.BYTES) {
            long first = matches(get(data, at), pattern);
            long second = matches(get(data, at + Long.BYTES), pattern);
            if ((first | second) != 0) {
                int inFirst = Long.numberOfTrailingZeros(first);
                at += (inFirst + (Long.numberOfTrailingZeros(second) & -(inFirst >>> 6))) >>> 3;
                return at < to ? at : -1;
            }
        }
        for (; at < to; at++) {
            if (data[at] == value) {
                return at;
            }
        }
        return -1;
    }
}
