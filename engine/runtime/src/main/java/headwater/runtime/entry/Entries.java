package headwater.runtime.entry;

import headwater.dml.bytes.Words;

/**
 * The layout of an entry: its record's input number, the lengths of its key and payload, the key, and the payload. The
 * array must go on for a word after it.
 */
public final class Entries {
    public static final int HEADER = 16;

    private static final int KEY_LENGTH = 8;
    private static final int PAYLOAD_LENGTH = 12;

    private Entries() {}

    /** Writes the header and key, and returns where the payload goes. */
    public static int start(byte[] page, int at, long number, byte[] key, int from, int keyLength, int payloadLength) {
        Words.put(page, at, number);
        Words.putInt(page, at + KEY_LENGTH, keyLength);
        Words.putInt(page, at + PAYLOAD_LENGTH, payloadLength);
        // A word at a time, since what follows may have to stay zero.
        for (int done = 0; done < keyLength; done += Long.BYTES) {
            Words.put(page, at + HEADER + done, Words.get(key, from + done) & Words.mask(keyLength - done));
        }
        return at + HEADER + keyLength;
    }

    public static long number(byte[] page, int at) {
        return Words.get(page, at);
    }

    public static int keyLength(byte[] page, int at) {
        return Words.getInt(page, at + KEY_LENGTH);
    }

    public static int payload(byte[] page, int at) {
        return at + HEADER + keyLength(page, at);
    }

    public static int size(byte[] page, int at) {
        return HEADER + keyLength(page, at) + Words.getInt(page, at + PAYLOAD_LENGTH);
    }

    public static long prefix(byte[] page, int at, int skipped) {
        return KeyBytes.prefix(page, at + HEADER + skipped, keyLength(page, at) - skipped);
    }

    public static boolean hasKey(byte[] page, int at, byte[] key, int from, int length) {
        return keyLength(page, at) == length && Words.equal(page, at + HEADER, key, from, length);
    }

    /** Orders by key, and then by input number. */
    public static int compare(byte[] page, int at, byte[] otherPage, int otherAt) {
        int order = KeyBytes.compare(
                page, at + HEADER, keyLength(page, at), otherPage, otherAt + HEADER, keyLength(otherPage, otherAt));
        return order != 0 ? order : Long.compare(number(page, at), number(otherPage, otherAt));
    }
}
