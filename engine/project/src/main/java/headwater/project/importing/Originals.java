package headwater.project.importing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.graph.file.TextFiles;
import headwater.project.importing.foreign.Unreadable;
import headwater.project.importing.mp.NativeGraph;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the files that are imported. */
public final class Originals {

    private static final int MOST_MEGABYTES = 64;
    private static final int ENOUGH_TO_TELL = 16;

    private Originals() {}

    /** Whether a file is a graph of Ab Initio's, and not one of ours. It reads only the first bytes. */
    public static boolean isForeignGraph(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return NativeGraph.begins(decode(in.readNBytes(ENOUGH_TO_TELL)));
        }
    }

    /** With LF for every line end. Throws {@link Unreadable}. */
    static String read(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new Unreadable("it is not an ordinary file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
            if (bytes.length > MOST_MEGABYTES << 20) {
                throw new Unreadable("it is larger than " + MOST_MEGABYTES + " MB");
            }
            return decode(bytes);
        } catch (IOException problem) {
            throw new Unreadable("cannot be read: " + TextFiles.reason(problem));
        }
    }

    /** The files do not say what their character set is. Latin-1 text is hardly ever legal UTF-8 too. */
    private static String decode(byte[] bytes) {
        String text;
        try {
            text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            text = new String(bytes, ISO_8859_1);
        }
        return (text.startsWith("\uFEFF") ? text.substring(1) : text).replace("\r\n", "\n");
    }
}
