package headwater.dml.function;

import headwater.dml.bytes.Words;
import headwater.dml.type.Encoding;
import headwater.dml.value.Bytes;
import headwater.dml.value.Errors;
import headwater.dml.value.TextRegister;

/** Counts and finds characters in UTF-8 text. */
final class Utf8 {
    /** A state is its own place in a word of {@link #STEPS}. From 0, which is the error, every byte leads to 0. */
    private static final int STATE_BITS = 6;

    private static final int WHOLE = STATE_BITS;
    private static final int NEEDS_ONE = 2 * STATE_BITS;
    private static final int NEEDS_TWO = 3 * STATE_BITS;
    private static final int NEEDS_THREE = 4 * STATE_BITS;
    private static final int STATE_MASK = (1 << STATE_BITS) - 1;

    /** For each byte, the next state of each state. Checking is then one shift a byte, with no branch. */
    private static final long[] STEPS = new long[256];

    static {
        allow(WHOLE, 0x00, 0x7F, WHOLE);
        allow(WHOLE, 0xC2, 0xDF, NEEDS_ONE);
        allow(WHOLE, 0xE1, 0xEC, NEEDS_TWO);
        allow(WHOLE, 0xEE, 0xEF, NEEDS_TWO);
        allow(WHOLE, 0xF1, 0xF3, NEEDS_THREE);
        allow(NEEDS_ONE, 0x80, 0xBF, WHOLE);
        allow(NEEDS_TWO, 0x80, 0xBF, NEEDS_ONE);
        allow(NEEDS_THREE, 0x80, 0xBF, NEEDS_TWO);
        // These rule out overlong forms, surrogates and code points above U+10FFFF.
        allowPair(0xE0, 5 * STATE_BITS, 0xA0, 0xBF, NEEDS_ONE);
        allowPair(0xED, 6 * STATE_BITS, 0x80, 0x9F, NEEDS_ONE);
        allowPair(0xF0, 7 * STATE_BITS, 0x90, 0xBF, NEEDS_TWO);
        allowPair(0xF4, 8 * STATE_BITS, 0x80, 0x8F, NEEDS_TWO);
    }

    private Utf8() {}

    private static void allow(int state, int lowest, int highest, int next) {
        for (int value = lowest; value <= highest; value++) {
            STEPS[value] |= (long) next << state;
        }
    }

    private static void allowPair(int first, int between, int lowest, int highest, int next) {
        allow(WHOLE, first, first, between);
        allow(between, lowest, highest, next);
    }

    static boolean continues(byte value) {
        return (value & 0xC0) == 0x80;
    }

    /** How many characters lie before a byte index. It is an error if any of the text is not UTF-8. */
    static int countBefore(TextRegister text, int end) {
        if (text.isAscii()) {
            return end - text.from;
        }
        require(text, text.from, text.to);
        byte[] data = text.data;
        int continuing = 0;
        int at = text.from;
        for (int last = Math.min(end, data.length - Long.BYTES); at < last; at += Long.BYTES) {
            long word = Words.get(data, at);
            continuing += Long.bitCount(word & ~(word << 1) & Words.HIGH_BITS & Words.mask(end - at));
        }
        for (; at < end; at++) {
            continuing += continues(data[at]) ? 1 : 0;
        }
        return end - text.from - continuing;
    }

    static int length(TextRegister text) {
        return countBefore(text, text.to);
    }

    /** The byte index that many characters on from another, or the end of the text. */
    static int skip(TextRegister text, int start, long characters) {
        int end = (int) (start + Math.max(0, Math.min(characters, text.to - start)));
        if (Bytes.isAscii(text.data, start, end)) {
            return end;
        }
        int at = start;
        for (long skipped = 0; skipped < characters && at < text.to; skipped++) {
            at += width(text.data[at]);
        }
        require(text, start, Math.min(at, text.to));
        return at;
    }

    /** The byte index after the character that starts at this one. */
    static int next(TextRegister text, int at) {
        if (text.data[at] >= 0) {
            return at + 1;
        }
        int end = at + width(text.data[at]);
        require(text, at, Math.min(end, text.to));
        return end;
    }

    /** The bytes of a legal character that starts with this one. */
    static int width(byte first) {
        return (int) (0x4322111111111111L >>> (first >> 2 & 0x3C)) & 0xF;
    }

    /** For a legal character. */
    static int codePoint(byte[] data, int at, int width) {
        int code = data[at] & (width == 1 ? 0x7F : 0x7F >> width);
        for (int later = 1; later < width; later++) {
            code = code << 6 | (data[at + later] & 0x3F);
        }
        return code;
    }

    /** Throws unless that part of the text is whole characters. */
    static void require(TextRegister text, int from, int to) {
        byte[] data = text.data;
        long state = WHOLE;
        for (int at = from; at < to; at++) {
            state = STEPS[data[at] & 0xFF] >>> state;
        }
        if ((state & STATE_MASK) != WHOLE) {
            throw Errors.illegalBytes(data, text.from, text.to, Encoding.UTF_8);
        }
    }

    static int indexOf(TextRegister text, int from, TextRegister seek) {
        return Bytes.indexOf(text.data, from, text.to, seek.data, seek.from, seek.to);
    }

    static boolean matchesAt(TextRegister text, int at, TextRegister seek) {
        return at >= text.from
                && seek.length() <= text.to - at
                && Words.equal(text.data, at, seek.data, seek.from, seek.length());
    }

    /** Byte for byte. */
    static boolean areSame(TextRegister text, TextRegister other) {
        return text.length() == other.length() && matchesAt(text, text.from, other);
    }
}
