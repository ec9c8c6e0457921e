package headwater.components.loading;

import headwater.components.jdbc.Link;
import headwater.components.jdbc.Prepared;
import headwater.graph.database.Dbms;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Updates for each record, and inserts where that changes no row. */
final class Upsert extends Action {
    private final Bound update;
    private final List<Bound> inserts;
    private final List<Bound> all = new ArrayList<>();
    private final boolean mayDoNothing;

    Upsert(Bound update, List<Bound> inserts, boolean mayDoNothing) {
        this.update = update;
        this.inserts = inserts;
        this.mayDoNothing = mayDoNothing;
        all.add(update);
        all.addAll(inserts);
    }

    @Override
    void apply(Link link, Chunk chunk, int from, int to) throws SQLException {
        // JDBC does not promise a count for each statement of a batch, but our own drivers give one.
        if (inserts.isEmpty() && (mayDoNothing || link.database.dbms() != Dbms.JDBC)) {
            int[] counts = update.runBatch(link, chunk, from, to);
            int next = 0;
            for (int record = from; record < to && !mayDoNothing; record++) {
                if (!chunk.faults.containsKey(record)) {
                    judge(counts[next++], chunk, record);
                }
            }
            return;
        }
        // A record's update must see the inserts of those before it.
        try (Prepared prepared = new Prepared(link)) {
            for (int record = from; record < to; record++) {
                if (Bound.take(all, chunk, record) && update.run(prepared) == 0) {
                    int changed = 0;
                    for (Bound insert : inserts) {
                        changed += insert.run(prepared);
                    }
                    judge(changed, chunk, record);
                }
            }
        }
    }

    private void judge(int changed, Chunk chunk, int record) throws SQLException {
        if (changed < 0) {
            throw new SQLException("its driver does not say how many rows an update changed");
        }
        if (changed == 0 && !mayDoNothing) {
            chunk.faults.put(
                    record,
                    inserts.isEmpty()
                            ? "the update changed no row"
                            : "neither the update nor the insert changed a row");
        }
    }
}
