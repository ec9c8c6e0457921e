package headwater.cli.databases;

import headwater.graph.database.Dbms;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

final class SqliteFile implements Server {
    private Path file;

    @Override
    public Dbms dbms() {
        return Dbms.SQLITE;
    }

    @Override
    public String reset(Path sandbox) {
        file = sandbox.resolve("my shop?.db");
        return "dbms: sqlite\ndb_name: my shop?.db\n";
    }

    @Override
    public Connection connect() throws SQLException {
        return DriverManager.getConnection("jdbc:sqlite:" + file.toUri() + "?busy_timeout=60000");
    }

    @Override
    public void kill() {
        throw new UnsupportedOperationException("it runs inside the job");
    }

    @Override
    public void start() {}

    @Override
    public void close() {}
}
