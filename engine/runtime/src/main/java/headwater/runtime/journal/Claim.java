package headwater.runtime.journal;

import static java.nio.file.StandardOpenOption.READ;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The sole right to something, held as a lock on an empty file until it is closed or the process dies. The file's first
 * byte is the right, and the second says that the holder means to keep it. So a process can look, or borrow the right
 * for a moment, without turning away one that wants it.
 */
public final class Claim implements Closeable {
    /** Closing any channel of a file drops all of the process's locks on it, so one that is held is never opened. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private static final int RIGHT = 0;
    private static final int KEPT = 1;
    private static final long RETRY_NANOS = 10_000_000;

    private final Path path;
    private final FileChannel file;
    private final Disk disk;

    private Claim(Path path, FileChannel file, Disk disk) {
        this.path = path;
        this.file = file;
        this.disk = disk;
    }

    /** Null if another keeps it. */
    public static @Nullable Claim take(Path path, Disk disk) throws IOException {
        return open(path, disk, file -> {
            while (file.tryLock(RIGHT, 1, false) == null) {
                if (isKept(file)) {
                    return false;
                }
                LockSupport.parkNanos(RETRY_NANOS);
            }
            return file.lock(KEPT, 1, false).isValid();
        });
    }

    /** For a moment's work. Null if another has it. */
    public static @Nullable Claim borrow(Path path, Disk disk) throws IOException {
        return open(path, disk, file -> file.tryLock(RIGHT, 1, false) != null);
    }

    public static boolean isKept(Path path) throws IOException {
        if (HELD.contains(path)) {
            return true;
        }
        try (FileChannel file = FileChannel.open(path, READ)) {
            return isKept(file);
        } catch (NoSuchFileException nobody) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        try (file) {
            disk.delete(path);
        } finally {
            HELD.remove(path);
        }
    }

    private static boolean isKept(FileChannel file) throws IOException {
        try (FileLock look = file.tryLock(KEPT, 1, true)) {
            return look == null;
        }
    }

    private static @Nullable Claim open(Path path, Disk disk, LockedFile.Locker locker) throws IOException {
        if (!HELD.add(path)) {
            return null;
        }
        FileChannel file = null;
        try {
            file = LockedFile.open(path, () -> disk.create(path), locker);
            return file == null ? null : new Claim(path, file, disk);
        } finally {
            if (file == null) {
                HELD.remove(path);
            }
        }
    }
}
