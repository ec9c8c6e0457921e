package headwater.dml.bytes;

import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A quick way to those bytes of a large file that are in the system's cache: one copy from a mapping, where a read makes
 * two and a system call. It is for threads that go through the file roughly in order, and maps a window at a time.
 */
public final class MappedFile implements AutoCloseable {
    private static final int WINDOW_BYTES = 16 << 20;

    private final FileChannel file;
    private final long size;
    private final int windowBytes;
    private final long marker = ThreadLocalRandom.current().nextLong();

    /** Guarded by this, as are the windows' counts. Null if its part of the file is not in the cache. */
    private @Nullable Window latest;

    private long latestNumber = -1;

    /** Touching a mapping that has been given up would crash the process, so its last user gives it up. */
    private static final class Window {
        final MappedByteBuffer bytes;
        int users = 1;

        Window(MappedByteBuffer bytes) {
            this.bytes = bytes;
        }
    }

    public MappedFile(FileChannel file, long size) {
        this(file, size, WINDOW_BYTES);
    }

    MappedFile(FileChannel file, long size, int windowBytes) {
        this.file = file;
        this.size = size;
        this.windowBytes = windowBytes;
    }

    /** Returns false, and may have spoilt that part of the target, if the caller must read the bytes in the usual way. */
    public boolean copy(long position, byte[] target, int at, int length) throws IOException {
        int offset = (int) (position % windowBytes);
        if (size < windowBytes || length < Long.BYTES || position + length > size || length > windowBytes - offset) {
            return false;
        }
        Window window = use(position / windowBytes);
        if (window == null) {
            return false;
        }
        int last = at + length - Long.BYTES;
        Words.put(target, last, marker);
        try {
            window.bytes.get(offset, target, at, length);
            // A page that cannot be read ends the copy early, and Java says so only later; a cut page reads as zeros.
            return Words.get(target, last) != marker && file.size() >= position + length;
        } catch (InternalError unreadable) {
            return false;
        } finally {
            release(window);
        }
    }

    /** It leaves the channel open. */
    @Override
    public synchronized void close() {
        leaveLatest(Long.MAX_VALUE);
    }

    private synchronized @Nullable Window use(long number) {
        if (number > latestNumber) {
            leaveLatest(number);
            latest = map(number * windowBytes);
        }
        if (latest == null || number < latestNumber) {
            return null;
        }
        latest.users++;
        return latest;
    }

    /** From a disk, reading is quicker, and reports its faults properly. */
    private @Nullable Window map(long start) {
        try {
            Window window =
                    new Window(file.map(FileChannel.MapMode.READ_ONLY, start, Math.min(windowBytes, size - start)));
            // Its last byte stands for all, since asking about every page costs a fifth of the copying.
            if (window.bytes.slice(window.bytes.capacity() - 1, 1).isLoaded()) {
                return window;
            }
            release(window);
            return null;
        } catch (IOException | UnsupportedOperationException unmappable) {
            // Some file systems cannot, and whatever else is wrong the caller's read will meet too.
            return null;
        }
    }

    private void leaveLatest(long nextNumber) {
        if (latest != null) {
            release(latest);
        }
        latest = null;
        latestNumber = nextNumber;
    }

    private synchronized void release(Window window) {
        if (--window.users == 0) {
            Memory.unmap(window.bytes);
        }
    }
}
