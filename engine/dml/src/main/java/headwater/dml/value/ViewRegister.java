package headwater.dml.value;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.type.Literals;
import org.jspecify.annotations.Nullable;

/** A register whose value is, or was read from, the bytes {@code data[from, to)}: another's, or its own scratch. */
public abstract sealed class ViewRegister extends Register permits TextRegister, LazyRegister {
    private static final byte[] EMPTY = new byte[0];

    public byte[] data = EMPTY;
    public int from;
    public int to;

    private @Nullable ByteSink scratch;

    public final int length() {
        return to - from;
    }

    /** Takes the bytes as its text, without copying them. */
    public abstract void view(byte[] bytes, int start, int end);

    final void point(byte[] bytes, int start, int end) {
        if (data != bytes) {
            // Storing a reference costs a write barrier, and records mostly come from the same batch.
            data = bytes;
        }
        from = start;
        to = end;
        isNull = false;
    }

    /** The register's own buffer, emptied, to build its text in. */
    public final ByteSink begin() {
        ByteSink sink = scratch;
        if (sink == null) {
            sink = new ByteSink(0);
            scratch = sink;
        }
        sink.size = 0;
        return sink;
    }

    /** Views what was built since {@link #begin}. */
    public final void finish(ByteSink built) {
        if (built.size > Extent.LARGEST) {
            throw Errors.tooLong();
        }
        view(built.data, 0, built.size);
    }

    /** Copies the bytes, which may be its own. */
    public final void copyText(byte[] bytes, int start, int end) {
        ByteSink sink = begin();
        Bytes.append(sink, bytes, start, end - start);
        finish(sink);
    }

    public final void appendText(ByteSink out) {
        Bytes.append(out, data, from, to - from);
    }

    /** The text in quotes for a message, cut short if it is long. */
    final String quoted(Encoding encoding) {
        int shown = Math.min(length(), 200);
        return Literals.quote(Literals.decode(data, from, from + shown, encoding)) + (shown < length() ? "..." : "");
    }
}
