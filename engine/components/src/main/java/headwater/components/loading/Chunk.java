package headwater.components.loading;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Records that go to the database together. */
final class Chunk {
    final RecordBuffer records;

    /** Why each refused record was, by its index. */
    final NavigableMap<Integer, String> faults = new TreeMap<>();

    /** For COPY: the records as rows, and where each one starts. */
    final ByteSink text = new ByteSink(0);

    int[] starts = new int[2];

    /** How many input records came before it. */
    long preceding;

    /** Of the input up to its end. */
    long digest;

    Chunk(int slots) {
        this(new RecordBuffer(slots, 0));
    }

    Chunk(RecordBuffer records) {
        this.records = records;
    }

    long bytes() {
        return records.size + (long) Integer.BYTES * records.count * records.slots;
    }

    void clear(long newPreceding) {
        records.truncate(0);
        faults.clear();
        text.size = 0;
        preceding = newPreceding;
    }
}
