package headwater.components.jdbc;

import headwater.components.jdbc.TableColumn.Family;
import headwater.graph.database.Database;
import headwater.graph.database.Dbms;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** What one kind of database does in its own way. The methods here are JDBC's way. */
public abstract class Dialect {
    /** The SQLSTATE classes of what a value can cause: cardinality, data, integrity, triggers and check options. */
    private static final List<String> ROW_FAULTS = List.of("21", "22", "23", "27", "44", "45", "P0");

    public static Dialect of(Dbms dbms) {
        return switch (dbms) {
            case SQLITE -> new Sqlite();
            case POSTGRESQL -> new Postgres();
            case MARIADB -> new Mariadb();
            case JDBC -> new OwnDriver();
        };
    }

    /** What became of a transaction. */
    public enum Fate {
        COMMITTED,
        ROLLED_BACK,
        UNKNOWN
    }

    abstract Connection connect(Database database, Link.Access access) throws SQLException;

    /** Sets up a new connection. */
    void prepare(Connection connection, Link.Access access) throws SQLException {
        connection.setReadOnly(access == Link.Access.READ);
    }

    /** Has a connection give up on a lock after a minute, since the job's own transaction may hold it. */
    public void limitWaits(Connection connection) throws SQLException {}

    /** Called from another thread than the one that uses the connection, which is about to be closed. */
    void interrupt(Connection connection) throws SQLException {
        connection.abort(Runnable::run);
    }

    String reason(SQLException problem) {
        return String.valueOf(problem.getMessage());
    }

    /** Whether the values of a row are to blame, so that other rows may still succeed. */
    public boolean isRowFault(SQLException problem) {
        String state = String.valueOf(problem.getSQLState());
        return state.length() > 2 && ROW_FAULTS.contains(state.substring(0, 2));
    }

    public boolean isMissingTable(SQLException problem) {
        return List.of("42P01", "42S02", "42704").contains(String.valueOf(problem.getSQLState()))
                || reason(problem).contains("ORA-00942");
    }

    /** Whether a reader neither sees nor holds up another connection's uncommitted rows. */
    public boolean isolatesReaders() {
        return false;
    }

    boolean hasSavepoints(Connection connection) throws SQLException {
        return true;
    }

    public void release(Connection connection, Savepoint savepoint) throws SQLException {
        connection.releaseSavepoint(savepoint);
    }

    /** Whether a statement might commit the transaction that it runs in. */
    public boolean mayCommit(Connection connection, Sql statement) throws SQLException {
        return false;
    }

    /** Null if a table, named as the user wrote it, can take part in a transaction. */
    @Nullable
    String whyNoRollback(Link link, String table) throws SQLException {
        return null;
    }

    /** Meets now whatever would make a commit fail. Returns what {@link #fateOf} needs, if it can tell. */
    public String prepareCommit(Connection connection) throws SQLException {
        return "";
    }

    public void commit(Connection connection) throws SQLException {
        connection.commit();
    }

    public Fate fateOf(Connection connection, String transaction) throws SQLException {
        return Fate.UNKNOWN;
    }

    /** The schema that names are looked up in, if they can be qualified by it. */
    public @Nullable String schema(Connection connection) throws SQLException {
        return null;
    }

    /** What follows the columns of a table that is made for a job's own use. */
    public String tableOptions() {
        return "";
    }

    /** The start of a statement that empties a table. */
    public String emptying(boolean mayCommit) {
        return "delete from ";
    }

    /** SQL that gives a number below {@code parts} for any value of an expression, or else NULL. */
    public String share(String expression, int parts) {
        return "abs(mod(floor(" + expression + "), " + parts + "))";
    }

    public List<TableColumn> columns(Statement statement, ResultSetMetaData about) throws SQLException {
        List<TableColumn> columns = new ArrayList<>();
        for (int index = 1; index <= about.getColumnCount(); index++) {
            Family family = family(about, index);
            columns.add(new TableColumn(
                    about.getColumnLabel(index),
                    family,
                    scale(about, index, family),
                    about.isNullable(index) != ResultSetMetaData.columnNoNulls,
                    about.getColumnTypeName(index)));
        }
        return columns;
    }

    Family family(ResultSetMetaData about, int index) throws SQLException {
        return switch (about.getColumnType(index)) {
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT, Types.NUMERIC, Types.DECIMAL ->
                Family.NUMBER;
            case Types.REAL -> Family.FLOAT;
            case Types.FLOAT, Types.DOUBLE -> Family.DOUBLE;
            case Types.BIT, Types.BOOLEAN -> Family.BOOLEAN;
            case Types.CHAR, Types.VARCHAR, Types.LONGVARCHAR, Types.CLOB -> Family.TEXT;
            case Types.NCHAR, Types.NVARCHAR, Types.LONGNVARCHAR, Types.NCLOB -> Family.TEXT;
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> Family.BYTES;
            case Types.DATE -> Family.DATE;
            case Types.TIMESTAMP -> Family.TIMESTAMP;
            case Types.TIMESTAMP_WITH_TIMEZONE -> Family.ZONED;
            default -> Family.OTHER;
        };
    }

    private static int scale(ResultSetMetaData about, int index, Family family) throws SQLException {
        boolean isKnown = (family == Family.NUMBER && about.getPrecision(index) > 0)
                || family == Family.TIMESTAMP
                || family == Family.ZONED;
        return isKnown ? Math.max(TableColumn.ANY_SCALE, about.getScale(index)) : TableColumn.ANY_SCALE;
    }

    /** With a limit on the rows, MariaDB's driver ends a result early if the size of its fetches changes. */
    public void setFetchSize(ResultSet result, int rows) throws SQLException {
        if (result.getStatement().getMaxRows() == 0) {
            result.setFetchSize(rows);
        }
    }

    /** A cell of the row in hand: null, bytes, a floating-point number, or something whose text is its value. */
    public @Nullable Object cell(ResultSet row, int index, TableColumn column) throws SQLException {
        Object value = switch (column.family()) {
            case NUMBER -> row.getBigDecimal(index);
            case FLOAT -> row.getFloat(index);
            case DOUBLE -> row.getDouble(index);
            case BOOLEAN -> row.getBoolean(index) ? "1" : "0";
            case BYTES -> row.getBytes(index);
            case DATE -> row.getObject(index, LocalDate.class);
            case TIMESTAMP -> row.getObject(index, LocalDateTime.class);
            case ZONED -> row.getObject(index, OffsetDateTime.class);
            case TEXT, OTHER, UNKNOWN -> row.getString(index);
        };
        return row.wasNull() ? null : value;
    }

    /**
     * A value as this database is to be given it. Throws {@link DmlException} if it would be kept as another.
     *
     * @param value a string, bytes, a BigDecimal, a Float or Double, or one of {@code java.time}
     */
    public Object storable(Object value, TableColumn column) {
        return value;
    }

    /** Binds a value that is {@link #storable}. */
    public void bind(PreparedStatement statement, int index, @Nullable Object value, int nullType) throws SQLException {
        if (value == null) {
            statement.setNull(index, nullType);
        } else if (value instanceof byte[] bytes) {
            statement.setBytes(index, bytes);
        } else {
            statement.setObject(index, value);
        }
    }

    /** A whole number as a Long, so that an index on an integer column can find it. */
    static Object narrowed(BigDecimal number) {
        return number.scale() <= 0 && number.toBigInteger().bitLength() < Long.SIZE
                ? (Object) number.longValue()
                : number;
    }

    static Properties credentials(Database database) {
        Properties properties = new Properties();
        if (!database.user().isEmpty()) {
            properties.setProperty("user", database.user());
        }
        if (!database.password().isEmpty()) {
            properties.setProperty("password", database.password());
        }
        return properties;
    }

    static Connection connect(Driver driver, String url, Properties properties) throws SQLException {
        Connection connection = driver.connect(url, properties);
        if (connection == null) {
            throw new SQLException("the driver does not understand the url");
        }
        return connection;
    }

    static void execute(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** The first cell of a query's result, if there is one. */
    static @Nullable String ask(Connection connection, String sql, String... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int index = 0; index < values.length; index++) {
                statement.setString(index + 1, values[index]);
            }
            try (ResultSet rows = statement.executeQuery()) {
                return rows.next() ? rows.getString(1) : null;
            }
        }
    }
}
