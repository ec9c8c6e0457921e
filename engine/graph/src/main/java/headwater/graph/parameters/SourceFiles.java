package headwater.graph.parameters;

import headwater.dml.text.Source;
import headwater.graph.cluster.ClusterPath;
import headwater.graph.file.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The text files that a scope has looked at, each read once, so that it can tell when one has changed. */
final class SourceFiles {
    private final Map<Path, Contents> seen = new LinkedHashMap<>();
    private final Overlay overlay;

    /** A file's text, or why there is none. */
    private record Contents(@Nullable String text, String failure) {}

    SourceFiles(Overlay overlay) {
        this.overlay = overlay;
    }

    /** The file's text, named by its absolute path. */
    Source read(Path file) throws IOException {
        Contents contents = contents(file);
        if (contents.text() == null) {
            throw new IOException("cannot read " + file + ": " + contents.failure());
        }
        return sourceOf(file, contents.text());
    }

    static Source sourceOf(Path file, String text) {
        // A blank in place of a byte-order mark keeps every offset.
        return Source.ofFile(file.normalize().toString(), text.startsWith("\uFEFF") ? " " + text.substring(1) : text);
    }

    boolean exists(Path file) {
        return contents(file).text() != null || (isOnDisk(file) && Files.exists(file));
    }

    /** Null if there is no such file. */
    @Nullable
    String textIfAny(Path file) throws IOException {
        Contents contents = contents(file);
        if (contents.text() == null && exists(file)) {
            throw new IOException(contents.failure());
        }
        return contents.text();
    }

    void addTo(Snapshot snapshot) {
        seen.forEach((file, contents) -> {
            if (contents.text() != null) {
                snapshot.texts.put(file.toString(), contents.text());
            }
        });
    }

    Set<Path> paths() {
        return seen.keySet();
    }

    /** Compares contents, because two saves can share a time and a size. */
    boolean areUnchanged() {
        for (Map.Entry<Path, Contents> entry : seen.entrySet()) {
            if (!load(entry.getKey()).equals(entry.getValue())) {
                return false;
            }
        }
        return true;
    }

    private boolean isOnDisk(Path file) {
        return !(overlay instanceof Snapshot) && !(file instanceof ClusterPath);
    }

    private Contents contents(Path file) {
        return seen.computeIfAbsent(file, this::load);
    }

    private Contents load(Path file) {
        String unsaved = overlay.textOf(file);
        if (unsaved != null) {
            return new Contents(unsaved, "");
        }
        if (!isOnDisk(file)) {
            return new Contents(
                    null,
                    file instanceof ClusterPath
                            ? "only data can be on a cluster"
                            : "it is not among the files that were sent with the graph");
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            return new Contents(null, "it is not an ordinary file");
        }
        try {
            return new Contents(TextFiles.read(file), "");
        } catch (IOException failure) {
            return new Contents(null, TextFiles.reason(failure));
        }
    }
}
