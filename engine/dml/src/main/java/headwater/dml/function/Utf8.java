package headwater.dml.function;

import headwater.dml.type.Encoding;
import headwater.dml.value.Bytes;
import headwater.dml.value.Errors;
import headwater.dml.value.TextRegister;
import java.util.Arrays;

/** Counts and finds characters in UTF-8 text. */
final class Utf8 {
    private Utf8() {}

    static boolean continues(byte value) {
        return (value & 0xC0) == 0x80;
    }

    /** How many characters lie before a byte index. It is an error if any of the text is not UTF-8. */
    static int countBefore(TextRegister text, int end) {
        if (text.isAscii()) {
            return end - text.from;
        }
        int count = 0;
        for (int at = text.from; at < text.to; at = next(text, at)) {
            count += at < end ? 1 : 0;
        }
        return count;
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
            at = next(text, at);
        }
        return at;
    }

    /** The byte index after the character that starts at this one. */
    static int next(TextRegister text, int at) {
        int first = text.data[at] & 0xFF;
        if (first < 0x80) {
            return at + 1;
        }
        int end = at + (first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4);
        boolean isLegal = first >= 0xC2 && first <= 0xF4 && end <= text.to;
        for (int later = at + 1; isLegal && later < end; later++) {
            isLegal = continues(text.data[later]);
        }
        if (isLegal) {
            // These ranges rule out overlong forms, surrogates and code points above U+10FFFF.
            int second = text.data[at + 1] & 0xFF;
            isLegal = second >= (first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80)
                    && second <= (first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF);
        }
        if (!isLegal) {
            throw Errors.illegalBytes(text.data, text.from, text.to, Encoding.UTF_8);
        }
        return end;
    }

    static int indexOf(TextRegister text, int from, TextRegister seek) {
        return Bytes.indexOf(text.data, from, text.to, seek.data, seek.from, seek.to);
    }

    static boolean matchesAt(TextRegister text, int at, TextRegister seek) {
        return at >= text.from
                && seek.length() <= text.to - at
                && Arrays.equals(text.data, at, at + seek.length(), seek.data, seek.from, seek.to);
    }
}
