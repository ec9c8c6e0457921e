package headwater.runtime.journal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/** Locks files that their last holder may delete. */
public final class LockedFile {
    private LockedFile() {}

    /** Opens a file, making it if need be. */
    public interface Opener {
        FileChannel open() throws IOException;
    }

    /** Takes the lock, or returns false. */
    public interface Locker {
        boolean lock(FileChannel file) throws IOException;
    }

    /** The file that has the name now, locked until it is closed; null if the locker gave up. */
    public static @Nullable FileChannel open(Path path, Opener opener, Locker locker) throws IOException {
        while (true) {
            Object before = identity(path);
            FileChannel file = opener.open();
            boolean isKept = false;
            try {
                if (!locker.lock(file)) {
                    return null;
                }
                // Otherwise it is new, or the last holder deleted it while this one waited.
                isKept = before != null && before.equals(identity(path));
                if (isKept) {
                    return file;
                }
            } finally {
                if (!isKept) {
                    file.close();
                }
            }
        }
    }

    /** Waits for the whole file. */
    public static FileChannel await(Path path, Opener opener) throws IOException {
        return requireNonNull(open(path, opener, file -> file.lock().isValid()));
    }

    private static @Nullable Object identity(Path path) throws IOException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            return attributes.fileKey() == null ? attributes.creationTime() : attributes.fileKey();
        } catch (NoSuchFileException missing) {
            return null;
        }
    }
}
