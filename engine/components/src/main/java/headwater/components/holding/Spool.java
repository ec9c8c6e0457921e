package headwater.components.holding;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.memory.SpillFile;
import headwater.runtime.memory.SpilledBatch;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Records that one worker adds, and that are afterwards given back in the same order, a stretch at a time. */
public final class Spool {
    private final Plan plan;
    private final RowCodec codec;
    private final long limit;
    private final List<Stretch> stretches = new ArrayList<>();
    private final ByteSink rows = new ByteSink(0);
    private @Nullable SpillFile file;
    private long heldBytes;
    private long count;
    private long stretchStart;

    /** @param first the index of its first record in the spool */
    private record Stretch(long first, Consumer<ByteSink> loader) {}

    /** For the records of that port, with that many bytes of memory. */
    public Spool(Plan plan, String port, long limit) {
        this.plan = plan;
        codec = RowCodec.whole(plan.layout(port).slots());
        this.limit = limit;
    }

    public long count() {
        return count;
    }

    public void add(RecordBuffer records, int record) {
        codec.pack(records, record, rows);
        count++;
        if (rows.size >= plan.pool().batchBytes()) {
            endStretch();
        }
    }

    /** Adds a step that sends to a port the records whose indexes, from 0, pass the test. */
    public void send(String port, LongPredicate wanted) {
        endStretch();
        plan.script().tasks(stretches.size(), context -> {
            Output out = context.output(port);
            ByteSink loaded = new ByteSink(0);
            return task -> send(stretches.get(task), loaded, wanted, out);
        });
    }

    private void send(Stretch stretch, ByteSink loaded, LongPredicate wanted, Output out) {
        loaded.size = 0;
        stretch.loader().accept(loaded);
        long index = stretch.first();
        for (int at = 0; at < loaded.size; index++) {
            RecordBuffer records = out.buffer();
            at = codec.unpack(loaded.data, at, records);
            if (wanted.test(index)) {
                out.added();
            } else {
                records.truncate(records.count - 1);
            }
        }
    }

    private void endStretch() {
        if (heldBytes + rows.size <= limit) {
            byte[] held = Arrays.copyOf(rows.data, rows.size);
            heldBytes += held.length;
            stretches.add(new Stretch(stretchStart, loaded -> loaded.put(held, 0, held.length)));
        } else {
            if (file == null) {
                file = plan.spillArea().newFile();
            }
            stretches.add(new Stretch(stretchStart, SpilledBatch.write(file, rows)::read));
        }
        stretchStart = count;
        rows.size = 0;
    }
}
