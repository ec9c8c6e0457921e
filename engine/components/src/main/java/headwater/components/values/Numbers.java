package headwater.components.values;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Type;
import headwater.dml.value.Bytes;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.DecimalText;
import headwater.dml.value.Register;
import headwater.dml.value.ValuePrinter;

/** Numbers in the one spelling that CSV and JSON share: no blanks, plus sign or leading zeros, and a point for a mark. */
public final class Numbers {
    public static final int NOT_PLAIN = -1;
    private static final long ZEROS = Words.repeat((byte) '0');
    private static final long ABOVE_NINE = Words.repeat((byte) 0x76);
    private static final int LONGEST_PLAIN = 64;

    private Numbers() {}

    /** The digits after the point of text that is in that spelling already, or {@link #NOT_PLAIN}. Needs slack. */
    public static int places(byte[] data, int from, int to) {
        int first = data[from] == '-' ? from + 1 : from;
        int point = digitsEnd(data, first, to);
        if (point <= first || (point - first > 1 && data[first] == '0') || to - from > LONGEST_PLAIN) {
            return NOT_PLAIN;
        }
        if (point == to) {
            return 0;
        }
        return data[point] == '.' && point + 1 < to && digitsEnd(data, point + 1, to) == to
                ? to - point - 1
                : NOT_PLAIN;
    }

    /** Appends plain text with the places that a type's scale asks for. Returns false if it cannot do so by copying. */
    public static boolean copy(byte[] data, int from, int to, int scale, ByteSink out) {
        int places = places(data, from, to);
        if (places == NOT_PLAIN || (places > scale && scale != DecimalType.FREE)) {
            return false;
        }
        Bytes.append(out, data, from, to - from);
        if (places < scale) {
            if (places == 0) {
                out.put((byte) '.');
            }
            for (int place = places; place < scale; place++) {
                out.put((byte) '0');
            }
        }
        return true;
    }

    /** Appends a number that is not NULL. Throws {@link DmlException} for an invalid decimal. */
    public static void print(Register value, Type type, ByteSink out) {
        if (value instanceof DecimalRegister decimal) {
            decimal.parse();
            int scale = ((DecimalType) type).scale();
            boolean keepsPlaces = scale == DecimalType.FREE && decimal.hasText() && decimal.big == null;
            DecimalText.print(decimal, keepsPlaces ? decimal.scale : scale, out);
        } else {
            byte[] text = ValuePrinter.text(value, type).getBytes(ISO_8859_1);
            out.put(text, 0, text.length);
        }
    }

    private static int digitsEnd(byte[] data, int from, int to) {
        for (int at = from; at < to; at += Long.BYTES) {
            long digits = Words.get(data, at) ^ ZEROS;
            long others = ((digits + ABOVE_NINE) | digits) & Words.HIGH_BITS;
            if (others != 0) {
                return Math.min(to, at + (Long.numberOfTrailingZeros(others) >>> 3));
            }
        }
        return to;
    }
}
