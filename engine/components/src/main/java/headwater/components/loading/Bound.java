package headwater.components.loading;

import headwater.components.jdbc.Link;
import headwater.components.jdbc.Prepared;
import headwater.components.rows.Binder;
import headwater.components.rows.FieldSql;
import headwater.dml.codec.RecordLayout;
import headwater.dml.value.DmlException;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** A statement as JDBC prepares it, and what gives it a record's values. */
record Bound(String sql, Binder binder) {
    static List<Bound> all(List<FieldSql> statements, Link link, RecordLayout layout) {
        List<Bound> all = new ArrayList<>();
        for (FieldSql statement : statements) {
            all.add(new Bound(statement.sql().prepared(), Binder.of(layout, link.dialect, statement.fields())));
        }
        return all;
    }

    /** Takes a record's values in hand for each statement. If it cannot, it notes why and returns false. */
    static boolean take(List<Bound> statements, Chunk chunk, int record) {
        chunk.faults.remove(record);
        try {
            for (Bound statement : statements) {
                statement.binder.take(chunk.records, record);
            }
            return true;
        } catch (DmlException invalid) {
            chunk.faults.put(record, invalid.reason());
            return false;
        }
    }

    /** Runs it for many records at once, and returns how many rows it changed for each that was not at fault. */
    int[] runBatch(Link link, Chunk chunk, int from, int to) throws SQLException {
        List<Bound> alone = List.of(this);
        try (PreparedStatement statement = link.connection().prepareStatement(sql)) {
            int added = 0;
            for (int record = from; record < to; record++) {
                if (take(alone, chunk, record)) {
                    binder.bind(statement).addBatch();
                    added++;
                }
            }
            return added == 0 ? new int[0] : statement.executeBatch();
        }
    }

    /** Runs it with the values in hand, and returns how many rows it changed. */
    int run(Prepared prepared) throws SQLException {
        return binder.bind(prepared.get(sql)).executeUpdate();
    }
}
