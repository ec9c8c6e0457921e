package headwater.dml.type;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * The text of string literals. An octal or hex escape is one raw byte in whatever character set the literal ends up,
 * so a literal is held as a Java string in which raw byte {@code b} is the lone surrogate {@code U+DC00 + b}.
 */
public final class Literals {
    private static final int RAW = 0xDC00;

    private Literals() {}

    public static char rawByte(int value) {
        return (char) (RAW + (value & 0xFF));
    }

    private static boolean isRaw(int codePoint) {
        return codePoint >= RAW && codePoint <= RAW + 0xFF;
    }

    /** The literal's bytes, or null if the set lacks one of its characters. */
    public static byte @Nullable [] encode(String literal, Encoding encoding) {
        return encode(literal, encoding == Encoding.BYTES ? UTF_8 : encoding.charset());
    }

    static byte @Nullable [] encode(String literal, Charset charset) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(literal.length());
        int start = 0;
        for (int at = 0; at <= literal.length(); ) {
            int codePoint = at < literal.length() ? literal.codePointAt(at) : RAW;
            if (isRaw(codePoint)) {
                String run = literal.substring(start, at);
                byte[] encoded = run.getBytes(charset);
                if (!new String(encoded, charset).equals(run)) {
                    return null;
                }
                bytes.writeBytes(encoded);
                if (at < literal.length()) {
                    bytes.write(codePoint - RAW);
                }
                start = at + 1;
            }
            at += Character.charCount(codePoint);
        }
        return bytes.toByteArray();
    }

    /** The literal for some bytes. Those that are illegal in the set become raw bytes. */
    public static String decode(byte[] data, int from, int to, Encoding encoding) {
        Charset charset = encoding == Encoding.BYTES ? StandardCharsets.US_ASCII : encoding.charset();
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer bytes = ByteBuffer.wrap(data, from, to - from);
        CharBuffer characters = CharBuffer.allocate(2 * (to - from));
        while (decoder.decode(bytes, characters, true).isError()) {
            characters.put(rawByte(bytes.get()));
        }
        return characters.flip().toString();
    }

    public static String quote(byte[] data, Encoding encoding) {
        String literal = decode(data, 0, data.length, encoding);
        if (!encoding.extendsAscii() && !literal.chars().allMatch(code -> code >= ' ' && code != 127)) {
            // A control character is written as a hex escape, which must give the byte that this set uses.
            StringBuilder raw = new StringBuilder();
            for (byte value : data) {
                raw.append(rawByte(value));
            }
            boolean named = literal.chars().allMatch(code -> code >= ' ' || "\n\r\t".indexOf(code) >= 0);
            return quote(named && Arrays.equals(encode(literal, encoding), data) ? literal : raw.toString());
        }
        return quote(literal);
    }

    /** DML text that reads as this string: in double quotes, with escapes. */
    public static String quote(String literal) {
        StringBuilder text = new StringBuilder("\"");
        for (int at = 0; at < literal.length(); ) {
            int code = literal.codePointAt(at);
            at += Character.charCount(code);
            switch (code) {
                case '"' -> text.append("\\\"");
                case '\\' -> text.append("\\\\");
                case '\n' -> text.append("\\n");
                case '\r' -> text.append("\\r");
                case '\t' -> text.append("\\t");
                default -> {
                    if (code < ' ' || code == 127 || isRaw(code)) {
                        text.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits((byte) code));
                    } else {
                        text.appendCodePoint(code);
                    }
                }
            }
        }
        return text.append('"').toString();
    }
}
