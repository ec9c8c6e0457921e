package headwater.components.writing;

import headwater.dml.bytes.ByteSink;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/**
 * Makes one gzip member. Stretches of one size are deflated apart and joined, so any core can take one, and the bytes
 * depend on neither the cores nor the batches.
 */
public final class Deflating {
    private static final int STRETCH = 256 << 10;
    private static final byte[] HEADER = {0x1F, (byte) 0x8B, Deflater.DEFLATED, 0, 0, 0, 0, 0, 0, (byte) 0xFF};

    private final int level;
    private final CRC32 crc = new CRC32();
    private final List<Stretch> full = new ArrayList<>();
    private Stretch filling = new Stretch(true);
    private long length;

    public Deflating(int level) {
        this.level = level;
    }

    /** Bytes that wait to be deflated. */
    public final class Stretch {
        private final ByteSink bytes = new ByteSink(0);
        private final boolean isFirst;

        private Stretch(boolean isFirst) {
            this.isFirst = isFirst;
        }

        /** Any thread may call it. */
        public ByteSink deflate() {
            return deflate(false);
        }

        private ByteSink deflate(boolean isLast) {
            ByteSink out = new ByteSink(0);
            out.put(HEADER, 0, isFirst ? HEADER.length : 0);
            Deflater deflater = new Deflater(level, true);
            try {
                deflater.setInput(bytes.data, 0, bytes.size);
                if (isLast) {
                    deflater.finish();
                }
                int room = STRETCH / 2;
                int made;
                do {
                    made = deflater.deflate(out.reserve(room), out.size, room, Deflater.SYNC_FLUSH);
                    out.size += made;
                } while (isLast ? !deflater.finished() : made == room);
                return out;
            } finally {
                deflater.end();
            }
        }
    }

    public void add(byte[] data, int from, int to) {
        crc.update(data, from, to - from);
        length += to - from;
        for (int at = from; at < to; ) {
            if (filling.bytes.size == STRETCH) {
                full.add(filling);
                filling = new Stretch(false);
            }
            int taken = Math.min(to - at, STRETCH - filling.bytes.size);
            filling.bytes.put(data, at, taken);
            at += taken;
        }
    }

    /** Those that have filled since the last call, in order; null if there is none. */
    public @Nullable List<Stretch> takeFull() {
        List<Stretch> taken = full.isEmpty() ? null : List.copyOf(full);
        full.clear();
        return taken;
    }

    /** What follows the last of the full stretches. */
    public ByteSink finish() {
        ByteSink out = filling.deflate(true);
        ByteBuffer trailer = ByteBuffer.allocate(2 * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        out.put(trailer.putInt((int) crc.getValue()).putInt((int) length).array(), 0, trailer.capacity());
        return out;
    }
}
