package headwater.spark.stage;

import headwater.runtime.phase.Frames;
import java.util.zip.CRC32C;

/** Sums up the records of one link in order, however they were cut into frames. */
final class Digest {
    private final CRC32C checksum = new CRC32C();
    private long bytes;

    void add(byte[] frame) {
        checksum.update(frame, Frames.HEADER, frame.length - Frames.HEADER);
        bytes += frame.length - Frames.HEADER;
    }

    long value() {
        return bytes << Integer.SIZE | checksum.getValue();
    }
}
