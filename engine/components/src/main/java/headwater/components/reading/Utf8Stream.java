package headwater.components.reading;

import headwater.dml.type.Encoding;
import headwater.dml.type.Literals;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;

/** Text in another character set, as UTF-8. Illegal bytes stay illegal, so that whoever reads them can name their line. */
public final class Utf8Stream extends InputStream {
    private final Reader reader;
    private final char[] characters = new char[1 << 14];
    private ByteArrayInputStream ready = new ByteArrayInputStream(new byte[0]);

    public Utf8Stream(InputStream source, Charset charset) {
        reader = new InputStreamReader(
                source,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(Literals.rawByte(0xFF))));
    }

    @Override
    public int read() throws IOException {
        return refill() ? ready.read() : -1;
    }

    @Override
    public int read(byte[] target, int from, int length) throws IOException {
        return length == 0 ? 0 : refill() ? ready.read(target, from, length) : -1;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    private boolean refill() throws IOException {
        if (ready.available() > 0) {
            return true;
        }
        int count = reader.read(characters);
        if (count > 0) {
            String text = new String(characters, 0, count);
            byte[] bytes = Literals.encode(text, Encoding.UTF_8);
            if (bytes == null) {
                throw new IOException("it holds half of a surrogate pair");
            }
            ready = new ByteArrayInputStream(bytes);
        }
        return count > 0;
    }
}
