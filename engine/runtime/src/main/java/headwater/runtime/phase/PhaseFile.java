package headwater.runtime.phase;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.READ;
import static java.util.Objects.requireNonNull;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.journal.Change;
import headwater.runtime.journal.Disk;
import headwater.runtime.journal.Transaction;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Script;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The records of one link across a phase break. After a mark, the file is {@link Frames}, and one
 * of no bytes ends it.
 */
public final class PhaseFile {
    private static final byte[] MARK = "Headwater flow 1\n".getBytes(UTF_8);

    private static final int LARGEST_TRANSFER = 1 << 20;

    private final Path path;
    private final Frames frames;
    private final Consumer<Closeable> closeAtEnd;
    private long position;

    /** Is called before the file is made. */
    public interface Preparation {
        void prepare() throws IOException;
    }

    public PhaseFile(Path path, Frames frames, Consumer<Closeable> closeAtEnd) {
        this.path = path;
        this.frames = frames;
        this.closeAtEnd = closeAtEnd;
    }

    /** Makes a file's folder, and journals the file. */
    public static void announce(Path path, Transaction transaction) throws IOException {
        Files.createDirectories(requireNonNull(path.getParent()).toAbsolutePath());
        transaction.record(new Change.Temporary(path));
    }

    /** Adds the steps that write it, and sync it if it {@code mustLast} for a checkpoint. */
    public void write(Script script, String port, Preparation preparation, Disk disk, boolean mustLast) {
        script.then(unused -> {
            FileChannel file = create(preparation, disk);
            script.eachBatch(port, context -> batch -> {
                PooledBuffer frame = frames.pack(batch);
                context.whenInOrder(() -> {
                    perform("write", () -> put(file, frame.data, frame.size, disk));
                    frame.release();
                });
            });
            script.then(context -> perform("write", () -> {
                put(file, new byte[Frames.HEADER], Frames.HEADER, disk);
                if (mustLast) {
                    disk.sync(file);
                    disk.syncFolder(requireNonNull(path.getParent()));
                }
                file.close();
            }));
        });
    }

    public void read(Script script, String port) {
        script.then(unused -> perform("read", () -> {
            FileChannel file = FileChannel.open(path, READ);
            closeAtEnd.accept(file);
            ByteSink mark = new ByteSink(0);
            take(file, mark, MARK.length);
            if (!Arrays.equals(mark.data, 0, mark.size, MARK, 0, MARK.length)) {
                throw damaged();
            }
            script.<PooledBuffer>eachPiece(
                    cutter -> () -> nextFrame(file), worker -> frame -> send(frame, worker.output(port)));
            script.then(context -> perform("read", file::close));
        }));
    }

    private FileChannel create(Preparation preparation, Disk disk) {
        try {
            preparation.prepare();
            FileChannel file = disk.create(path, PosixFilePermissions.fromString("rw-------"));
            closeAtEnd.accept(file);
            put(file, MARK, MARK.length, disk);
            return file;
        } catch (IOException problem) {
            throw JobFailure.cannot("write the work file " + path, problem);
        }
    }

    private void put(FileChannel file, byte[] bytes, int length, Disk disk) throws IOException {
        for (int done = 0; done < length; done += LARGEST_TRANSFER) {
            disk.write(file, ByteBuffer.wrap(bytes, done, Math.min(LARGEST_TRANSFER, length - done)), position + done);
        }
        position += length;
    }

    private @Nullable PooledBuffer nextFrame(FileChannel file) {
        PooledBuffer frame = frames.newFrame();
        perform("read", () -> {
            take(file, frame, Frames.HEADER);
            take(file, frame, Words.getInt(frame.data, 0));
        });
        if (frame.size == Frames.HEADER) {
            frame.release();
            return null;
        }
        return frame;
    }

    private void take(FileChannel file, ByteSink into, int length) throws IOException {
        if (length < 0 || length > file.size() - position) {
            throw damaged();
        }
        byte[] data = into.reserve(length);
        for (int end = into.size + length; into.size < end; ) {
            int read =
                    file.read(ByteBuffer.wrap(data, into.size, Math.min(LARGEST_TRANSFER, end - into.size)), position);
            if (read < 0) {
                throw damaged();
            }
            into.size += read;
            position += read;
        }
    }

    private void send(PooledBuffer frame, Output out) {
        if (!frames.unpack(frame.data, frame.size, out)) {
            throw damaged();
        }
        frame.release();
    }

    private JobFailure damaged() {
        return new JobFailure("the work file " + path + " is damaged; --restart begins the job again");
    }

    private interface Access {
        void run() throws IOException;
    }

    private void perform(String verb, Access access) {
        try {
            access.run();
        } catch (IOException problem) {
            throw JobFailure.cannot(verb + " the work file " + path, problem);
        }
    }
}
