package headwater.dml.type;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import headwater.dml.bytes.ByteSink;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A character set. There is one instance of each, so {@code ==} compares them. */
public final class Encoding {
    private static final Map<Charset, Encoding> KNOWN = new ConcurrentHashMap<>();

    public static final Encoding UTF_8 = of(StandardCharsets.UTF_8);

    /** The set of a void, which has no characters and no padding. */
    public static final Encoding BYTES = new Encoding(StandardCharsets.ISO_8859_1, new byte[0]);

    private static final int LOWEST_SECOND_BYTE = 0x40;

    private final Charset charset;
    private final byte[] blank;
    private final boolean extendsAscii;
    private final boolean hasDoubleBytes;

    /** For a set of single bytes, the ASCII code of each byte and the byte of each ASCII code, or -1; else empty. */
    private final short[] toAscii;

    private final short[] fromAscii;

    private Encoding(Charset charset, byte[] blank) {
        this.charset = charset;
        this.blank = blank;
        byte[] ascii = new byte[128];
        for (int code = 0; code < ascii.length; code++) {
            ascii[code] = (byte) code;
        }
        extendsAscii = new String(ascii, charset).equals(new String(ascii, StandardCharsets.ISO_8859_1));
        hasDoubleBytes = extendsAscii
                && !charset.equals(StandardCharsets.UTF_8)
                && charset.newEncoder().maxBytesPerChar() > 1;
        boolean needsTables = !extendsAscii && charset.newEncoder().maxBytesPerChar() == 1;
        toAscii = new short[needsTables ? 256 : 0];
        fromAscii = new short[toAscii.length];
        for (int code = 0; code < toAscii.length; code++) {
            char decoded = new String(new byte[] {(byte) code}, charset).charAt(0);
            toAscii[code] = (short) (decoded < 128 ? decoded : -1);
            byte[] encoded = code < 128 ? Literals.encode(Character.toString(code), charset) : null;
            fromAscii[code] = (short) (encoded == null ? -1 : encoded[0] & 0xFF);
        }
    }

    private static Encoding of(Charset charset) {
        Encoding known = KNOWN.get(charset);
        if (known == null) {
            KNOWN.putIfAbsent(charset, new Encoding(charset, " ".getBytes(charset)));
        }
        return known != null ? known : requireNonNull(KNOWN.get(charset));
    }

    /** The set for a type prefix such as {@code ebcdic}, or a name such as {@code iso-8859-15}; null if unknown. */
    public static @Nullable Encoding named(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        String standard = switch (lower) {
            case "utf8", "utf-8", "x-ab-internal" -> "UTF-8";
            case "ascii", "iso_latin_1" -> "ISO-8859-1";
            case "ebcdic" -> "IBM037";
            case "unicode", "utf-16" -> "UTF-16BE";
            case "iso_latin_2", "iso_easteuropean" -> "ISO-8859-2";
            case "iso_latin_3" -> "ISO-8859-3";
            case "iso_latin_4" -> "ISO-8859-4";
            case "iso_cyrillic" -> "ISO-8859-5";
            case "iso_arabic" -> "ISO-8859-6";
            case "iso_greek" -> "ISO-8859-7";
            case "iso_hebrew" -> "ISO-8859-8";
            case "iso_turkish" -> "ISO-8859-9";
            case "euc_jis" -> "EUC-JP";
            case "jis_201" -> "JIS_X0201";
            default -> lower.startsWith("iso_8859_") ? lower.replace('_', '-') : name;
        };
        if (standard.equals("UTF-8")) {
            return UTF_8;
        }
        try {
            Charset charset = Charset.forName(standard);
            return charset.canEncode() && " ".getBytes(charset).length <= 2 ? of(charset) : null;
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }

    public Charset charset() {
        return charset;
    }

    public String name() {
        return charset.name().toLowerCase(Locale.ROOT);
    }

    /** The bytes of a blank; none for {@link #BYTES}. */
    public byte[] blank() {
        return blank.clone();
    }

    /** The bytes in the unit that sizes count: 2 for UTF-16, otherwise 1. */
    public int unit() {
        return Math.max(1, blank.length);
    }

    /** Whether bytes below 128, on their own, mean what they do in ASCII. */
    public boolean extendsAscii() {
        return extendsAscii;
    }

    /** Whether the byte can also be the second of a character, as that of {@code |} can in Shift JIS, GBK and Big5. */
    public boolean canBeInsideCharacter(byte value) {
        return hasDoubleBytes && (value & 0xFF) >= LOWEST_SECOND_BYTE;
    }

    /** Whether text that starts with a character ends with a whole one. */
    public boolean endsWhole(byte[] data, int from, int to) {
        if (from == to || data[to - 1] >= 0) {
            return true;
        }
        ByteBuffer bytes = ByteBuffer.wrap(data, from, to - from);
        charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .decode(bytes, CharBuffer.allocate(to - from), false);
        return !bytes.hasRemaining();
    }

    /** Appends that many bytes of blanks, or for a void of zeros. */
    public void pad(ByteSink out, int bytes) {
        byte[] data = out.reserve(bytes);
        if (blank.length == 2) {
            for (int index = 0; index < bytes; index++) {
                data[out.size + index] = blank[index % 2];
            }
        } else {
            Arrays.fill(data, out.size, out.size + bytes, blank.length == 0 ? 0 : blank[0]);
        }
        out.size += bytes;
    }

    /**
     * The quick way between a set such as EBCDIC and one that extends ASCII. Appends the converted text, which may lie
     * where it is appended, or returns false if it has a character beyond ASCII.
     */
    public boolean convertAscii(byte[] data, int from, int to, Encoding target, ByteSink out) {
        short[] table = target.extendsAscii ? toAscii : target.fromAscii;
        if (table.length == 0 || extendsAscii == target.extendsAscii) {
            return false;
        }
        int start = out.size;
        int length = to - from;
        // Text that lies where it is appended is converted beyond its end, so that it is still there if this fails.
        int first = data == out.data ? Math.max(start, to) : start;
        byte[] converted = out.reserve(first - start + length);
        int seen = 0;
        for (int index = 0; index < length; index++) {
            int code = table[data[from + index] & 0xFF];
            seen |= code;
            converted[first + index] = (byte) code;
        }
        if (seen < 0) {
            return false;
        }
        if (first > start) {
            System.arraycopy(converted, first, converted, start, length);
        }
        out.size = start + length;
        return true;
    }
}
