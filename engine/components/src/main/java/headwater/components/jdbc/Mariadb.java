package headwater.components.jdbc;

import headwater.components.jdbc.TableColumn.Family;
import headwater.dml.value.DmlException;
import headwater.graph.database.Database;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** MariaDB, in which most statements that are not about rows commit the transaction. */
final class Mariadb extends Dialect {
    /** Data truncated, a column without a default, a wrong value for a type, and a failed check option. */
    private static final List<Integer> ROW_FAULTS = List.of(1265, 1364, 1366, 1369);

    @Override
    Connection connect(Database database, Link.Access access) throws SQLException {
        // With no logging library, the driver would write to standard output.
        System.setProperty("mariadb.logging.disable", "true");
        Properties properties = credentials(database);
        properties.setProperty("tinyInt1isBit", "false");
        properties.setProperty("transformedBitIsBoolean", "false");
        properties.setProperty("yearIsDateType", "false");
        properties.setProperty("allowLocalInfile", "false");
        // As text, a FLOAT arrives with only six digits.
        properties.setProperty("useServerPrepStmts", "true");
        if (!database.url().isEmpty()) {
            return connect(new org.mariadb.jdbc.Driver(), database.url(), properties);
        }
        properties.setProperty("database", database.name());
        return connect(new org.mariadb.jdbc.Driver(), "jdbc:mariadb://" + database.nodes() + "/", properties);
    }

    /** The server drops a reader that pauses, or a writer that idles, unless it is told to wait. */
    @Override
    void prepare(Connection connection, Link.Access access) throws SQLException {
        execute(
                connection,
                "set time_zone = '+00:00', net_write_timeout = 31536000, wait_timeout = 2147483,"
                        + " sql_mode = concat(replace(replace(@@sql_mode, 'NO_BACKSLASH_ESCAPES', ''),"
                        + " 'EMPTY_STRING_IS_NULL', ''), ',STRICT_ALL_TABLES')");
        // A writer is to see what the job has committed through other connections.
        execute(
                connection,
                "set session transaction "
                        + (access == Link.Access.READ ? "read only" : "isolation level read committed"));
    }

    @Override
    public void limitWaits(Connection connection) throws SQLException {
        execute(connection, "set lock_wait_timeout = 60");
    }

    @Override
    String reason(SQLException problem) {
        return super.reason(problem).replaceFirst("^\\(conn=-?\\d+\\) ", "").replaceFirst(" at row \\d+$", "");
    }

    @Override
    public boolean isRowFault(SQLException problem) {
        return super.isRowFault(problem) || ROW_FAULTS.contains(problem.getErrorCode());
    }

    @Override
    public boolean isolatesReaders() {
        return true;
    }

    @Override
    public boolean mayCommit(Connection connection, Sql statement) {
        return !statement.startsWith(
                "select", "insert", "update", "delete", "replace", "with", "savepoint", "rollback", "release");
    }

    @Override
    @Nullable
    String whyNoRollback(Link link, String table) throws SQLException {
        List<String> parts = Table.parts(table, part -> part);
        String engine = ask(
                link.connection(),
                "select t.engine from information_schema.tables t join information_schema.engines e on e.engine = t.engine"
                        + " where t.table_schema = ? and t.table_name = ? and e.transactions = 'NO'",
                parts.size() > 1 ? parts.get(0) : link.connection().getCatalog(),
                parts.get(parts.size() - 1));
        return engine == null ? null : table + " has the engine " + engine + ", which cannot roll back; use InnoDB";
    }

    @Override
    public @Nullable String schema(Connection connection) throws SQLException {
        return connection.getCatalog();
    }

    @Override
    public String tableOptions() {
        return " engine = InnoDB default charset = utf8mb4";
    }

    @Override
    public String emptying(boolean mayCommit) {
        return mayCommit ? "truncate table " : super.emptying(false);
    }

    @Override
    public String share(String expression, int parts) {
        return "crc32(" + expression + ") % " + parts;
    }

    @Override
    Family family(ResultSetMetaData about, int index) throws SQLException {
        return switch (about.getColumnTypeName(index)) {
            case "BIT" -> Family.BYTES;
            case "YEAR" -> Family.NUMBER;
            default -> super.family(about, index);
        };
    }

    /** The driver gives NULL for the date 0000-00-00, except as text. */
    @Override
    public @Nullable Object cell(ResultSet row, int index, TableColumn column) throws SQLException {
        try {
            Object value = super.cell(row, index, column);
            return value == null && column.isMoment() ? row.getString(index) : value;
        } catch (DateTimeException zeroInDate) {
            throw new SQLException("column " + column.name() + " holds a date that does not exist", zeroInDate);
        }
    }

    /** As text, a time cannot be moved to Java's zone by the driver. */
    @Override
    public Object storable(Object value, TableColumn column) {
        if ((value instanceof Double || value instanceof Float) && !Double.isFinite(((Number) value).doubleValue())) {
            throw new DmlException("MariaDB cannot hold " + value);
        }
        if (value instanceof OffsetDateTime moment) {
            return Spelling.of(moment.withOffsetSameInstant(ZoneOffset.UTC).toLocalDateTime());
        }
        return value instanceof LocalDateTime || value instanceof LocalDate || value instanceof LocalTime
                ? Spelling.of(value)
                : value;
    }
}
