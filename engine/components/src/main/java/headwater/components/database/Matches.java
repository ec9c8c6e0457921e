package headwater.components.database;

import headwater.components.jdbc.Dialect;
import headwater.components.jdbc.Link;
import headwater.components.jdbc.Prepared;
import headwater.components.rows.Binder;
import headwater.components.rows.Blocks;
import headwater.components.rows.FieldSql;
import headwater.components.rows.Matching;
import headwater.components.rows.Query;
import headwater.components.rows.ResultText;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.type.Type;
import headwater.dml.value.DmlException;
import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Plan;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs a Join with DB's query for each record of a batch, and keeps the rows until the connection is let go. */
final class Matches {
    /** For each record of the batch, how many rows were kept. */
    int[] counts = new int[0];

    /** Why the query failed, by position in the batch. */
    final Map<Integer, String> faults = new HashMap<>();

    final Blocks rows;

    /** Known once a query has succeeded. */
    @Nullable
    Matching matching;

    private final JoinWithDb.Settings settings;
    private final Plan plan;
    private final String sql;
    private final boolean writes;
    private final Binder select;
    private final List<Binder> onMiss = new ArrayList<>();
    private final ByteSink block = new ByteSink(0);
    private @Nullable ResultText text;

    /** The positions of the batch's records that changed something. */
    final BitSet changers = new BitSet();

    Matches(JoinWithDb.Settings settings, Plan plan) {
        this.settings = settings;
        this.plan = plan;
        sql = settings.select().sql().prepared();
        writes = settings.select().sql().writes();
        rows = new Blocks(plan.spillArea());
        Dialect dialect = Dialect.of(settings.use().database().dbms());
        select = Binder.of(plan.layout("in"), dialect, settings.select().fields());
        for (FieldSql statement : settings.onMiss()) {
            onMiss.add(Binder.of(plan.layout("in"), dialect, statement.fields()));
        }
    }

    /** A failure aborts PostgreSQL's transaction, so there is always a savepoint that only queries have followed. */
    void find(Link link, Batch batch) throws SQLException {
        counts = new int[batch.count()];
        faults.clear();
        changers.clear();
        Connection connection = link.connection();
        Savepoint savepoint = link.hasSavepoints() ? connection.setSavepoint() : null;
        try (Prepared prepared = new Prepared(link)) {
            for (int position = 0; position < batch.count(); position++) {
                try {
                    find(link, prepared, batch, position);
                } catch (DmlException invalid) {
                    faults.put(position, invalid.reason());
                } catch (SQLException problem) {
                    if (!link.dialect.isRowFault(problem)) {
                        throw problem;
                    }
                    if (savepoint != null) {
                        link.returnTo(savepoint, problem);
                    }
                    changers.clear(position);
                    faults.put(position, link.reason(problem));
                }
                if (savepoint != null && changers.get(position)) {
                    link.dialect.release(connection, savepoint);
                    savepoint = connection.setSavepoint();
                }
            }
        }
        if (savepoint != null) {
            link.dialect.release(connection, savepoint);
        }
        rows.add(block);
    }

    /** Makes records' changes again, for {@link Session#repeatAfterRollback}. */
    void repeat(Link link, RecordBuffer records) throws SQLException {
        try (Prepared prepared = new Prepared(link)) {
            for (int record = 0; record < records.count; record++) {
                select.take(records, record);
                try (ResultSet result = select.bind(prepared.get(sql)).executeQuery()) {
                    if (result.next()) {
                        continue;
                    }
                }
                miss(prepared, records, record);
            }
        }
    }

    private void find(Link link, Prepared prepared, Batch batch, int position) throws SQLException {
        select.take(batch.records(), batch.record(position));
        PreparedStatement statement = select.bind(prepared.get(sql));
        changers.set(position, writes);
        query(link, statement, position);
        if (counts[position] == 0 && !onMiss.isEmpty()) {
            miss(prepared, batch.records(), batch.record(position));
            changers.set(position);
            query(link, select.bind(statement), position);
        }
    }

    private void miss(Prepared prepared, RecordBuffer records, int record) throws SQLException {
        for (Binder binder : onMiss) {
            binder.take(records, record);
        }
        for (int index = 0; index < onMiss.size(); index++) {
            onMiss.get(index)
                    .bind(prepared.get(settings.onMiss().get(index).sql().prepared()))
                    .executeUpdate();
        }
    }

    private void query(Link link, PreparedStatement statement, int position) throws SQLException {
        statement.setMaxRows(writes ? 0 : settings.mostMatches());
        statement.setFetchSize(Math.min(
                ResultText.FIRST_FETCH, settings.mostMatches() == 0 ? Integer.MAX_VALUE : settings.mostMatches()));
        try (ResultSet result = statement.executeQuery()) {
            Type format = settings.result();
            if (format != null && text == null) {
                matching = Query.match(link, statement, result.getMetaData(), format);
                text = new ResultText(link.dialect, matching);
            }
            while ((settings.mostMatches() == 0 || counts[position] < settings.mostMatches()) && result.next()) {
                if (text != null) {
                    text.append(result, block);
                }
                counts[position]++;
                if (block.size >= plan.pool().batchBytes()) {
                    rows.add(block);
                }
            }
        }
    }
}
