package headwater.dml.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.dml.value.TextRegister;
import java.util.Arrays;
import java.util.Locale;

/** Changes the case of text beyond ASCII as {@code String} does, remembering what it did to each character. */
final class CaseMap {
    static final CaseMap UPPER = new CaseMap(true);
    static final CaseMap LOWER = new CaseMap(false);

    /** The one character whose lower case depends on its neighbours. */
    private static final int CAPITAL_SIGMA = 0x3A3;

    private static final int NOT_SIMPLE = -1;
    private static final int LENGTH_SHIFT = 24;

    private final boolean isUpper;

    /** By code point: up to three bytes of UTF-8, and their number; 0 until it is known. Threads store the same values. */
    private final int[] known = new int[Character.MIN_SUPPLEMENTARY_CODE_POINT];

    private CaseMap(boolean isUpper) {
        this.isUpper = isUpper;
    }

    TextRegister apply(TextRegister result, TextRegister text) {
        Utf8.require(text, text.from, text.to);
        byte[] data = text.data;
        ByteSink sink = result.begin();
        for (int at = text.from; at < text.to; ) {
            int width = Utf8.width(data[at]);
            int changed = width == 4 ? NOT_SIMPLE : of(Utf8.codePoint(data, at, width));
            if (changed == NOT_SIMPLE) {
                return result.set(change(text.decode()));
            }
            Words.putInt(sink.reserve(Integer.BYTES), sink.size, changed);
            sink.size += changed >>> LENGTH_SHIFT;
            at += width;
        }
        result.finish(sink);
        return result;
    }

    private int of(int code) {
        int changed = known[code];
        if (changed == 0) {
            byte[] bytes = change(Character.toString(code)).getBytes(UTF_8);
            changed = bytes.length >= Integer.BYTES || (code == CAPITAL_SIGMA && !isUpper)
                    ? NOT_SIMPLE
                    : bytes.length << LENGTH_SHIFT | Words.getInt(Arrays.copyOf(bytes, Integer.BYTES), 0);
            known[code] = changed;
        }
        return changed;
    }

    private String change(String text) {
        return isUpper ? text.toUpperCase(Locale.ROOT) : text.toLowerCase(Locale.ROOT);
    }
}
