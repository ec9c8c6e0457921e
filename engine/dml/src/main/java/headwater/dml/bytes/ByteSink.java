package headwater.dml.bytes;

import java.util.Arrays;

/**
 * A growing byte array with its fields in the open, for inner loops. At least {@link #SLACK} bytes follow the content,
 * so a whole word can be read or written at any position in it.
 */
public class ByteSink {
    public static final int SLACK = 64;

    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 2 * SLACK;

    public byte[] data;
    public int size;

    public ByteSink(int capacity) {
        // Room for a key or a value from the start, as compiled code that has never seen a sink grow is thrown away
        // when one does.
        data = new byte[Math.max(capacity, SLACK) + SLACK];
    }

    /** Makes room for that many more bytes, and returns {@link #data}, which may be a new array. */
    public final byte[] reserve(int more) {
        if (more > data.length - SLACK - size) {
            grow(more);
        }
        return data;
    }

    public final void put(byte value) {
        reserve(1)[size++] = value;
    }

    public final void put(byte[] source, int from, int length) {
        System.arraycopy(source, from, reserve(length), size, length);
        size += length;
    }

    private void grow(int more) {
        long needed = (long) size + more;
        if (needed > Frugality.LARGEST_BUFFER) {
            Frugality.refuseIfAsked();
        }
        if (needed > LARGEST_ARRAY) {
            throw new OutOfMemoryError("a buffer cannot hold " + needed + " bytes");
        }
        data = Arrays.copyOf(data, (int) Math.min(LARGEST_ARRAY, Math.max(needed, 2L * size)) + SLACK);
    }
}
