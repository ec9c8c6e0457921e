package headwater.runtime.aggregate;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.memory.RowCodec;

/** Keeps a record in a cell. */
public final class RowCell {
    private final Cells cells;
    private final RowCodec codec;
    private final RecordBuffer loaded;
    private final ByteSink row = new ByteSink(0);

    public RowCell(Cells cells, RowCodec codec) {
        this.cells = cells;
        this.codec = codec;
        loaded = new RecordBuffer(codec.slots(), 0);
    }

    public void store(byte[] state, int at, RecordBuffer records, int record) {
        store(state, at, records, record, 0);
    }

    /** Adds the record after those that the cell has. */
    void append(byte[] state, int at, RecordBuffer records, int record) {
        store(state, at, records, record, cells.length(state, at));
    }

    /** A buffer with the cell's records, valid until the next call. */
    public RecordBuffer load(byte[] state, int at) {
        loaded.truncate(0);
        byte[] page = cells.page(state, at);
        int next = cells.start(state, at);
        for (int end = next + cells.length(state, at); next < end; ) {
            next = codec.unpack(page, next, loaded);
        }
        return loaded;
    }

    private void store(byte[] state, int at, RecordBuffer records, int record, int kept) {
        row.size = 0;
        codec.pack(records, record, row);
        byte[] page = cells.page(state, at);
        int start = cells.start(state, at);
        if (kept == 0 && cells.isReusable(page, start, row.size)) {
            System.arraycopy(row.data, 0, page, start, row.size);
        } else {
            cells.resize(state, at, kept + row.size, kept);
            System.arraycopy(row.data, 0, cells.page(state, at), cells.start(state, at) + kept, row.size);
        }
    }
}
