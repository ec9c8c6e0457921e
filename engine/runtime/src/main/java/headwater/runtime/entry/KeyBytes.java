package headwater.runtime.entry;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;

/**
 * Compares and hashes normalised keys a word at a time. No key is the beginning of another of the same kind, and the
 * array must go on for a word after a key.
 */
public final class KeyBytes {
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
    private static final long FINAL_MULTIPLIER = 0xD6E8FEB86659FD93L;

    private KeyBytes() {}

    /** The first eight bytes, padded with zeros, as a number whose signed order is the keys' order. */
    public static long prefix(byte[] key, int from, int length) {
        return Long.reverseBytes(word(key, from, length)) ^ Long.MIN_VALUE;
    }

    public static long hash(byte[] key, int from, int length) {
        long hash = word(key, from, length) * MULTIPLIER;
        hash ^= hash >>> 32;
        for (int done = Long.BYTES; done < length; done += Long.BYTES) {
            hash = (hash ^ word(key, from + done, length - done)) * MULTIPLIER;
            hash ^= hash >>> 32;
        }
        hash *= FINAL_MULTIPLIER;
        return hash ^ (hash >>> 32);
    }

    public static int compare(ByteSink key, ByteSink other) {
        return compare(key.data, 0, key.size, other.data, 0, other.size);
    }

    public static int compare(byte[] key, int from, int length, byte[] other, int otherFrom, int otherLength) {
        int common = Math.min(length, otherLength);
        for (int done = 0; done < common; done += Long.BYTES) {
            long mine = prefix(key, from + done, common - done);
            long theirs = prefix(other, otherFrom + done, common - done);
            if (mine != theirs) {
                return mine < theirs ? -1 : 1;
            }
        }
        return length - otherLength;
    }

    private static long word(byte[] key, int from, int remaining) {
        return Words.get(key, from) & Words.mask(remaining);
    }
}
