package headwater.dml.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.bytes.Words;
import headwater.dml.type.Encoding;
import headwater.dml.type.Literals;
import java.util.Arrays;

/** Holds a string or a void: bytes in the character set of its type. */
public final class TextRegister extends ViewRegister {
    public final Encoding encoding;

    public TextRegister(Encoding encoding) {
        this.encoding = encoding;
    }

    @Override
    public void view(byte[] bytes, int start, int end) {
        point(bytes, start, end);
    }

    /** For a register in UTF-8. */
    public TextRegister set(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        copyText(bytes, 0, bytes.length);
        return this;
    }

    /** The characters. Throws {@link DmlException} for bytes that are illegal in the character set. */
    public String decode() {
        return Transcoder.decode(data, from, to, encoding);
    }

    public boolean isAscii() {
        return Bytes.isAscii(data, from, to);
    }

    /** Where the text ends without its trailing blanks. */
    public int trimmedEnd() {
        int end = to;
        if (encoding == Encoding.UTF_8) {
            while (end > from && data[end - 1] == ' ') {
                end--;
            }
            return end;
        }
        byte[] blank = encoding.blank();
        while (blank.length > 0
                && end - from >= blank.length
                && Bytes.startsWith(data, end - blank.length, end, blank)) {
            end -= blank.length;
        }
        return end;
    }

    public String quoted() {
        return quoted(encoding);
    }

    @Override
    public void copyFrom(Register other) {
        if (other.isNull) {
            isNull = true;
        } else {
            TextRegister text = (TextRegister) other;
            copyText(text.data, text.from, text.to);
        }
    }

    @Override
    int compareValues(Register other) {
        return compareText((TextRegister) other);
    }

    /** Orders by character code, the shorter text being padded with blanks. */
    public int compareText(TextRegister other) {
        if (encoding == Encoding.UTF_8 && isOneWord() && other.isOneWord()) {
            return Long.compareUnsigned(paddedWord(), other.paddedWord());
        }
        int common = Math.min(length(), other.length());
        int order = Arrays.compareUnsigned(data, from, from + common, other.data, other.from, other.from + common);
        if (order != 0 || length() == other.length()) {
            return order != 0 && encoding.unit() == 2 ? compareUnits(other, common) : order;
        }
        return common < length() ? compareWithBlanks(from + common) : -other.compareWithBlanks(other.from + common);
    }

    private boolean isOneWord() {
        return to - from <= Long.BYTES && from <= data.length - Long.BYTES;
    }

    private long paddedWord() {
        long used = Words.mask(to - from);
        return Long.reverseBytes((Words.get(data, from) & used) | (' ' * Words.ONES & ~used));
    }

    private int compareUnits(TextRegister other, int common) {
        String left = Literals.decode(data, from, from + common, encoding);
        return left.compareTo(Literals.decode(other.data, other.from, other.from + common, encoding));
    }

    private int compareWithBlanks(int start) {
        if (encoding == Encoding.BYTES) {
            return 1;
        }
        if (encoding.unit() == 2) {
            String rest = Literals.decode(data, start, to, encoding);
            return rest.compareTo(" ".repeat(rest.length()));
        }
        int blank = encoding == Encoding.UTF_8 ? ' ' : encoding.blank()[0] & 0xFF;
        for (int at = start; at < to; at++) {
            if ((data[at] & 0xFF) != blank) {
                return (data[at] & 0xFF) - blank;
            }
        }
        return 0;
    }
}
