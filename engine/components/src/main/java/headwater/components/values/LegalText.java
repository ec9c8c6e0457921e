package headwater.components.values;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.components.reading.LineRejector;
import headwater.dml.value.Bytes;
import headwater.dml.value.DmlException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

/** Tells text from bytes that were in another character set than the one stated. */
public final class LegalText {
    private LegalText() {}

    /** Throws {@link DmlException} unless bytes that were read in the named set came out as legal UTF-8. */
    public static void require(byte[] data, int from, int to, String charset) {
        if (Bytes.isAscii(data, from, to)) {
            return;
        }
        try {
            UTF_8.newDecoder().decode(ByteBuffer.wrap(data, from, to - from));
        } catch (CharacterCodingException illegal) {
            throw new DmlException(LineRejector.show(data, from, to) + " has bytes that are not legal in " + charset
                    + "; set charset to the file's, such as " + (charset.equals("UTF-8") ? "windows-1252" : "utf-8"));
        }
    }
}
