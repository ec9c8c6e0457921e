package headwater.components.rows;

import static java.util.Objects.requireNonNull;

import headwater.components.jdbc.Link;
import headwater.components.jdbc.Postgres;
import headwater.components.jdbc.Sql;
import headwater.components.jdbc.Table;
import headwater.dml.bytes.ByteSink;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Type;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A running query, whose rows are taken a block at a time. Its caller must be using the link. */
public final class Query {
    private final Link link;
    private final Matching matching;
    private final Postgres.@Nullable Copied copied;
    private final @Nullable ResultSet result;
    private final ResultText text;
    private boolean hasEnded;

    private Query(Link link, Matching matching, Postgres.@Nullable Copied copied, @Nullable ResultSet result) {
        this.link = link;
        this.matching = matching;
        this.copied = copied;
        this.result = result;
        text = new ResultText(link.dialect, matching);
    }

    /**
     * Starts a query for records of a format.
     *
     * @param mostRows 0 for all
     */
    public static Query start(Link link, String select, Type format, long mostRows) throws SQLException {
        Sql sql = Sql.split(select, link.database.dbms()).get(0);
        // Outside a transaction, PostgreSQL's driver reads a whole result into memory.
        link.begin();
        PreparedStatement statement = link.connection().prepareStatement(sql.prepared());
        if (link.dialect instanceof Postgres
                && mostRows == 0
                && sql.startsWith("select", "with", "values", "table", "(")) {
            try (statement) {
                Matching matching = match(link, statement, statement.getMetaData(), format);
                Query query = new Query(link, matching, Postgres.copyOut(link, sql.text()), null);
                link.setStreaming(true);
                return query;
            }
        }
        statement.setMaxRows((int) mostRows);
        statement.setFetchSize((int) Math.min(ResultText.FIRST_FETCH, mostRows == 0 ? Long.MAX_VALUE : mostRows));
        ResultSet result = statement.executeQuery();
        link.setStreaming(true);
        return new Query(link, match(link, statement, result.getMetaData(), format), null, result);
    }

    /**
     * The query for the columns of a table that a format takes.
     *
     * @param condition empty for every row
     */
    public static String of(Link link, String name, Type format, String condition) throws SQLException {
        Table table = Table.find(link, name);
        return "select " + Matching.forReading(format, table.columns(), name).columnList(link) + " from "
                + table.quoted() + (condition.isEmpty() ? "" : " where " + condition);
    }

    public static Matching match(Link link, Statement statement, @Nullable ResultSetMetaData about, Type format)
            throws SQLException {
        return Matching.forReading(
                format, about == null ? List.of() : link.dialect.columns(statement, about), "the query");
    }

    /** May be called from any thread. */
    public RowParser newParser(RecordLayout layout) {
        return new RowParser(layout, matching, copied != null);
    }

    /** Appends rows until the block has that many bytes, and returns how many; 0 once there are no more. */
    public int fill(ByteSink block, int bytes) throws SQLException {
        int rows = 0;
        while (block.size < bytes && !hasEnded) {
            if (appendNext(block)) {
                rows++;
            } else {
                hasEnded = true;
                link.setStreaming(false);
                if (result != null) {
                    result.getStatement().close();
                }
            }
        }
        return rows;
    }

    private boolean appendNext(ByteSink block) throws SQLException {
        if (copied != null) {
            byte[] row = copied.next();
            if (row != null) {
                block.put(row, 0, row.length);
            }
            return row != null;
        }
        if (!requireNonNull(result).next()) {
            return false;
        }
        text.append(result, block);
        return true;
    }
}
