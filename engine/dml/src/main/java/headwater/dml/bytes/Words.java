package headwater.dml.bytes;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads, writes and searches byte arrays eight bytes at a time. The first byte is a word's lowest. */
public final class Words {
    public static final long ONES = 0x0101010101010101L;
    public static final long HIGH_BITS = 0x8080808080808080L;

    private static final long LOW_BITS = ~HIGH_BITS;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    public static long get(byte[] data, int at) {
        return (long) LONGS.get(data, at);
    }

    public static void put(byte[] data, int at, long word) {
        LONGS.set(data, at, word);
    }

    public static int getInt(byte[] data, int at) {
        return (int) INTS.get(data, at);
    }

    public static void putInt(byte[] data, int at, int value) {
        INTS.set(data, at, value);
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
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            long found = matches(get(data, at), pattern);
            if (found != 0) {
                return at + (Long.numberOfTrailingZeros(found) >>> 3);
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
