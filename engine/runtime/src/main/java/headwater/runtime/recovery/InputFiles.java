package headwater.runtime.recovery;

import headwater.runtime.journal.Stamp;
import headwater.runtime.operator.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The files that a job reads, so that a later attempt reads the same ones and notices if they have changed. */
public final class InputFiles implements Inputs {
    private final JobState state;
    private final Map<String, String> stamps = new TreeMap<>();
    private final long startMillis = System.currentTimeMillis();

    public InputFiles(JobState state) {
        this.state = state;
    }

    @Override
    public void note(Path file) throws IOException {
        note(file, Stamp.of(file));
    }

    /** For a file that was read elsewhere, when it had that {@link Stamp}. */
    public void note(Path file, String stamp) throws IOException {
        String name = nameOf(file);
        synchronized (this) {
            stamps.putIfAbsent(name, stamp);
        }
    }

    /**
     * Of the files that a wildcard matches now, those to read. After a checkpoint that is what the first attempt matched,
     * and whatever has been written since this attempt began, which may be the job's own work.
     */
    @Override
    public List<Path> select(String reader, Path wildcard, List<Path> matches) throws IOException {
        if (state.transaction.checkpoint() == null || matches.isEmpty()) {
            return matches;
        }
        String key = reader + " " + state.transaction.names.journalled(wildcard);
        Set<String> earlier = new HashSet<>(state.notes.get(key));
        List<String> names = new ArrayList<>();
        List<Path> selected = new ArrayList<>();
        for (Path match : matches) {
            names.add(nameOf(match));
            if (earlier.contains(nameOf(match))
                    || Files.getLastModifiedTime(match).toMillis() >= startMillis) {
                selected.add(match);
            }
        }
        if (!Collections.disjoint(earlier, names)) {
            return selected;
        }
        state.notes.put(key, names);
        return matches;
    }

    /** The job's own change to a file does not count as one. Returns whether the job has read the file. */
    public synchronized boolean noteOwnChange(Path file) throws IOException {
        return stamps.replace(nameOf(file), Stamp.of(file)) != null;
    }

    public synchronized Map<String, String> stamps() {
        return new TreeMap<>(stamps);
    }

    public synchronized void restore(Map<String, String> earlier) {
        stamps.putAll(earlier);
    }

    private String nameOf(Path file) throws IOException {
        return state.transaction.names.journalled(Files.isRegularFile(file) ? file.toRealPath() : file);
    }
}
