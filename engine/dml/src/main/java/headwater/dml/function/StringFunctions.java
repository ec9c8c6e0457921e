package headwater.dml.function;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.value.Bytes;
import headwater.dml.value.DmlException;
import headwater.dml.value.Errors;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.Transcoder;
import headwater.dml.value.ValuePrinter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Built-ins that cut, trim, pad and change the case of strings. */
public final class StringFunctions {
    private static final TextRegister BLANK = new TextRegister(Encoding.UTF_8).set(" ");

    private StringFunctions() {}

    static TextRegister part(TextRegister result, TextRegister text, int from, int to) {
        result.view(text.data, from, to);
        return result;
    }

    @Builtin(value = "How many characters the text has, padding included.", example = "string_length(\"né\") => 2")
    public static long stringLength(TextRegister text) {
        return Utf8.length(text);
    }

    @Builtin(
            value = "At most length characters from position start, the first being 1.",
            example = "string_substring(\"harbourside\", 4, 4) => \"bour\"")
    public static TextRegister stringSubstring(TextRegister result, TextRegister text, long start, long length) {
        int from = Utf8.skip(text, text.from, Math.max(1, start) - 1);
        return part(result, text, from, Utf8.skip(text, from, length));
    }

    @Builtin(value = "The first characters of the text.", example = "string_prefix(\"ox\", 5) => \"ox\"")
    public static TextRegister stringPrefix(TextRegister result, TextRegister text, long length) {
        return stringSubstring(result, text, 1, length);
    }

    @Builtin(value = "The last characters of the text.", example = "string_suffix(\"lantern\", 4) => \"tern\"")
    public static TextRegister stringSuffix(TextRegister result, TextRegister text, long length) {
        return part(result, text, Utf8.skip(text, text.from, Utf8.length(text) - Math.max(0, length)), text.to);
    }

    @Builtin(
            value =
                    "The longest run of whole characters from the start that fits in that many bytes of the character set, or of UTF-8.",
            example = "string_truncate_explicit(\"née\", 2) => \"n\"")
    public static TextRegister stringTruncateExplicit(TextRegister result, TextRegister text, long bytes) {
        int length = bytes >= text.length() ? text.length() : Casts.wholeCharacters(text, (int) Math.max(0, bytes));
        return part(result, text, text.from, text.from + length);
    }

    public static TextRegister stringTruncateExplicit(
            TextRegister result, TextRegister text, long bytes, TextRegister charset) {
        Encoding encoding = CharacterFunctions.encoding(charset);
        TextRegister converted = new TextRegister(encoding);
        Transcoder.view(converted, text.data, text.from, text.to, Encoding.UTF_8, encoding);
        int length = bytes >= converted.length()
                ? converted.length()
                : Casts.wholeCharacters(converted, (int) Math.max(0, bytes));
        return result.set(Transcoder.decode(converted.data, converted.from, converted.from + length, encoding));
    }

    @Builtin(value = "The text without its trailing blanks.", example = "string_trim(\"  fig  \") => \"  fig\"")
    public static TextRegister stringTrim(TextRegister result, TextRegister text) {
        return part(result, text, text.from, text.trimmedEnd());
    }

    @Builtin(value = "The text without its leading blanks.", example = "string_ltrim(\"  fig \") => \"fig \"")
    public static TextRegister stringLtrim(TextRegister result, TextRegister text) {
        int from = text.from;
        while (from < text.to && text.data[from] == ' ') {
            from++;
        }
        return part(result, text, from, text.to);
    }

    @Builtin(value = "The text without blanks at either end.", example = "string_lrtrim(\"  fig \") => \"fig\"")
    public static TextRegister stringLrtrim(TextRegister result, TextRegister text) {
        return stringLtrim(result, stringTrim(result, text));
    }

    @Builtin(value = "Whether the text is empty or all blanks.", example = "is_blank(\"\") => 1")
    public static boolean isBlank(TextRegister text) {
        return text.trimmedEnd() == text.from;
    }

    @Builtin(value = "The text in upper case.", example = "string_upcase(\"Mix3d-case\") => \"MIX3D-CASE\"")
    public static TextRegister stringUpcase(TextRegister result, TextRegister text) {
        return flipAsciiCase(result, text, 'a') ? result : CaseMap.UPPER.apply(result, text);
    }

    @Builtin(value = "The text in lower case.", example = "string_downcase(\"OAK\") => \"oak\"")
    public static TextRegister stringDowncase(TextRegister result, TextRegister text) {
        return flipAsciiCase(result, text, 'A') ? result : CaseMap.LOWER.apply(result, text);
    }

    /** Changes the case of the 26 letters from the given one, a word at a time. False if the text is not ASCII. */
    private static boolean flipAsciiCase(TextRegister result, TextRegister text, char first) {
        int length = text.length();
        if (text.to > text.data.length - Long.BYTES) {
            // The last word would be read from beyond the array; a register's own buffer has room to spare.
            result.copyFrom(text);
            return flipAsciiCase(result, result, first);
        }
        byte[] source = text.data;
        int from = text.from;
        ByteSink sink = result.begin();
        byte[] target = sink.reserve(length);
        long seen = 0;
        long word = 0;
        for (int at = 0; at < length; at += Long.BYTES) {
            seen |= word;
            word = Words.get(source, from + at);
            long letters = (word + (0x80 - first) * Words.ONES) & ~(word + (0x80 - 26 - first) * Words.ONES);
            Words.put(target, at, word ^ (letters & Words.HIGH_BITS) >>> 2);
        }
        sink.size = length;
        result.finish(sink);
        return ((seen | word << (-length * Byte.SIZE)) & Words.HIGH_BITS) == 0;
    }

    public static TextRegister stringPad(TextRegister result, TextRegister text, long length) {
        return stringPad(result, text, length, BLANK);
    }

    @Builtin(
            value = "The text padded on the right to that length, with blanks or the given character. It is never cut.",
            example = "string_pad(\"ash\", 6) => \"ash   \"")
    public static TextRegister stringPad(TextRegister result, TextRegister text, long length, TextRegister character) {
        return pad(result, text, length, character, false);
    }

    public static TextRegister stringLpad(TextRegister result, TextRegister text, long length) {
        return stringLpad(result, text, length, BLANK);
    }

    @Builtin(
            value = "The text padded on the left to that length, with blanks or the given character. It is never cut.",
            example = "string_lpad(\"73\", 5, \"0\") => \"00073\"")
    public static TextRegister stringLpad(TextRegister result, TextRegister text, long length, TextRegister character) {
        return pad(result, text, length, character, true);
    }

    public static TextRegister stringRepad(TextRegister result, TextRegister text, long length) {
        return stringRepad(result, text, length, BLANK);
    }

    @Builtin(
            value = "The text without blanks at either end, then padded on the right.",
            example = "string_repad(\"ash     \", 5, \".\") => \"ash..\"")
    public static TextRegister stringRepad(
            TextRegister result, TextRegister text, long length, TextRegister character) {
        return stringPad(result, stringLrtrim(result, text), length, character);
    }

    public static TextRegister stringLrepad(TextRegister result, TextRegister text, long length) {
        return stringLrepad(result, text, length, BLANK);
    }

    @Builtin(
            value = "The text without blanks at either end, then padded on the left.",
            example = "string_lrepad(\"  é \", 3, \"·\") => \"··é\"")
    public static TextRegister stringLrepad(
            TextRegister result, TextRegister text, long length, TextRegister character) {
        return stringLpad(result, stringLrtrim(result, text), length, character);
    }

    private static TextRegister pad(
            TextRegister result, TextRegister text, long length, TextRegister character, boolean onLeft) {
        long missing = Math.max(0, length) - Utf8.length(text);
        ByteSink sink = result.begin();
        repeat(sink, character, onLeft ? missing : 0);
        text.appendText(sink);
        repeat(sink, character, onLeft ? 0 : missing);
        result.finish(sink);
        return result;
    }

    static void repeat(ByteSink sink, TextRegister character, long times) {
        if (Utf8.length(character) != 1) {
            throw new DmlException("the padding must be one character, not " + character.quoted());
        }
        if (times > Extent.LARGEST / character.length()) {
            throw Errors.tooLong();
        }
        for (long done = 0; done < times; done++) {
            character.appendText(sink);
        }
    }

    @Builtin(
            value = "The characters of the text that are among the given ones.",
            example = "string_filter(\"tel: 04-555 17\", \"0123456789\") => \"0455517\"")
    public static TextRegister stringFilter(TextRegister result, TextRegister text, TextRegister characters) {
        return filter(result, text, characters, true);
    }

    @Builtin(
            value = "The characters of the text that are not among the given ones.",
            example = "string_filter_out(\"(04) 555-17\", \"-() \") => \"0455517\"")
    public static TextRegister stringFilterOut(TextRegister result, TextRegister text, TextRegister characters) {
        return filter(result, text, characters, false);
    }

    private static TextRegister filter(TextRegister result, TextRegister text, TextRegister characters, boolean keeps) {
        ByteSink sink = result.begin();
        for (int at = text.from; at < text.to; ) {
            int next = Utf8.next(text, at);
            if ((Bytes.indexOf(characters.data, characters.from, characters.to, text.data, at, next) >= 0) == keeps) {
                Bytes.append(sink, text.data, at, next - at);
            }
            at = next;
        }
        result.finish(sink);
        return result;
    }

    @Builtin(
            value = "Whether the text is one or more of the digits 0 to 9, and nothing else.",
            example = "string_is_numeric(\"00731\") => 1")
    public static boolean stringIsNumeric(TextRegister text) {
        for (int at = text.from; at < text.to; at++) {
            if (text.data[at] < '0' || text.data[at] > '9') {
                return false;
            }
        }
        return text.length() > 0;
    }

    @Builtin(
            value = "Whether the text is one or more letters, and nothing else.",
            example = "string_is_alphabetic(\"Quay4\") => 0")
    public static boolean stringIsAlphabetic(TextRegister text) {
        return text.length() > 0 && areLetters(text);
    }

    private static boolean areLetters(TextRegister text) {
        Utf8.require(text, text.from, text.to);
        for (int at = text.from; at < text.to; at += Utf8.width(text.data[at])) {
            if (!Character.isLetter(Utf8.codePoint(text.data, at, Utf8.width(text.data[at])))) {
                return false;
            }
        }
        return true;
    }

    @Builtin(
            value = "-1, 0 or 1 as the first text sorts before, with or after the second. Trailing blanks count.",
            example = "string_compare(\"pear\", \"plum\") => -1")
    public static long stringCompare(TextRegister left, TextRegister right) {
        return Integer.signum(Arrays.compareUnsigned(left.data, left.from, left.to, right.data, right.from, right.to));
    }

    @Builtin(
            value = "The code of the character at that position, the first being 1; NULL if there is none.",
            example = "string_char(\"AB\", 2) => 66")
    public static @Nullable IntegerRegister stringChar(IntegerRegister result, TextRegister text, long position) {
        int at = Utf8.skip(text, text.from, Math.max(1, position) - 1);
        if (position < 1 || at == text.to) {
            return null;
        }
        return result.set(Utf8.codePoint(text.data, at, Utf8.next(text, at) - at));
    }

    @Builtin(value = "The one character that has this code.", example = "char_string(75) => \"K\"")
    public static TextRegister charString(TextRegister result, long code) {
        if (code < 0 || code > Character.MAX_CODE_POINT || Character.getType((int) code) == Character.SURROGATE) {
            throw new DmlException(code + " is not the code of a character");
        }
        return result.set(Character.toString((int) code));
    }

    @Builtin(
            value = "The one character that has this Unicode code point.",
            example = "unicode_char_string(233) => \"é\"")
    public static TextRegister unicodeCharString(TextRegister result, long code) {
        return charString(result, code);
    }

    @Builtin(
            value = "Any value as text: a string as it is, and anything else as a literal.",
            example = "string_representation([record a 1 b [vector \"x\"]]) => \"[record a 1 b [vector \\\"x\\\"]]\"")
    public static TextRegister stringRepresentation(TextRegister result, Register value, Type type) {
        boolean isVoid = type instanceof StringType string && string.isVoid();
        return result.set(isVoid ? ValuePrinter.literal(value, type) : ValuePrinter.text(value, type));
    }
}
