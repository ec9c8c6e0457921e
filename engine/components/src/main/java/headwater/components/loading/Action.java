package headwater.components.loading;

import headwater.components.jdbc.Link;
import headwater.components.jdbc.Postgres;
import headwater.components.jdbc.Table;
import headwater.components.rows.Binder;
import headwater.components.rows.CopyEncoder;
import headwater.components.rows.FieldSql;
import headwater.components.rows.Matching;
import headwater.dml.codec.RecordLayout;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;

/** What is done in a database for each record. */
public abstract sealed class Action permits Copy, Insert, Upsert {
    /** Drivers keep an object for each value of a batch. */
    private static final int STATEMENT_CHUNK_BYTES = 256 << 10;

    /** Loads a table whose columns are named like the fields. */
    public static Action into(Link link, String name, RecordLayout layout) throws SQLException {
        Table table = Table.find(link, name);
        Matching matching = Matching.forWriting(layout.type(), table.columns(), name);
        String target = table.quoted() + " (" + matching.columnList(link) + ")";
        if (link.dialect instanceof Postgres && Postgres.canCopyInto(link, table)) {
            return new Copy("copy " + target + " from stdin", new CopyEncoder(layout, matching));
        }
        Binder binder = Binder.of(layout, link.dialect, matching);
        String places = String.join(", ", Collections.nCopies(binder.size(), "?"));
        return new Insert(List.of(new Bound("insert into " + target + " values (" + places + ")", binder)));
    }

    /** Runs statements, which for each record succeed or fail together. */
    public static Action inserting(Link link, List<FieldSql> statements, RecordLayout layout) {
        return new Insert(Bound.all(statements, link, layout));
    }

    /** Runs an update, and then the inserts if it changed no row. */
    public static Action updating(
            Link link, FieldSql update, List<FieldSql> inserts, boolean mayDoNothing, RecordLayout layout) {
        return new Upsert(
                Bound.all(List.of(update), link, layout).get(0), Bound.all(inserts, link, layout), mayDoNothing);
    }

    int chunkBytes() {
        return STATEMENT_CHUNK_BYTES;
    }

    /** Does what it can for the chunk's newest record without the connection, while an earlier chunk is being applied. */
    void prepare(Chunk chunk) {}

    /** Sends some records, and notes among the chunk's faults those that it refuses itself. The caller undoes a failure. */
    abstract void apply(Link link, Chunk chunk, int from, int to) throws SQLException;
}
