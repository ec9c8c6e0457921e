package headwater.dml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.codec.RecordWalker;
import headwater.dml.host.Host;
import headwater.dml.text.Source;
import headwater.dml.type.Type;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What the tests of the language share. */
public final class Fixtures {
    public static final Dml DML = new Dml(Host.NONE);

    private Fixtures() {}

    public static Type format(String text) {
        return DML.format(Source.of(text));
    }

    public static String evaluate(String expression) {
        return DML.evaluate(Source.of(expression)).literal();
    }

    /** Walks the bytes, all of which must be whole records. */
    public static RecordBuffer records(RecordLayout layout, byte[] bytes) {
        RecordBuffer buffer = new RecordBuffer(layout.slots(), bytes.length);
        buffer.put(bytes, 0, bytes.length);
        RecordWalker walker = layout.newWalker();
        for (int at = 0; at < bytes.length; buffer.commit()) {
            int[] ends = buffer.reserveBounds((buffer.count + 1) * buffer.slots + 1);
            at = walker.walk(
                    buffer.data, at, bytes.length, RecordWalker.Ending.END, ends, buffer.count * buffer.slots + 1);
        }
        return buffer;
    }

    public static RecordBuffer records(Type format, String text) {
        return records(RecordLayout.of(format), text.getBytes(UTF_8));
    }

    public static String text(RecordBuffer buffer) {
        return new String(buffer.data, 0, buffer.size, UTF_8);
    }

    static List<Path> files(String glob) throws IOException {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> found = Files.newDirectoryStream(Path.of("src/test/resources/language"), glob)) {
            found.forEach(files::add);
        }
        assertThat(files).isNotEmpty();
        Collections.sort(files);
        return files;
    }
}
