package headwater.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** One job on DuckDB, as a process of its own. Takes the query's file, the data folder and the result file. */
public final class DuckDbJob {
    /** A query can start with this, and the options for writing its result. */
    private static final String OWN_OPTIONS = "-- copy with ";

    private DuckDbJob() {}

    /** Prints the seconds that the query took, without start-up. */
    public static void main(String[] arguments) throws IOException, SQLException {
        Path query = Path.of(arguments[0]);
        try (Connection database = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = database.createStatement()) {
            statement.execute("set variable data = " + literal(arguments[1]));
            statement.execute(Files.readString(query.resolveSibling("tables.ddl")));
            String sql = Files.readString(query);
            String options = sql.startsWith(OWN_OPTIONS)
                    ? sql.substring(OWN_OPTIONS.length(), sql.indexOf('\n'))
                    : "(delimiter '|', quote '', header false)";
            String copy = "copy (" + sql + ") to " + literal(arguments[2]) + " " + options;
            long started = System.nanoTime();
            statement.execute(copy);
            System.out.println((System.nanoTime() - started) / 1e9);
        }
    }

    private static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
