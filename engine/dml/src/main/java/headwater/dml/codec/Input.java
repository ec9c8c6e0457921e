package headwater.dml.codec;

import headwater.dml.value.DmlException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A position in bytes that are being parsed, and where the ends of their slots go. */
final class Input {
    /** Thrown when the bytes run out and more will follow. */
    @SuppressWarnings("StaticAssignmentOfThrowable") // A signal with no stack trace, which nothing changes.
    static final DmlException NEED_MORE = DmlException.abort("more bytes are needed");

    final byte[] data;
    final int limit;
    final RecordWalker.Ending ending;
    int at;

    /** Inside a vector or a union there are no slots. */
    int depth;

    /** The lengths that a writer recorded because delimiters would mislead. */
    @Nullable
    ByteBuffer lengths;

    private int @Nullable [] ends;
    private int nextEnd;

    Input(byte[] data, int from, int limit, RecordWalker.Ending ending) {
        this.data = data;
        this.at = from;
        this.limit = limit;
        this.ending = ending;
    }

    void storeEnds(int[] slotEnds, int first) {
        ends = slotEnds;
        nextEnd = first;
    }

    void endSlots(int count) {
        if (depth == 0 && ends != null) {
            for (int slot = 0; slot < count; slot++) {
                ends[nextEnd++] = at;
            }
        }
    }

    /** Moves past that many bytes, and returns where they start. */
    int take(int count) {
        if (count > Math.max(0, limit - at)) {
            throw ranOut("after " + Math.max(0, limit - at) + " of the field's " + count + " bytes");
        }
        int start = Math.min(at, limit);
        at += count;
        return start;
    }

    DmlException ranOut(String where) {
        return ending == RecordWalker.Ending.MORE_FOLLOWS ? NEED_MORE : new DmlException("the data ends " + where);
    }
}
