package headwater.components.reading;

import headwater.dml.bytes.ByteSink;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** An input file, gzip file, pipe or device, read from start to end. Bytes can be looked at before they are taken. */
public final class OpenFile implements Closeable {
    private static final int LARGEST_READ = 1 << 20;
    private static final int GZIP_BUFFER = 1 << 16;

    private final String name;
    private final boolean regular;
    private final boolean compressed;
    private final @Nullable FileChannel channel;
    private final long size;
    private final double weight;
    private final ByteSink ahead = new ByteSink(0);
    private InputStream stream;
    private int aheadFrom;
    private long taken;
    private long reported;

    /** @param weight the file's share of all that the component reads */
    OpenFile(Path path, String name, double weight, Context context) throws IOException {
        this.name = name;
        this.weight = weight;
        if (Files.isDirectory(path)) {
            throw new IOException("it is a folder");
        }
        regular = Files.isRegularFile(path);
        FileChannel opened =
                regular ? FileChannel.open(path) : context.waitFor("a writer to " + name, () -> FileChannel.open(path));
        channel = opened;
        try {
            size = regular ? opened.size() : 0;
            compressed = path.toString().endsWith(".gz") && (size > 0 || !regular);
            InputStream raw = Channels.newInputStream(opened);
            stream = compressed ? outside(context, () -> new GZIPInputStream(raw, GZIP_BUFFER)) : raw;
        } catch (IOException problem) {
            opened.close();
            throw problem;
        }
    }

    /** Bytes that come from no file that could be split. */
    OpenFile(InputStream stream, String name) {
        this.stream = stream;
        this.name = name;
        channel = null;
        regular = false;
        compressed = false;
        size = 0;
        weight = 0;
    }

    public String name() {
        return name;
    }

    /** Whether what is left can be read as {@link #blocks}. Files that the system makes up have no size. */
    boolean canSplit() {
        return size > 0 && !compressed && !(stream instanceof Utf8Stream);
    }

    /** Gives what has not been taken yet, which is in that character set, as UTF-8. */
    void decodeFrom(Charset charset) {
        InputStream seen = new ByteArrayInputStream(Arrays.copyOfRange(ahead.data, aheadFrom, ahead.size));
        stream = new Utf8Stream(new SequenceInputStream(seen, stream), charset);
        ahead.size = aheadFrom;
    }

    FileBlocks blocks(int blockBytes) {
        return new FileBlocks(name, Objects.requireNonNull(channel), taken, size, blockBytes);
    }

    /** The bytes read ahead, from {@link #aheadFrom}. */
    public ByteSink ahead() {
        return ahead;
    }

    public int aheadFrom() {
        return aheadFrom;
    }

    /** Reads more bytes ahead, or returns false at the end. */
    public boolean lookFurther(Context context, int wanted) {
        ahead.size -= aheadFrom;
        System.arraycopy(ahead.data, aheadFrom, ahead.data, 0, ahead.size);
        aheadFrom = 0;
        return read(context, ahead, wanted);
    }

    /** Takes bytes that were read ahead. */
    public void skip(int bytes) {
        aheadFrom += bytes;
        taken += bytes;
    }

    /** Takes about that many bytes, or those that a pipe has ready. Returns false at the end. */
    boolean readMore(Context context, ByteSink target, int wanted) {
        if (aheadFrom == ahead.size) {
            return read(context, target, wanted);
        }
        int length = Math.min(wanted, ahead.size - aheadFrom);
        target.put(ahead.data, aheadFrom, length);
        skip(length);
        return true;
    }

    /** The share of the component's input that has not been reported as read. */
    double unreported() {
        return size == 0 ? weight : weight * (double) (size - reported) / (double) size;
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            stream.close();
        }
    }

    private boolean read(Context context, ByteSink target, int wanted) {
        int length = Math.min(wanted, LARGEST_READ);
        byte[] data = target.reserve(length);
        try {
            int read = regular
                    ? stream.readNBytes(data, target.size, length)
                    : outside(context, () -> stream.read(data, target.size, length));
            target.size += Math.max(0, read);
            // A decoding stream closes the channel when it reaches its end.
            if (size > 0 && channel != null && channel.isOpen()) {
                context.addFraction(weight * (double) (channel.position() - reported) / (double) size);
                reported = channel.position();
            }
            return read > 0;
        } catch (IOException problem) {
            throw JobFailure.cannot("read " + name, problem);
        }
    }

    private <T> T outside(Context context, Context.Blocking<T> call) throws IOException {
        return regular ? call.call() : context.waitFor("data from " + name, call);
    }
}
