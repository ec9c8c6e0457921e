package headwater.components.streams;

import headwater.components.reading.LineRejector;
import headwater.components.reading.Lines;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.codec.RecordLayout;
import headwater.dml.codec.RecordWalker;
import headwater.dml.codec.Slot;
import headwater.dml.value.DmlException;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import org.jspecify.annotations.Nullable;

/** Finds the records of the {@code out} port's format in bytes that come in any pieces, and changes none of them. */
public final class RecordCutter {
    private final RecordLayout layout;
    private final RecordWalker walker;
    private final Output out;

    /** For each slot its size, or the complement of its delimiter of one byte; null if some slot has neither. */
    private final int @Nullable [] plainSlots;

    /** The bytes in hand, with the boundaries of the record that was last found in them. */
    private final RecordBuffer window;

    private int enough;
    private long records;

    public RecordCutter(Plan plan, Context context) {
        layout = plan.layout("out");
        walker = layout.newWalker();
        out = context.output("out");
        plainSlots = plainSlots(layout);
        window = new RecordBuffer(layout.slots(), 0);
    }

    /** Where to append bytes, before calling {@link #cut}. */
    public ByteSink bytes() {
        return window;
    }

    /** Sends the records that are whole. */
    public void cut() {
        if (window.size >= enough) {
            cut(RecordWalker.Ending.MORE_FOLLOWS);
        }
    }

    /** Sends the last records, and fails the job if bytes are left over. */
    public void finish() {
        cut(RecordWalker.Ending.END);
    }

    private void cut(RecordWalker.Ending ending) {
        int start = 0;
        while (start < window.size) {
            int end = findEnd(start, ending);
            if (end == RecordWalker.NEED_MORE) {
                break;
            }
            if (end == start) {
                throw failure(start, "the format takes no bytes here, so the data would never end");
            }
            window.bounds[0] = start;
            out.copy(window, 0);
            records++;
            start = end;
        }
        if (window.size - start > Lines.LONGEST) {
            throw failure(start, "it " + Lines.TOO_LONG);
        }
        window.size -= start;
        System.arraycopy(window.data, start, window.data, 0, window.size);
        // A record that was cut short is walked again from its start, so what is in hand must double first.
        enough = Math.min(2 * window.size, Lines.LONGEST + 1);
    }

    private int findEnd(int start, RecordWalker.Ending ending) {
        int end = plainSlots == null ? RecordWalker.NEED_MORE : findPlainEnd(plainSlots, start);
        try {
            return end != RecordWalker.NEED_MORE
                    ? end
                    : walker.walk(window.data, start, window.size, ending, window.bounds, 1);
        } catch (DmlException malformed) {
            throw failure(start, LineRejector.explain(malformed));
        }
    }

    private int findPlainEnd(int[] slots, int start) {
        int at = start;
        for (int slot = 0; slot < slots.length; slot++) {
            at = slots[slot] > 0
                    ? at + slots[slot]
                    : Words.indexOf(window.data, at, window.size, (byte) ~slots[slot]) + 1;
            if (at <= 0 || at > window.size) {
                return RecordWalker.NEED_MORE;
            }
            window.bounds[slot + 1] = at;
        }
        return at;
    }

    private static int @Nullable [] plainSlots(RecordLayout layout) {
        int[] slots = new int[layout.slots()];
        for (int index = 0; index < slots.length; index++) {
            Slot slot = layout.slot(index);
            if (slot.framing() == Slot.Framing.FIXED && slot.size() > 0) {
                slots[index] = slot.size();
            } else if (slot.framing() == Slot.Framing.DELIMITED && slot.delimiter().length == 1) {
                slots[index] = ~(slot.delimiter()[0] & 0xFF);
            } else {
                return null;
            }
        }
        return slots;
    }

    private JobFailure failure(int start, String reason) {
        return new JobFailure("record " + (records + 1) + " of out: " + reason + "\n  "
                + LineRejector.show(window.data, start, window.size));
    }
}
