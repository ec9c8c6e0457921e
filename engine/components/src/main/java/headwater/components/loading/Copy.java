package headwater.components.loading;

import headwater.components.jdbc.Link;
import headwater.components.jdbc.Postgres;
import headwater.components.rows.CopyEncoder;
import headwater.dml.value.DmlException;
import java.sql.SQLException;
import java.util.Arrays;

/** Loads with PostgreSQL's COPY. */
final class Copy extends Action {
    /** The server idles between two chunks, so they are large. */
    private static final int CHUNK_BYTES = 4 << 20;

    private final String sql;
    private final CopyEncoder encoder;

    Copy(String sql, CopyEncoder encoder) {
        this.sql = sql;
        this.encoder = encoder;
    }

    @Override
    int chunkBytes() {
        return CHUNK_BYTES;
    }

    @Override
    void prepare(Chunk chunk) {
        int record = chunk.records.count - 1;
        try {
            encoder.append(chunk.records, record, chunk.text);
        } catch (DmlException invalid) {
            chunk.faults.put(record, invalid.reason());
        }
        if (record + 1 == chunk.starts.length) {
            chunk.starts = Arrays.copyOf(chunk.starts, 2 * chunk.starts.length);
        }
        chunk.starts[record + 1] = chunk.text.size;
    }

    @Override
    void apply(Link link, Chunk chunk, int from, int to) throws SQLException {
        Postgres.copyIn(link, sql, chunk.text.data, chunk.starts[from], chunk.starts[to]);
    }
}
