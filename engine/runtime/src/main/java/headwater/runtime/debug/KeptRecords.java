package headwater.runtime.debug;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Type;
import headwater.graph.parameters.Masker;
import headwater.runtime.batch.Batch;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.tracking.Detail;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The records of a watcher or a preview, with the boundaries of their fields. After a heading that tells their format
 * come frames: a length, and that many bytes of rows.
 */
public final class KeptRecords {
    private KeptRecords() {}

    /**
     * Gives the records to the taker, a buffer at a time, until it returns false. The file may still be growing.
     *
     * @throws IOException with a message for the user, also if the records are of another format
     */
    public static void read(Path file, RecordLayout layout, Predicate<RecordBuffer> taker) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            read(in, layout, taker);
        }
    }

    /** All the records of a sample. */
    public static RecordBuffer read(Detail.Sample sample, RecordLayout layout) throws IOException {
        RecordBuffer all = new RecordBuffer(layout.slots(), 0);
        read(new ByteArrayInputStream(Base64.getDecoder().decode(sample.base64())), layout, records -> {
            for (int record = 0; record < records.count; record++) {
                all.add(records, record);
            }
            return true;
        });
        return all;
    }

    static byte[] heading(Type format) {
        return ("Headwater records 1 " + Integer.toHexString(format.toString().hashCode()) + "\n").getBytes(UTF_8);
    }

    /** Adds a frame of the batch's first records. */
    static void addFrame(Batch batch, int count, Masker masker, ByteSink out) {
        RowCodec codec = RowCodec.whole(batch.records().slots);
        RecordBuffer copy = new RecordBuffer(codec.slots(), 0);
        int start = out.size;
        out.reserve(Integer.BYTES);
        out.size += Integer.BYTES;
        for (int position = 0; position < count; position++) {
            if (masker.hasSecrets()) {
                copy.truncate(0);
                copy.add(batch.records(), batch.record(position));
                masker.blot(copy.data, 0, copy.size);
                codec.pack(copy, 0, out);
            } else {
                codec.pack(batch.records(), batch.record(position), out);
            }
        }
        Words.putInt(out.data, start, out.size - start - Integer.BYTES);
    }

    private static void read(InputStream in, RecordLayout layout, Predicate<RecordBuffer> taker) throws IOException {
        byte[] heading = heading(layout.type());
        if (!Arrays.equals(heading, in.readNBytes(heading.length))) {
            throw new IOException("the flow's format has changed since these records were kept");
        }
        RowCodec codec = RowCodec.whole(layout.slots());
        RecordBuffer records = new RecordBuffer(layout.slots(), 0);
        for (byte[] rows = nextFrame(in); rows != null; rows = taker.test(records) ? nextFrame(in) : null) {
            records.truncate(0);
            for (int at = 0; at < rows.length; ) {
                at = codec.unpack(rows, at, records);
            }
        }
    }

    private static byte @Nullable [] nextFrame(InputStream in) throws IOException {
        byte[] header = in.readNBytes(Integer.BYTES);
        int length = header.length < Integer.BYTES ? -1 : Words.getInt(header, 0);
        byte[] rows = in.readNBytes(Math.max(0, length));
        return rows.length == length ? rows : null;
    }
}
