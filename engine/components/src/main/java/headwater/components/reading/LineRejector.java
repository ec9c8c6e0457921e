package headwater.components.reading;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.value.DmlException;
import headwater.runtime.failure.Cause;
import headwater.runtime.failure.Culprit;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One worker's way of rejecting lines of a file. */
public final class LineRejector {
    private final Context context;
    private final Output rejects;
    private final String file;
    private final long linesBefore;

    /** Line numbers count from the component's position less {@code linesBefore}. */
    public LineRejector(Context context, String file, long linesBefore) {
        this.context = context;
        this.file = file;
        this.linesBefore = linesBefore;
        rejects = context.output("reject");
    }

    /** The error's reason, after its field if it has one. */
    public static String explain(DmlException error) {
        return (error.rule() == null ? "" : "field " + error.rule() + ": ") + error.reason();
    }

    /** Text in quotes for a message, cut short if it is long. */
    public static String show(byte[] data, int from, int to) {
        return FilePlace.show(data, from, to);
    }

    /** Rejects text without its line end, which starts on that line of the block in hand, counting from 1. */
    public void reject(byte[] data, int from, int to, int line, String objection) {
        ByteSink sent = null;
        if (rejects.isConnected()) {
            sent = new ByteSink(to - from);
            // Text of several lines makes a record of each, so that a file of rejects holds it as it was.
            for (int start = from; start <= to; ) {
                int feed = Words.indexOf(data, start, to, (byte) '\n');
                int end = feed < 0 ? to : feed;
                send(data, start, Lines.withoutReturns(data, start, end), sent);
                start = end + 1;
            }
        }
        context.reject(Cause.reject(objection), place(data, from, to, line, sent));
    }

    /** For text so broken that the records after it cannot be found. */
    public JobFailure failure(byte[] data, int from, int to, int line, String objection) {
        return new JobFailure(Cause.abort(objection), place(data, from, to, line, null));
    }

    private List<Culprit> place(byte[] data, int from, int to, int line, @Nullable ByteSink sent) {
        return List.of(new FilePlace(file, "line", linesBefore, line, FilePlace.show(data, from, to), sent));
    }

    private void send(byte[] data, int from, int to, ByteSink sent) {
        sent.put(data, from, to - from);
        sent.put((byte) '\n');
        RecordBuffer raw = rejects.buffer();
        int bound = raw.begin();
        raw.put(data, from, to - from);
        raw.put((byte) '\n');
        raw.bounds[bound] = raw.size;
        raw.commit();
        rejects.added();
    }
}
