package headwater.runtime.phase;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.READ;
import static java.util.Objects.requireNonNull;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.journal.Change;
import headwater.runtime.journal.Disk;
import headwater.runtime.journal.Transaction;
import headwater.runtime.memory.RowCodec;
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
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * The records of one link across a phase break. After a mark, the file is frames: a length, a CRC-32C, and that many
 * bytes of rows. A frame of no bytes ends it.
 */
public final class PhaseFile {
    private static final byte[] MARK = "Headwater flow 1\n".getBytes(UTF_8);
    private static final int FRAME_HEADER = 2 * Integer.BYTES;
    private static final int LARGEST_TRANSFER = 1 << 20;

    private final Path path;
    private final RowCodec codec;
    private final BatchPool pool;
    private final Consumer<Closeable> closeAtEnd;
    private long position;

    public PhaseFile(Path path, int slots, BatchPool pool, Consumer<Closeable> closeAtEnd) {
        this.path = path;
        this.pool = pool;
        this.closeAtEnd = closeAtEnd;
        codec = RowCodec.whole(slots);
    }

    /** Adds the steps that write it, and sync it if it {@code mustLast} for a checkpoint. */
    public void write(Script script, String port, Transaction transaction, boolean mustLast) {
        script.then(unused -> {
            FileChannel file = create(transaction);
            Disk disk = transaction.disk;
            script.eachBatch(port, context -> batch -> {
                PooledBuffer frame = pool.take(1);
                frame.reserve(FRAME_HEADER);
                frame.size = FRAME_HEADER;
                for (int at = 0; at < batch.count(); at++) {
                    codec.pack(batch.records(), batch.record(at), frame);
                }
                Words.putInt(frame.data, 0, frame.size - FRAME_HEADER);
                Words.putInt(frame.data, Integer.BYTES, checksum(frame));
                context.whenInOrder(() -> {
                    perform("write", () -> put(file, frame.data, frame.size, disk));
                    frame.release();
                });
            });
            script.then(context -> perform("write", () -> {
                put(file, new byte[FRAME_HEADER], FRAME_HEADER, disk);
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

    private FileChannel create(Transaction transaction) {
        try {
            Files.createDirectories(requireNonNull(path.getParent()).toAbsolutePath());
            transaction.record(new Change.Temporary(path));
            FileChannel file = transaction.disk.create(path, PosixFilePermissions.fromString("rw-------"));
            closeAtEnd.accept(file);
            put(file, MARK, MARK.length, transaction.disk);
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
        PooledBuffer frame = pool.take(1);
        perform("read", () -> {
            take(file, frame, FRAME_HEADER);
            take(file, frame, Words.getInt(frame.data, 0));
        });
        if (frame.size == FRAME_HEADER) {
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
        if (checksum(frame) != Words.getInt(frame.data, Integer.BYTES)) {
            throw damaged();
        }
        for (int at = FRAME_HEADER; at < frame.size; out.added()) {
            at = codec.unpack(frame.data, at, out.buffer());
        }
        frame.release();
    }

    private static int checksum(ByteSink frame) {
        CRC32C checksum = new CRC32C();
        checksum.update(frame.data, FRAME_HEADER, frame.size - FRAME_HEADER);
        return (int) checksum.getValue();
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
