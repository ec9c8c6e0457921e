package headwater.runtime.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import headwater.graph.json.InvalidFileException;
import headwater.graph.json.Json;
import headwater.graph.json.JsonDocument;
import headwater.graph.json.JsonReader;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file of lines, each a JSON array of strings, that grows at its end. It is made when first written to. A last line
 * that was cut short does not count. Only the places of the lines are held in memory.
 */
final class Journal implements Closeable {
    private static final String FORMAT = "format";
    private static final String VERSION = "1";

    private final Path path;
    private final Disk disk;
    private @Nullable FileChannel file;
    private boolean isNameSynced;

    /** Where each line starts, and after those where the last one ends. The first gives the format. */
    private long[] starts = new long[16];

    private int count;

    Journal(Path path, Disk disk) throws IOException {
        this.path = path;
        this.disk = disk;
        if (Files.exists(path)) {
            findLines();
        }
        if (count > 0 && !line(-1).equals(List.of(FORMAT, VERSION))) {
            close();
            throw new IOException("it does not have format " + VERSION + "; it needs a newer Headwater");
        }
    }

    int lines() {
        return Math.max(0, count - 1);
    }

    List<String> line(int number) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate((int) (starts[number + 2] - starts[number + 1]));
        while (bytes.hasRemaining()) {
            if (file().read(bytes, starts[number + 1] + bytes.position()) < 0) {
                throw damaged(number);
            }
        }
        try {
            JsonDocument document = new JsonDocument(path, new String(bytes.array(), UTF_8));
            if (document.root() instanceof Json.Items words && !words.items().isEmpty()) {
                return new JsonReader(document).texts(words.items(), "each word");
            }
            throw damaged(number);
        } catch (InvalidFileException invalid) {
            throw damaged(number);
        }
    }

    IOException damaged(int number) {
        return new IOException("line " + (number + 2) + " of the journal is damaged");
    }

    /** Adds a line, which a kill cannot then lose. If this fails, the next call writes over what it left. */
    void add(List<String> words) throws IOException {
        addAll(List.of(words));
    }

    void addAll(List<List<String>> lines) throws IOException {
        if (count == 0) {
            put(List.of(List.of(FORMAT, VERSION)));
        }
        put(lines);
    }

    /** After this a power cut cannot lose them either. */
    void sync() throws IOException {
        disk.sync(file());
        if (!isNameSynced) {
            // Its folder and the state folder may be as new as it is.
            Path folder = path.getParent();
            for (int level = 0; level < 3 && folder != null; level++, folder = folder.getParent()) {
                disk.syncFolder(folder);
            }
            isNameSynced = true;
        }
    }

    /** Keeps that many lines, for good; with none, the file goes. */
    void cut(int kept) throws IOException {
        if (kept == 0) {
            close();
            boolean existed = Files.exists(path);
            disk.delete(path);
            count = 0;
            isNameSynced = false;
            if (existed) {
                disk.syncFolder(requireNonNull(path.getParent()));
            }
        } else if (file().size() > starts[kept + 1]) {
            disk.truncate(file(), starts[kept + 1]);
            count = kept + 1;
            disk.sync(file());
        }
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
            file = null;
        }
    }

    private FileChannel file() throws IOException {
        if (file == null) {
            file = disk.create(path);
        }
        return file;
    }

    private void put(List<List<String>> lines) throws IOException {
        StringBuilder text = new StringBuilder();
        for (List<String> words : lines) {
            for (int index = 0; index < words.size(); index++) {
                JsonStringEncoder.getInstance()
                        .quoteAsString(words.get(index), text.append(index == 0 ? "[\"" : ",\""));
                text.append('"');
            }
            text.append("]\n");
        }
        byte[] bytes = text.toString().getBytes(UTF_8);
        long start = starts[count];
        if (file().size() > start) {
            disk.truncate(file(), start);
        }
        disk.write(file(), ByteBuffer.wrap(bytes), start);
        for (int at = 0; at < bytes.length; at++) {
            if (bytes[at] == '\n') {
                endLineAt(start + at + 1);
            }
        }
    }

    private void findLines() throws IOException {
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(path))) {
            long read = 0;
            // After a power cut, what was written since the last sync may read as zeros. Nothing depended on it.
            for (int next = bytes.read(); next > 0; next = bytes.read()) {
                read++;
                if (next == '\n') {
                    endLineAt(read);
                }
            }
        }
    }

    private void endLineAt(long end) {
        if (++count == starts.length) {
            starts = Arrays.copyOf(starts, 2 * count);
        }
        starts[count] = end;
    }
}
