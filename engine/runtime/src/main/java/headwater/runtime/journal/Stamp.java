package headwater.runtime.journal;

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
