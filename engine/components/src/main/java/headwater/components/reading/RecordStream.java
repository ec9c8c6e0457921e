package headwater.components.reading;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.codec.RecordWalker;
import headwater.dml.value.DmlException;
import headwater.runtime.failure.Cause;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Reads a file in which only one record can show where the next begins, and so on one core. */
final class RecordStream implements BooleanSupplier {
    private final OpenFile file;
    private final Context context;
    private final Output out;
    private final RecordWalker walker;
    private final @Nullable LineFormat lines;
    private final int blockBytes;
    /** The bytes in hand, with the boundaries of the one record that was last found in them. */
    private final RecordBuffer window;

    private final long recordsBefore;
    private int start;
    private boolean ended;

    /** @param lines the format, if its records end in line ends and may hold others */
    RecordStream(OpenFile file, Context context, RecordLayout layout, @Nullable LineFormat lines, int blockBytes) {
        this.file = file;
        this.context = context;
        this.lines = lines;
        this.blockBytes = blockBytes;
        out = context.output("read");
        walker = layout.newWalker();
        window = new RecordBuffer(layout.slots(), 0);
        recordsBefore = context.position();
    }

    @Override
    public boolean getAsBoolean() {
        refill();
        int count = 0;
        while (skipEmptyLines() < window.size && takeRecord(count + 1)) {
            count++;
        }
        if (window.size - start > Lines.LONGEST) {
            throw failure(count + 1, "it " + Lines.TOO_LONG);
        }
        context.advance(count);
        return !ended;
    }

    private void refill() {
        window.size -= start;
        System.arraycopy(window.data, start, window.data, 0, window.size);
        start = 0;
        // A record that was cut short is walked again from its start, so the window must double, not creep.
        int wanted = window.size < blockBytes ? window.size + 1 : 2 * window.size;
        while (!ended && window.size < wanted) {
            ended = !file.readMore(context, window, blockBytes);
        }
        if (ended && lines != null && window.size > 0 && window.data[window.size - 1] != '\n') {
            window.put(lines.lineEnd, 0, lines.lineEnd.length);
        }
    }

    private int skipEmptyLines() {
        while (lines != null && !lines.emptyLineIsRecord && start < window.size) {
            int feed = window.data[start] == '\r' ? start + 1 : start;
            if (feed == window.size || window.data[feed] != '\n') {
                break;
            }
            start = feed + 1;
        }
        return start;
    }

    private boolean takeRecord(int number) {
        RecordWalker.Ending ending = ended ? RecordWalker.Ending.END : RecordWalker.Ending.MORE_FOLLOWS;
        int end;
        try {
            end = walker.walk(window.data, start, window.size, ending, window.bounds, 1);
        } catch (DmlException error) {
            throw failure(number, LineRejector.explain(error));
        }
        if (end == RecordWalker.NEED_MORE || (lines != null && end == window.size && window.data[end - 1] == '\r')) {
            return false;
        }
        if (end == start) {
            throw failure(number, "the format takes no bytes here, so the file would never end");
        }
        window.bounds[0] = start;
        int next = lines == null ? end : evenLineEnd(lines, end, number);
        out.copy(window, 0);
        start = next;
        return true;
    }

    /** Turns the record's CRLF into the LF that its format has, and returns where the next record starts. */
    private int evenLineEnd(LineFormat format, int end, int number) {
        byte[] data = window.data;
        int last = window.slots;
        if (data[end - 1] == '\r' && data[end] == '\n') {
            data[end - 1] = '\n';
            return end + 1;
        }
        if (data[end - 1] != '\n') {
            throw failure(number, "the line goes on after its last field");
        }
        if (format.lineEnd.length == 1 && end - window.bounds[last - 1] > 1 && data[end - 2] == '\r') {
            data[end - 2] = '\n';
            window.bounds[last]--;
        }
        return end;
    }

    private JobFailure failure(int number, String reason) {
        String contents = FilePlace.show(window.data, start, window.size);
        return new JobFailure(
                Cause.abort(reason), List.of(new FilePlace(file.name(), "record", recordsBefore, number, contents)));
    }
}
