package headwater.dml.codec;

import static java.util.Objects.requireNonNull;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.value.RecordRegister;
import org.jspecify.annotations.Nullable;

/** Where a value's bytes go, and the ends of its slots. */
final class Output {
    final ByteSink sink;

    /** Inside a vector or a union there are no slots. */
    int depth;

    /** Inside a vector: the length of each delimited value and the count of each open vector, in reading order. */
    @Nullable
    ByteSink lengths;

    /** Whether those lengths are needed to read the vector back. */
    boolean isAmbiguous;

    private final @Nullable RecordBuffer buffer;
    private int nextEnd;

    /** For bare bytes. */
    Output(ByteSink sink) {
        this.sink = sink;
        buffer = null;
        depth = 1;
    }

    Output(RecordBuffer buffer, int firstEnd) {
        this.sink = buffer;
        this.buffer = buffer;
        nextEnd = firstEnd;
    }

    void endSlots(int count) {
        if (depth == 0 && buffer != null) {
            for (int slot = 0; slot < count; slot++) {
                buffer.bounds[nextEnd++] = buffer.size;
            }
        }
    }

    void copySlots(RecordRegister view, int count) {
        view.copySlots(0, count, requireNonNull(buffer), nextEnd);
        nextEnd += count;
    }

    void noteLength(int length) {
        if (lengths != null) {
            for (int shift = 24; shift >= 0; shift -= Byte.SIZE) {
                lengths.put((byte) (length >> shift));
            }
        }
    }
}
