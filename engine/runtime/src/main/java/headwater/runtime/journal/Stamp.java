package headwater.runtime.journal;

import headwater.graph.cluster.ClusterPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.TimeUnit;

/** Tells whether a file has changed, by its size and time, which survive a rename and a move of its sandbox. */
public final class Stamp {
    public static final String MISSING = "missing";

    private Stamp() {}

    /** For a file that is to be known again after a rename, which in an object store is a copy with a new time. */
    public static String ofStaged(Path file) throws IOException {
        return file instanceof ClusterPath path && path.isInObjectStore() ? Long.toString(Files.size(file)) : of(file);
    }

    public static String of(Path file) throws IOException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            // The time of a pipe or a device says nothing about what it gives.
            return attributes.isOther()
                    ? "special"
                    : attributes.size() + " " + attributes.lastModifiedTime().to(TimeUnit.MICROSECONDS);
        } catch (NoSuchFileException missing) {
            return MISSING;
        }
    }
}
