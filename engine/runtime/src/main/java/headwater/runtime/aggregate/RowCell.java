package headwater.runtime.aggregate;

import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.memory.RowCodec;

/** Keeps a record in a cell. */
public final class RowCell {
    private final Cells cells;
    private final RowCodec codec;
    private final RecordBuffer loaded;

    public RowCell(Cells cells, RowCodec codec) {
        this.cells = cells;
        this.codec = codec;
        loaded = new RecordBuffer(codec.slots(), 0);
    }

    public void makeRoom(byte[] state, int at, RecordBuffer records, int record) {
        cells.resize(state, at, codec.size(records, record), 0);
    }

    public void store(byte[] state, int at, RecordBuffer records, int record) {
        int size = codec.size(records, record);
        byte[] page = cells.page(state, at);
        int start = cells.start(state, at);
        if (cells.isReusable(page, start, size)) {
            codec.pack(records, record, size, page, start);
        } else {
            store(state, at, records, record, 0);
        }
    }

    /** Adds the record after those that the cell has. */
    void append(byte[] state, int at, RecordBuffer records, int record) {
        store(state, at, records, record, cells.length(state, at));
    }

    /** A buffer with the cell's records, valid until the next call. */
    public RecordBuffer load(byte[] state, int at) {
        loaded.truncate(0);
        byte[] page = cells.page(state, at);
        int row = cells.start(state, at);
        for (int end = row + cells.length(state, at); row < end; ) {
            row = codec.unpack(page, row, loaded);
        }
        return loaded;
    }

    private void store(byte[] state, int at, RecordBuffer records, int record, int kept) {
        int size = codec.size(records, record);
        cells.resize(state, at, kept + size, kept);
        codec.pack(records, record, size, cells.page(state, at), cells.start(state, at) + kept);
    }
}
