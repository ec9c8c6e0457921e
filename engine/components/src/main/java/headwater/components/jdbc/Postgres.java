package headwater.components.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import headwater.components.jdbc.TableColumn.Family;
import headwater.graph.database.Database;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;
import org.postgresql.copy.CopyOut;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** PostgreSQL, with its COPY. */
public final class Postgres extends Dialect {
    /** The driver logs a url that it cannot parse, password and all. A logger is kept only while something holds it. */
    private static final Logger DRIVER_LOG = Logger.getLogger("org.postgresql");

    private static final String INDEX_ROW_TOO_LARGE = "54000";
    private static final int COPY_MESSAGE_BYTES = 64 << 10;

    /** Gives the rows of a COPY one at a time, and then null. */
    public interface Copied {
        byte @Nullable [] next() throws SQLException;
    }

    @Override
    Connection connect(Database database, Link.Access access) throws SQLException {
        DRIVER_LOG.setLevel(Level.OFF);
        Properties properties = credentials(database);
        properties.setProperty("ApplicationName", "Headwater");
        properties.setProperty("tcpKeepAlive", "true");
        properties.setProperty("loginTimeout", "30");
        // So that a string can go into a column of any type, as a literal can.
        properties.setProperty("stringtype", "unspecified");
        // Otherwise the driver spells the results of a statement in its own way after the fifth time.
        properties.setProperty("binaryTransfer", "false");
        String url = database.url().isEmpty()
                ? "jdbc:postgresql://" + database.nodes() + "/" + URLEncoder.encode(database.name(), UTF_8)
                : database.url();
        return connect(new org.postgresql.Driver(), url, properties);
    }

    @Override
    void prepare(Connection connection, Link.Access access) throws SQLException {
        execute(
                connection,
                "set time zone 'UTC'; set bytea_output = hex; set standard_conforming_strings = on;"
                        + " set extra_float_digits = 3");
        if (access == Link.Access.READ) {
            // The driver's own read-only mode does not reach a transaction that begins with a COPY.
            execute(connection, "set default_transaction_read_only = on");
        }
    }

    @Override
    public void limitWaits(Connection connection) throws SQLException {
        execute(connection, "set lock_timeout = '60s'");
    }

    @Override
    void interrupt(Connection connection) throws SQLException {
        try {
            connection.unwrap(PGConnection.class).cancelQuery();
        } finally {
            super.interrupt(connection);
        }
    }

    /** Leaves out the line of the COPY, which counts from wherever the batch began. */
    @Override
    String reason(SQLException problem) {
        ServerErrorMessage said = problem instanceof PSQLException own ? own.getServerErrorMessage() : null;
        if (said == null) {
            return super.reason(problem);
        }
        String where = requireNonNullElse(said.getWhere(), "");
        int column = where.startsWith("COPY ") ? where.indexOf(", column ") : -1;
        int end = where.indexOf(':', Math.max(0, column));
        return (column >= 0 && end > column ? where.substring(column + 2, end + 1) + " " : "")
                + said.getMessage()
                + (said.getDetail() == null ? "" : " (" + said.getDetail() + ")");
    }

    @Override
    public boolean isRowFault(SQLException problem) {
        return super.isRowFault(problem) || INDEX_ROW_TOO_LARGE.equals(problem.getSQLState());
    }

    @Override
    public boolean isolatesReaders() {
        return true;
    }

    @Override
    public String prepareCommit(Connection connection) throws SQLException {
        execute(connection, "set constraints all immediate");
        return requireNonNull(ask(connection, "select txid_current()"));
    }

    @Override
    public Fate fateOf(Connection connection, String transaction) throws SQLException {
        return switch (String.valueOf(ask(connection, "select txid_status(cast(? as bigint))", transaction))) {
            case "committed" -> Fate.COMMITTED;
            case "aborted" -> Fate.ROLLED_BACK;
            default -> Fate.UNKNOWN;
        };
    }

    @Override
    public @Nullable String schema(Connection connection) throws SQLException {
        return connection.getSchema();
    }

    @Override
    public String emptying(boolean mayCommit) {
        return "truncate table ";
    }

    @Override
    public String share(String expression, int parts) {
        return "abs(hashtext(cast(" + expression + " as text)) % " + parts + ")";
    }

    @Override
    Family family(ResultSetMetaData about, int index) throws SQLException {
        return switch (about.getColumnTypeName(index)) {
            case "timestamptz" -> Family.ZONED;
            case "money", "bit" -> Family.OTHER;
            default -> super.family(about, index);
        };
    }

    @Override
    public void setFetchSize(ResultSet result, int rows) throws SQLException {
        result.setFetchSize(rows);
    }

    /** The server's own text, as COPY gives it. */
    @Override
    public @Nullable Object cell(ResultSet row, int index, TableColumn column) throws SQLException {
        return column.family() == Family.BYTES ? row.getBytes(index) : row.getString(index);
    }

    @Override
    public Object storable(Object value, TableColumn column) {
        if (column.family() != Family.UNKNOWN && !(value instanceof byte[])) {
            return Spelling.of(value);
        }
        return value instanceof BigDecimal number ? narrowed(number) : value;
    }

    @Override
    public void bind(PreparedStatement statement, int index, @Nullable Object value, int nullType) throws SQLException {
        super.bind(statement, index, value, Types.OTHER);
    }

    /** COPY refuses views and row security, and passes rules by. */
    public static boolean canCopyInto(Link link, Table table) throws SQLException {
        return null
                != ask(
                        link.connection(),
                        "select 1 from pg_class where oid = cast(? as regclass) and relkind in ('r', 'p')"
                                + " and not relhasrules and not relrowsecurity",
                        table.quoted());
    }

    public static void copyIn(Link link, String sql, byte[] rows, int from, int to) throws SQLException {
        CopyIn copy = link.connection().unwrap(PGConnection.class).getCopyAPI().copyIn(sql);
        for (int at = from; at < to; at += COPY_MESSAGE_BYTES) {
            copy.writeToCopy(rows, at, Math.min(COPY_MESSAGE_BYTES, to - at));
        }
        copy.endCopy();
    }

    public static Copied copyOut(Link link, String query) throws SQLException {
        CopyOut copy =
                link.connection().unwrap(PGConnection.class).getCopyAPI().copyOut("copy (" + query + ") to stdout");
        return copy::readFromCopy;
    }
}
