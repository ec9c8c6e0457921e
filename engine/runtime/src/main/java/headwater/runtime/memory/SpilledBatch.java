package headwater.runtime.memory;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;

/** A stretch of a spill file that holds rows. */
public record SpilledBatch(SpillFile file, long position, int length) {

    public static SpilledBatch write(SpillFile file, ByteSink rows) {
        SpilledBatch spilled = new SpilledBatch(file, file.size(), rows.size);
        file.append(rows.data, 0, rows.size);
        return spilled;
    }

    public void read(ByteSink rows) {
        rows.size = 0;
        file.read(position, rows.reserve(length), 0, length);
        rows.size = length;
    }

    public void readInto(RecordBuffer records, RowCodec codec, ByteSink scratch) {
        read(scratch);
        for (int at = 0; at < length; ) {
            at = codec.unpack(scratch.data, at, records);
        }
    }
}
