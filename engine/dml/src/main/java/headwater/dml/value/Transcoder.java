package headwater.dml.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Encoding;
import headwater.dml.type.Literals;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

/** Converts text between character sets. Nothing is ever replaced: what cannot be converted is an error. */
public final class Transcoder {
    private Transcoder() {}

    public static String decode(byte[] data, int from, int to, Encoding encoding) {
        if (encoding.extendsAscii() && Bytes.isAscii(data, from, to)) {
            return new String(data, from, to - from, ISO_8859_1);
        }
        try {
            return encoding.charset()
                    .newDecoder()
                    .decode(ByteBuffer.wrap(data, from, to - from))
                    .toString();
        } catch (CharacterCodingException illegal) {
            throw Errors.illegalBytes(data, from, to, encoding);
        }
    }

    /** Appends the converted text. The source may be what is already in {@code out}. */
    public static void convert(byte[] data, int from, int to, Encoding source, Encoding target, ByteSink out) {
        if (source.convertAscii(data, from, to, target, out)) {
            return;
        }
        String text = decode(data, from, to, source);
        byte[] converted = Literals.encode(text, target);
        if (converted == null) {
            throw new DmlException(Literals.quote(text) + " has a character that " + target.name() + " lacks");
        }
        out.put(converted, 0, converted.length);
    }

    /** Makes the register hold the text in the target set, as a view if the bytes are the same there. */
    public static void view(ViewRegister into, byte[] data, int from, int to, Encoding source, Encoding target) {
        if (source == target
                || source == Encoding.BYTES
                || target == Encoding.BYTES
                || (source.extendsAscii() && target.extendsAscii() && Bytes.isAscii(data, from, to))) {
            into.view(data, from, to);
        } else {
            ByteSink sink = into.begin();
            convert(data, from, to, source, target, sink);
            into.finish(sink);
        }
    }

    /** Converts what was appended since {@code start} from UTF-8. */
    public static void convertTail(ByteSink out, int start, Encoding target) {
        int end = out.size;
        if (target != Encoding.UTF_8 && !(target.extendsAscii() && Bytes.isAscii(out.data, start, end))) {
            out.size = start;
            convert(out.data, start, end, Encoding.UTF_8, target, out);
        }
    }
}
