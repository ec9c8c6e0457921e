package headwater.components.loading;

import headwater.components.jdbc.Link;
import headwater.components.jdbc.Prepared;
import java.sql.SQLException;
import java.util.List;

/** Runs statements for each record: one in batches, and several in turn, since each may depend on the one before. */
final class Insert extends Action {
    private final List<Bound> statements;

    Insert(List<Bound> statements) {
        this.statements = statements;
    }

    @Override
    void apply(Link link, Chunk chunk, int from, int to) throws SQLException {
        if (statements.size() == 1) {
            statements.get(0).runBatch(link, chunk, from, to);
            return;
        }
        try (Prepared prepared = new Prepared(link)) {
            for (int record = from; record < to; record++) {
                if (Bound.take(statements, chunk, record)) {
                    for (Bound statement : statements) {
                        statement.run(prepared);
                    }
                }
            }
        }
    }
}
