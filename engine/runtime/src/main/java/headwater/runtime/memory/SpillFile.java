package headwater.runtime.memory;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import headwater.runtime.failure.JobFailure;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;

/** A temporary file that the system deletes even if the job is killed. One thread appends; any may read. */
public final class SpillFile {
    /** Larger transfers would make the JDK keep a native buffer of that size for the thread. */
    private static final int LARGEST_TRANSFER = 1 << 20;

    private static final String PREFIX = ".spill.gde-";

    private final Path folder;
    private final FileChannel channel;
    private final AtomicLong spilledBytes;
    private long size;

    SpillFile(Path folder, AtomicLong spilledBytes) {
        this.folder = folder;
        this.spilledBytes = spilledBytes;
        try {
            Files.createDirectories(folder);
            String name = PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong());
            channel = FileChannel.open(folder.resolve(name), CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException problem) {
            throw failure(problem);
        }
    }

    /** Removes the files of jobs that were killed in the instant before they could unlink them. A live job would not miss one. */
    public static void sweep(Path folder) throws IOException {
        if (Files.isDirectory(folder) && Files.isWritable(folder)) {
            try (DirectoryStream<Path> strays = Files.newDirectoryStream(folder, PREFIX + "*")) {
                for (Path stray : strays) {
                    Files.deleteIfExists(stray);
                }
            }
        }
    }

    public long size() {
        return size;
    }

    public void append(byte[] data, int from, int length) {
        try {
            for (int done = 0; done < length; ) {
                int part = Math.min(LARGEST_TRANSFER, length - done);
                done += channel.write(ByteBuffer.wrap(data, from + done, part), size + done);
            }
        } catch (IOException problem) {
            throw failure(problem);
        }
        size += length;
        spilledBytes.addAndGet(length);
    }

    public void read(long position, byte[] target, int from, int length) {
        try {
            for (int done = 0; done < length; ) {
                int part = Math.min(LARGEST_TRANSFER, length - done);
                int read = channel.read(ByteBuffer.wrap(target, from + done, part), position + done);
                if (read < 0) {
                    throw new EOFException("it was cut short");
                }
                done += read;
            }
        } catch (IOException problem) {
            throw failure(problem);
        }
    }

    /** Starts again at the beginning, writing over what is there. */
    public void rewind() {
        size = 0;
    }

    public void close() {
        try {
            channel.close();
        } catch (IOException problem) {
            throw failure(problem);
        }
    }

    private JobFailure failure(IOException problem) {
        return JobFailure.cannot("use a spill file in " + folder, problem);
    }
}
