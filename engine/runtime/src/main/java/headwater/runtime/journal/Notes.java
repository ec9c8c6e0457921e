package headwater.runtime.journal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lists of text by name, which a rollback leaves alone, so that the next attempt can read them. */
public final class Notes implements Closeable {
    private final Journal journal;
    private final Map<String, List<String>> notes = new HashMap<>();

    public Notes(Path file, Disk disk) throws IOException {
        journal = new Journal(file, disk);
        for (int line = 0; line < journal.lines(); line++) {
            List<String> words = journal.line(line);
            notes.put(words.get(0), words.subList(1, words.size()));
        }
    }

    public synchronized List<String> get(String name) {
        return notes.getOrDefault(name, List.of());
    }

    public synchronized void put(String name, List<String> texts) throws IOException {
        List<String> words = new ArrayList<>(List.of(name));
        words.addAll(texts);
        journal.add(words);
        notes.put(name, texts);
    }

    public synchronized List<String> names() {
        return List.copyOf(notes.keySet());
    }

    /** After this a power cut cannot lose them. */
    public synchronized void sync() throws IOException {
        journal.sync();
    }

    public synchronized void clear() throws IOException {
        journal.cut(0);
        notes.clear();
    }

    @Override
    public synchronized void close() throws IOException {
        journal.close();
    }
}
