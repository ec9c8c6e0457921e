package headwater.components.jdbc;

import static java.util.Objects.requireNonNullElse;

import headwater.components.jdbc.TableColumn.Family;
import headwater.dml.value.DmlException;
import headwater.graph.database.Database;
import headwater.graph.file.TextFiles;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sqlite.JDBC;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;
import org.sqlite.core.CoreStatement;

/** SQLite, in which a value has a type of its own, and a file has one writer at a time. */
final class Sqlite extends Dialect {
    private static final int BUSY_MILLIS = 60_000;
    private static final Pattern SIZE = Pattern.compile("\\(\\s*\\d+\\s*(?:,\\s*(\\d{1,3})\\s*)?\\)");
    private static final Pattern WRAPPED = Pattern.compile("(?s)\\[SQLITE_\\w+] .*? \\((.*)\\)");

    @Override
    Connection connect(Database database, Link.Access access) throws SQLException {
        Path file = Path.of(database.name());
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);
        config.enforceForeignKeys(true);
        config.setGetGeneratedKeys(false);
        // A transaction that reads before it writes would fail at once, and not wait, if another had the file.
        config.setTransactionMode(
                access == Link.Access.READ
                        ? SQLiteConfig.TransactionMode.DEFERRED
                        : SQLiteConfig.TransactionMode.IMMEDIATE);
        try {
            if (access == Link.Access.CREATE) {
                Files.createDirectories(file.getParent());
            } else if (Files.exists(file)) {
                config.resetOpenMode(SQLiteOpenMode.CREATE);
            } else {
                throw new SQLException("there is no file " + file + "; Run SQL makes one");
            }
        } catch (IOException problem) {
            throw new SQLException("cannot make the folder of " + file + ": " + TextFiles.reason(problem), problem);
        }
        return connect(new JDBC(), "jdbc:sqlite:" + file.toUri(), config.toProperties());
    }

    /** A file that is opened read-only could not undo what a killed writer left. */
    @Override
    void prepare(Connection connection, Link.Access access) throws SQLException {
        execute(connection, "pragma query_only = " + (access == Link.Access.READ));
        // Nothing else looks at the file until it is needed.
        execute(connection, "pragma schema_version");
    }

    @Override
    void interrupt(Connection connection) throws SQLException {
        connection.unwrap(SQLiteConnection.class).getDatabase().interrupt();
    }

    @Override
    String reason(SQLException problem) {
        Matcher wrapped = WRAPPED.matcher(super.reason(problem));
        return wrapped.matches() ? wrapped.group(1) : super.reason(problem);
    }

    @Override
    public boolean isRowFault(SQLException problem) {
        int code = problem.getErrorCode();
        return code == SQLiteErrorCode.SQLITE_CONSTRAINT.code
                || code == SQLiteErrorCode.SQLITE_MISMATCH.code
                || code == SQLiteErrorCode.SQLITE_TOOBIG.code;
    }

    @Override
    public boolean isMissingTable(SQLException problem) {
        return reason(problem).startsWith("no such table");
    }

    /** The driver's own commit begins the next transaction, and so would keep the file locked. */
    @Override
    public void commit(Connection connection) throws SQLException {
        connection.setAutoCommit(true);
    }

    @Override
    public String share(String expression, int parts) {
        return "abs(cast(" + expression + " as integer) % " + parts + ")";
    }

    /** The driver takes a column that has no declared type for a number, so SQLite itself is asked. */
    @Override
    public List<TableColumn> columns(Statement statement, ResultSetMetaData about) throws SQLException {
        List<TableColumn> columns = new ArrayList<>();
        for (int index = 1; index <= about.getColumnCount(); index++) {
            int fromZero = index - 1;
            String declared = ((CoreStatement) statement)
                    .pointer.<String, SQLException>safeRun(
                            (database, pointer) -> database.column_decltype(pointer, fromZero));
            String type = requireNonNullElse(declared, "").toLowerCase(Locale.ROOT);
            Family family = family(type);
            Matcher size = SIZE.matcher(type);
            int scale = TableColumn.ANY_SCALE;
            if (family == Family.NUMBER && (type.contains("int") || size.find())) {
                scale = type.contains("int") || size.group(1) == null ? 0 : Integer.parseInt(size.group(1));
            }
            columns.add(new TableColumn(
                    about.getColumnLabel(index),
                    family,
                    scale,
                    about.isNullable(index) != ResultSetMetaData.columnNoNulls,
                    type));
        }
        return columns;
    }

    /** SQLite's own rules of affinity, and then the usual names of what it has no type for. */
    private static Family family(String type) {
        if (type.contains("int")) {
            return Family.NUMBER;
        } else if (type.contains("char") || type.contains("clob") || type.contains("text")) {
            return Family.TEXT;
        } else if (type.contains("blob") || type.contains("binary")) {
            return Family.BYTES;
        } else if (type.contains("real") || type.contains("floa") || type.contains("doub")) {
            return Family.DOUBLE;
        } else if (type.startsWith("datetime") || type.startsWith("timestamp")) {
            return type.endsWith("tz") || type.endsWith("with time zone") ? Family.ZONED : Family.TIMESTAMP;
        } else if (type.startsWith("dec") || type.startsWith("num")) {
            return Family.NUMBER;
        }
        return type.equals("date") ? Family.DATE : type.startsWith("bool") ? Family.BOOLEAN : Family.OTHER;
    }

    @Override
    public @Nullable Object cell(ResultSet row, int index, TableColumn column) throws SQLException {
        Object value = row.getObject(index);
        // The driver puts this in the place of illegal bytes, which must not pass for text.
        return value instanceof String text && text.indexOf('\uFFFD') >= 0 ? row.getBytes(index) : value;
    }

    @Override
    public Object storable(Object value, TableColumn column) {
        if (value instanceof BigDecimal number) {
            return storable(number, column);
        }
        if (value instanceof Float || value instanceof Double) {
            double real = ((Number) value).doubleValue();
            if (Double.isNaN(real)) {
                throw new DmlException("SQLite would keep NaN as NULL");
            }
            return value instanceof Float ? Double.valueOf(value.toString()) : value;
        }
        return value instanceof byte[] ? value : Spelling.of(value);
    }

    private static Object storable(BigDecimal number, TableColumn column) {
        BigDecimal least = number.stripTrailingZeros();
        if (column.family() != Family.DOUBLE
                && narrowed(column.family() == Family.UNKNOWN ? number : least) instanceof Long whole) {
            return whole;
        }
        double real = number.doubleValue();
        if (Double.isFinite(real)
                && new BigDecimal(real).round(Spelling.DOUBLE_DIGITS).compareTo(number) == 0) {
            return real;
        }
        if (column.family() != Family.DOUBLE && narrowed(least) instanceof Long whole) {
            return whole;
        }
        throw new DmlException("SQLite would keep only 15 digits of " + number.toPlainString() + "; "
                + (column.family() == Family.UNKNOWN
                        ? "pass it as a string, to a TEXT column"
                        : "declare the column TEXT"));
    }
}
