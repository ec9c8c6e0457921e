package headwater.project.tables;

import headwater.components.jdbc.Link;
import headwater.components.jdbc.Sql;
import headwater.components.jdbc.Table;
import headwater.components.rows.Query;
import headwater.components.rows.RowParser;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Type;
import headwater.dml.value.DmlException;
import headwater.graph.database.Database;
import headwater.runtime.failure.JobFailure;
import java.io.Closeable;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Looks into a database through a connection that can change nothing. Its methods throw {@link JobFailure}. */
public final class Explorer implements Closeable {
    private static final int MOST_TABLES = 20_000;
    private static final int BLOCK_BYTES = 64 << 10;
    private static final String[] KINDS = {
        "TABLE", "BASE TABLE", "VIEW", "PARTITIONED TABLE", "MATERIALIZED VIEW", "FOREIGN TABLE"
    };

    private final Link link;

    public Explorer(Database database) {
        link = new Link(database, Link.Access.READ);
    }

    /** Connects, and says to what. */
    public String test() {
        return link.use(() -> {
            DatabaseMetaData about = link.connection().getMetaData();
            return "Connected to " + about.getDatabaseProductName() + " "
                    + about.getDatabaseProductVersion().lines().findFirst().orElse("") + ".";
        });
    }

    /** The tables and views, each written as a component's {@code table} must be. Those of the user's schema come first. */
    public List<String> tables() {
        return link.use(() -> {
            String own = link.dialect.schema(link.connection());
            Set<String> near = new TreeSet<>();
            Set<String> far = new TreeSet<>();
            try (ResultSet found =
                    link.connection().getMetaData().getTables(link.connection().getCatalog(), null, "%", KINDS)) {
                while (found.next()) {
                    String schema = found.getString("TABLE_SCHEM");
                    String name = found.getString("TABLE_NAME");
                    if (schema == null || schema.equals(own)) {
                        near.add(Table.written(List.of(name)));
                    } else {
                        far.add(Table.written(List.of(schema, name)));
                    }
                    if (near.size() + far.size() > MOST_TABLES) {
                        throw new SQLException(
                                "it has more than " + MOST_TABLES + " tables, which is too many to list");
                    }
                }
            }
            List<String> names = new ArrayList<>(near);
            names.addAll(far);
            return names;
        });
    }

    /** The DML of a record format that holds every value of a table. */
    public String format(String table) {
        return link.use(() -> TableFormat.of(Table.find(link, table).columns()));
    }

    /** The same for a query's result. */
    public String formatOfQuery(String select) {
        return link.use(() -> {
            try (PreparedStatement statement = link.connection()
                    .prepareStatement(
                            Sql.split(select, link.database.dbms()).get(0).prepared())) {
                ResultSetMetaData about = statement.getMetaData();
                if (about == null) {
                    throw new SQLException("it cannot tell the columns of that query");
                }
                return TableFormat.of(link.dialect.columns(statement, about));
            }
        });
    }

    /** The query for the columns of a table that a format takes. */
    public String queryOf(String table, Type format) {
        return link.use(() -> Query.of(link, table, format, ""));
    }

    /** Gives a query's records to a taker, a buffer at a time, for as long as it returns true. Nothing can be asked after. */
    public void read(String select, RecordLayout layout, Predicate<RecordBuffer> taker) {
        Query query = link.use(() -> Query.start(link, select, layout.type(), 0));
        RowParser parser = query.newParser(layout);
        ByteSink block = new ByteSink(BLOCK_BYTES);
        long row = 0;
        while (link.use(() -> query.fill(block, BLOCK_BYTES)) > 0) {
            RecordBuffer records = new RecordBuffer(layout.slots(), block.size);
            String misfit = null;
            try {
                for (int at = 0; at < block.size; row++) {
                    at = parser.scan(block.data, at);
                    parser.append(block.data, false, records);
                }
            } catch (DmlException error) {
                misfit = "row " + (row + 1) + ": " + error.reason();
            }
            if (!taker.test(records)) {
                return;
            }
            if (misfit != null) {
                throw new JobFailure(link.database.masker().apply(misfit));
            }
            block.size = 0;
        }
    }

    /** May be called from any thread, and stops what is being asked. */
    @Override
    public void close() {
        link.close();
    }
}
