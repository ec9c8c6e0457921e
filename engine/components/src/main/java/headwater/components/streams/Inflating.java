package headwater.components.streams;

import headwater.dml.bytes.ByteSink;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.memory.SpillFile;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.BooleanSupplier;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Uncompresses gzip. The library pulls its input where a flow pushes, so the compressed bytes go to disk first. */
public final class Inflating {
    private static final int BUFFER = 1 << 16;

    private Inflating() {}

    public static void write(Plan plan) {
        plan.script().then(unused -> {
            SpillFile compressed = plan.spillArea().newFile();
            ByteSink bytes = new ByteSink(0);
            plan.script().inOrder("in", context -> batch -> {
                bytes.size = 0;
                RecordBytes.appendUnchecked(batch, bytes);
                compressed.append(bytes.data, 0, bytes.size);
            });
            plan.script().repeat(context -> compressed.size() == 0 ? () -> false : reader(compressed, plan, context));
        });
    }

    private static BooleanSupplier reader(SpillFile compressed, Plan plan, Context context) {
        RecordCutter cutter = new RecordCutter(plan, context);
        int wanted = Math.max(1, plan.pool().batchBytes() / 2);
        try {
            Gzip gzip = new Gzip(compressed);
            plan.closeAtEnd(gzip);
            return () -> gzip.cutMore(cutter, wanted);
        } catch (ZipException header) {
            throw failure(new ZipException(
                    header.getMessage() + ". A file whose name ends in .gz is uncompressed as it is read"));
        } catch (IOException corrupt) {
            throw failure(corrupt);
        }
    }

    private static JobFailure failure(IOException corrupt) {
        String reason = corrupt instanceof EOFException ? "it is cut short" : corrupt.getMessage();
        return new JobFailure("the input is not sound gzip data: " + reason);
    }

    private static final class Gzip extends GZIPInputStream {
        private final SpillFile compressed;

        Gzip(SpillFile compressed) throws IOException {
            super(new SpillStream(compressed), BUFFER);
            this.compressed = compressed;
        }

        /** Returns false at the end. */
        boolean cutMore(RecordCutter cutter, int wanted) {
            ByteSink bytes = cutter.bytes();
            try {
                int read = readNBytes(bytes.reserve(wanted), bytes.size, wanted);
                bytes.size += read;
                if (read == wanted) {
                    cutter.cut();
                    return true;
                }
                requireNothingLeft();
            } catch (IOException corrupt) {
                throw failure(corrupt);
            }
            cutter.finish();
            return false;
        }

        /** The library stops quietly at a member whose header is damaged. The input must end in the last one's length. */
        private void requireNothingLeft() throws ZipException {
            byte[] end = new byte[Integer.BYTES];
            compressed.read(compressed.size() - end.length, end, 0, end.length);
            if (ByteBuffer.wrap(end).order(ByteOrder.LITTLE_ENDIAN).getInt() != (int) inf.getBytesWritten()) {
                throw new ZipException("other bytes follow its end");
            }
        }
    }

    private static final class SpillStream extends InputStream {
        private final SpillFile file;
        private long position;

        SpillStream(SpillFile file) {
            this.file = file;
        }

        @Override
        public int available() {
            return (int) Math.min(Integer.MAX_VALUE, file.size() - position);
        }

        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] target, int from, int wanted) {
            int length = Math.min(wanted, available());
            file.read(position, target, from, length);
            position += length;
            return length == 0 && wanted > 0 ? -1 : length;
        }
    }
}
