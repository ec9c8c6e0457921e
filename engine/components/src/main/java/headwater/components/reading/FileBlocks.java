package headwater.components.reading;

import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.failure.JobFailure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/**
 * A file of lines, cut into blocks that can be read in any order. A block has the lines that start in its stretch of the
 * file, so its boundaries depend on nothing but the file.
 */
final class FileBlocks {
    private static final int OVERHANG = 1024;
    private static final int LARGEST_READ = 1 << 20;

    private final String name;
    private final FileChannel file;
    private final long start;
    private final long end;
    private final int blockBytes;

    /** @param start where the first line starts */
    FileBlocks(String name, FileChannel file, long start, long end, int blockBytes) {
        this.name = name;
        this.file = file;
        this.start = start;
        this.end = end;
        this.blockBytes = blockBytes;
    }

    int count() {
        return Math.toIntExact((end - start + blockBytes - 1) / blockBytes);
    }

    /** Reads a block into an empty buffer, and sets {@code bounds[0]} to where its first line starts. */
    void read(int block, RecordBuffer buffer) {
        long stretchEnd = Math.min(end, start + (block + 1L) * blockBytes);
        // One byte early, to see whether a line starts at the stretch's very beginning.
        long origin = block == 0 ? start : start + (long) block * blockBytes - 1;
        int stretch = (int) (stretchEnd - origin);
        readMore(buffer, origin, stretch + OVERHANG);
        int first = block == 0 ? 0 : Lines.end(buffer.data, 0, stretch - 1);
        if (first < 0) {
            buffer.size = 0;
            return;
        }
        buffer.bounds[0] = first;
        int last = Lines.end(buffer.data, stretch - 1, buffer.size);
        while (last < 0 && origin + buffer.size < end) {
            int searched = buffer.size;
            if (searched - stretch > Lines.LONGEST) {
                throw new JobFailure(name + ": the line at byte " + stretchEnd + " " + Lines.TOO_LONG);
            }
            readMore(buffer, origin, Math.min(LARGEST_READ, searched));
            last = Lines.end(buffer.data, searched, buffer.size);
        }
        if (last < 0) {
            Lines.endLast(buffer, first);
        } else {
            buffer.size = last;
        }
    }

    /** Reads just the block's stretch, for records of one size that divides the block's. */
    void readStretch(int block, RecordBuffer buffer) {
        readMore(buffer, start + (long) block * blockBytes, blockBytes);
    }

    private void readMore(RecordBuffer buffer, long origin, int wanted) {
        int length = (int) Math.min(wanted, end - origin - buffer.size);
        ByteBuffer target = ByteBuffer.wrap(buffer.reserve(length), buffer.size, length);
        try {
            while (target.hasRemaining()) {
                if (file.read(target, origin + target.position()) < 0) {
                    throw new IOException("it shrank while it was being read");
                }
            }
        } catch (IOException problem) {
            throw JobFailure.cannot("read " + name, problem);
        }
        buffer.size += length;
    }
}
