package headwater.dml.function;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.value.Bytes;
import headwater.dml.value.DmlException;
import headwater.dml.value.Errors;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.TextRegister;
import headwater.dml.value.VectorRegister;
import headwater.dml.value.ViewRegister;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Built-ins that test, translate, escape or repair the characters of a text. */
public final class CharacterFunctions {
    private static final int BYTE_VALUES = 256;
    private static final String INTEGERS = "long[]";

    private static final List<String> SPLIT_OPTIONS = List.of("single_quotes", "keep_quotes", "no_empty");

    private CharacterFunctions() {}

    @Builtin(
            value = "A flag for each of the 256 bytes, which is 1 for those in the text.",
            example = "make_byte_flags(\"ab\")[98] => 1",
            gives = Builtin.Gives.INTEGERS)
    public static VectorRegister makeByteFlags(VectorRegister result, ViewRegister characters) {
        result.clear();
        for (int code = 0; code < BYTE_VALUES; code++) {
            ((IntegerRegister) result.grow()).set(0);
        }
        for (int at = characters.from; at < characters.to; at++) {
            ((IntegerRegister) result.element(characters.data[at] & 0xFF)).set(1);
        }
        return result;
    }

    @Builtin(
            value = "Whether every byte of the text is flagged.",
            example = "test_characters_all(\"2024\", make_byte_flags(\"0123456789\")) => 1",
            takes = INTEGERS)
    public static boolean testCharactersAll(ViewRegister text, VectorRegister flags) {
        return !has(text, flags, false);
    }

    @Builtin(
            value = "Whether some byte of the text is flagged.",
            example = "test_characters_any(\"a;b\", make_byte_flags(\",;\")) => 1",
            takes = INTEGERS)
    public static boolean testCharactersAny(ViewRegister text, VectorRegister flags) {
        return has(text, flags, true);
    }

    private static boolean has(ViewRegister text, VectorRegister flags, boolean flagged) {
        for (int at = text.from; at < text.to; at++) {
            if ((entry(flags, text.data[at] & 0xFF, 0) != 0) == flagged) {
                return true;
            }
        }
        return false;
    }

    private static long entry(VectorRegister table, int code, int otherwise) {
        return code < table.length() && table.element(code) instanceof IntegerRegister entry && !entry.isNull
                ? entry.value
                : otherwise;
    }

    @Builtin(
            value = "The text with each byte replaced by the map's element at that index, if it has one.",
            example = "translate_bytes(\"HAL\", for (let int i = 0, i < 255) : i + 1) => \"IBM\"",
            takes = INTEGERS)
    public static TextRegister translateBytes(TextRegister result, TextRegister text, VectorRegister map) {
        ByteSink out = result.begin();
        for (int at = text.from; at < text.to; at++) {
            int code = text.data[at] & 0xFF;
            long mapped = entry(map, code, code);
            if (mapped < Byte.MIN_VALUE || mapped >= BYTE_VALUES) {
                throw new DmlException("the map gives " + mapped + ", which is no byte");
            }
            out.put((byte) mapped);
        }
        result.finish(out);
        return result;
    }

    @Builtin(
            value = "The text with each character replaced by the map's element at its code point, if it has one.",
            example = "translate_characters(\"é\", for (let int i = 0, i < 256) : i - 32) => \"É\"",
            takes = INTEGERS)
    public static TextRegister translateCharacters(TextRegister result, TextRegister text, VectorRegister map) {
        StringBuilder out = new StringBuilder();
        for (int code : text.decode().codePoints().toArray()) {
            long mapped = entry(map, code, code);
            if (mapped < 0
                    || mapped > Character.MAX_CODE_POINT
                    || Character.getType((int) mapped) == Character.SURROGATE) {
                throw new DmlException("the map gives " + mapped + ", which is no character");
            }
            out.appendCodePoint((int) mapped);
        }
        return result.set(out.toString());
    }

    @Builtin(
            value = "The text with %XX for each byte of its UTF-8, other than letters, digits and -._~.",
            example = "url_encode_escapes(\"a b/é\") => \"a%20b%2F%C3%A9\"")
    public static TextRegister urlEncodeEscapes(TextRegister result, TextRegister text) {
        StringBuilder out = new StringBuilder();
        for (int at = text.from; at < text.to; at++) {
            byte code = text.data[at];
            if (code > 0 && (Character.isLetterOrDigit(code) || "-._~".indexOf(code) >= 0)) {
                out.append((char) code);
            } else {
                HexFormat.of().withUpperCase().toHexDigits(out.append('%'), code);
            }
        }
        return result.set(out.toString());
    }

    @Builtin(
            value = "The text with each %XX replaced by its byte.",
            example = "url_decode_escapes(\"a%20b+%C3%A9\") => \"a b+é\"")
    public static TextRegister urlDecodeEscapes(TextRegister result, TextRegister text) {
        ByteSink out = result.begin();
        byte[] data = text.data;
        int at = text.from;
        while (at < text.to) {
            if (data[at] != '%') {
                out.put(data[at++]);
            } else if (at + 2 < text.to && HexFormat.isHexDigit(data[at + 1]) && HexFormat.isHexDigit(data[at + 2])) {
                out.put((byte) (16 * HexFormat.fromHexDigit(data[at + 1]) + HexFormat.fromHexDigit(data[at + 2])));
                at += 3;
            } else {
                throw new DmlException(text.quoted() + " has a % without two hex digits");
            }
        }
        result.finish(out);
        return result;
    }

    @Builtin(
            value =
                    "The text with the replacement for each character that the character set lacks, so that a string of that set can take it.",
            example = "string_convert_explicit(\"5 €\", charset = \"ascii\", replace_str = \"EUR\") => \"5 EUR\"")
    public static TextRegister stringConvertExplicit(
            TextRegister result, TextRegister text, TextRegister charset, TextRegister replaceStr) {
        Encoding target = encoding(charset);
        if (target.extendsAscii() && text.isAscii()) {
            return StringFunctions.part(result, text, text.from, text.to);
        }
        CharsetEncoder encoder = target.charset().newEncoder();
        ByteSink out = result.begin();
        for (int at = text.from, end; at < text.to; at = end) {
            end = Utf8.next(text, at);
            int code = Utf8.codePoint(text.data, at, end - at);
            if (Character.isBmpCodePoint(code)
                    ? encoder.canEncode((char) code)
                    : encoder.canEncode(Character.toString(code))) {
                Bytes.append(out, text.data, at, end - at);
            } else {
                replaceStr.appendText(out);
            }
            requireRoom(out);
        }
        result.finish(out);
        return result;
    }

    public static TextRegister stringCleanse(TextRegister result, TextRegister text, TextRegister replacement) {
        return cleanse(result, text, replacement, Encoding.UTF_8);
    }

    @Builtin(
            value =
                    "The text that the bytes spell in the character set, or in UTF-8, with the replacement for each illegal run.",
            example = "string_cleanse(\"a\\xFFb\", \"?\") => \"a?b\"")
    public static TextRegister stringCleanse(
            TextRegister result, ViewRegister text, TextRegister replacement, TextRegister charset) {
        return cleanse(result, text, replacement, encoding(charset));
    }

    private static TextRegister cleanse(
            TextRegister result, ViewRegister text, TextRegister replacement, Encoding encoding) {
        if (encoding.extendsAscii() && Bytes.isAscii(text.data, text.from, text.to)) {
            result.view(text.data, text.from, text.to);
            return result;
        }
        CharsetDecoder decoder = encoding.charset().newDecoder();
        ByteBuffer bytes = ByteBuffer.wrap(text.data, text.from, text.length());
        CharBuffer decoded = CharBuffer.allocate(text.length() + 2);
        ByteSink out = result.begin();
        while (bytes.hasRemaining()) {
            CoderResult stop = decoder.decode(bytes, decoded.clear(), true);
            append(decoded.flip().toString(), out);
            if (stop.isError()) {
                bytes.position(bytes.position() + stop.length());
                replacement.appendText(out);
            }
            requireRoom(out);
        }
        result.finish(out);
        return result;
    }

    private static void append(String text, ByteSink out) {
        byte[] bytes = text.getBytes(Encoding.UTF_8.charset());
        out.put(bytes, 0, bytes.length);
    }

    private static void requireRoom(ByteSink out) {
        if (out.size > Extent.LARGEST) {
            throw Errors.tooLong();
        }
    }

    static Encoding encoding(TextRegister name) {
        Encoding encoding = Encoding.named(name.decode());
        if (encoding == null) {
            throw new DmlException("there is no character set " + name.quoted());
        }
        return encoding;
    }

    public static VectorRegister stringSplitQuoted(VectorRegister result, TextRegister text, TextRegister separator) {
        return splitQuoted(result, text, separator, List.of());
    }

    @Builtin(
            value =
                    "The pieces between separators that are outside double quotes, without the quotes. Inside quotes, two stand for one. The options are any of the words single_quotes, keep_quotes and no_empty.",
            example = "string_split_quoted('a,\"b,\"\"c\"\"\",', \",\") => [vector \"a\", \"b,\\\"c\\\"\", \"\"]",
            gives = Builtin.Gives.STRINGS)
    public static VectorRegister stringSplitQuoted(
            VectorRegister result, TextRegister text, TextRegister separator, TextRegister options) {
        List<String> chosen = new ArrayList<>();
        for (String word : options.decode().replace(',', ' ').split(" ", -1)) {
            if (SPLIT_OPTIONS.contains(word)) {
                chosen.add(word);
            } else if (!word.isEmpty()) {
                throw new DmlException(
                        "there is no option '" + word + "'; they are " + String.join(", ", SPLIT_OPTIONS));
            }
        }
        return splitQuoted(result, text, separator, chosen);
    }

    private static VectorRegister splitQuoted(
            VectorRegister result, TextRegister text, TextRegister separator, List<String> options) {
        byte quote = (byte) (options.contains("single_quotes") ? '\'' : '"');
        boolean keepsQuotes = options.contains("keep_quotes");
        boolean keepsEmpty = !options.contains("no_empty");
        if (separator.length() == 0) {
            throw new DmlException("the separator is empty");
        }
        result.clear();
        ByteSink piece = new ByteSink(0);
        boolean isQuoted = false;
        int at = text.from;
        while (at < text.to) {
            if (text.data[at] == quote) {
                if (keepsQuotes) {
                    piece.put(quote);
                }
                if (isQuoted && at + 1 < text.to && text.data[at + 1] == quote) {
                    piece.put(text.data[++at]);
                } else {
                    isQuoted = !isQuoted;
                }
                at++;
            } else if (!isQuoted && Utf8.matchesAt(text, at, separator)) {
                if (keepsEmpty || piece.size > 0) {
                    ((TextRegister) result.grow()).copyText(piece.data, 0, piece.size);
                }
                piece.size = 0;
                at += separator.length();
            } else {
                piece.put(text.data[at++]);
            }
        }
        if (isQuoted) {
            throw new DmlException(text.quoted() + " has a quote that is never closed");
        }
        if (keepsEmpty ? text.length() > 0 : piece.size > 0) {
            ((TextRegister) result.grow()).copyText(piece.data, 0, piece.size);
        }
        return result;
    }
}
