package headwater.spark.hadoop;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.jspecify.annotations.Nullable;

/** A file that is there, to be read at any places by any threads; or a new one, to be written from start to end. */
final class HadoopChannel extends FileChannel {
    private final HadoopFiles files;
    private final Path path;
    private final @Nullable FSDataOutputStream out;
    private @Nullable FSDataInputStream in;
    private volatile long size;
    private long position;

    /** @param out null for a file that was there */
    HadoopChannel(HadoopFiles files, Path path, long size, @Nullable FSDataOutputStream out) {
        this.files = files;
        this.path = path;
        this.size = size;
        this.out = out;
    }

    @Override
    public int read(ByteBuffer target, long at) throws IOException {
        if (at >= size) {
            return -1;
        }
        int length = (int) Math.min(target.remaining(), size - at);
        files.perform(
                path,
                (system, file) -> input(system, file)
                        .readFully(at, target.array(), target.arrayOffset() + target.position(), length));
        target.position(target.position() + length);
        return length;
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        int length = read(target, position);
        position += Math.max(0, length);
        return length;
    }

    @Override
    public synchronized int write(ByteBuffer bytes, long at) throws IOException {
        if (out == null || at != size) {
            throw new IOException("a file on a cluster can only be written once, from start to end");
        }
        int length = bytes.remaining();
        files.perform(path, (system, file) -> out.write(bytes.array(), bytes.arrayOffset() + bytes.position(), length));
        bytes.position(bytes.limit());
        size = at + length;
        return length;
    }

    @Override
    public int write(ByteBuffer bytes) throws IOException {
        return write(bytes, size);
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public FileChannel position(long at) {
        position = at;
        return this;
    }

    @Override
    public long size() {
        return size;
    }

    /** A cluster's file system has a file's bytes safe once it is closed. */
    @Override
    public void force(boolean withAttributes) {}

    @Override
    protected synchronized void implCloseChannel() throws IOException {
        Closeable stream = out != null ? out : in;
        if (stream != null) {
            files.perform(path, (system, file) -> stream.close());
        }
    }

    private synchronized FSDataInputStream input(FileSystem system, org.apache.hadoop.fs.Path file) throws IOException {
        if (in == null) {
            in = system.open(file);
        }
        return in;
    }

    @Override
    public long read(ByteBuffer[] targets, int offset, int length) {
        throw new UnsupportedOperationException();
    }

    @Override
    public long write(ByteBuffer[] sources, int offset, int length) {
        throw new UnsupportedOperationException();
    }

    @Override
    public FileChannel truncate(long length) {
        throw new UnsupportedOperationException();
    }

    @Override
    public long transferTo(long at, long count, WritableByteChannel target) {
        throw new UnsupportedOperationException();
    }

    @Override
    public long transferFrom(ReadableByteChannel source, long at, long count) {
        throw new UnsupportedOperationException();
    }

    @Override
    public MappedByteBuffer map(MapMode mode, long at, long length) {
        throw new UnsupportedOperationException();
    }

    @Override
    public FileLock lock(long at, long length, boolean shared) {
        throw new UnsupportedOperationException();
    }

    @Override
    public FileLock tryLock(long at, long length, boolean shared) {
        throw new UnsupportedOperationException();
    }
}
