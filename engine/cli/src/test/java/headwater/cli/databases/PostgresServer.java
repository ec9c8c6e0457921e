package headwater.cli.databases;

import headwater.graph.database.Dbms;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;

final class PostgresServer implements Server {
    final int port = Server.freePort();
    private final Path folder;
    private EmbeddedPostgres running;

    PostgresServer(Path folder) throws Exception {
        this.folder = folder;
        start();
        administer("create user shop password '" + PASSWORD + "'");
        Files.writeString(
                folder.resolve("pg_hba.conf"), "host all postgres samehost trust\nhost all all samehost md5\n");
        administer("select pg_reload_conf()");
    }

    @Override
    public Dbms dbms() {
        return Dbms.POSTGRESQL;
    }

    @Override
    public String reset(Path sandbox) throws SQLException {
        administer(
                "drop owned by shop cascade; create schema shop authorization shop; grant create on database postgres to shop");
        return "dbms: postgresql\ndb_nodes: 127.0.0.1:" + port
                + "\ndb_name: postgres\nuser: shop\npassword: ${DB_PASSWORD}\n";
    }

    @Override
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url(), "shop", PASSWORD);
    }

    String url() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    @Override
    public void kill() throws Exception {
        Path lock = folder.resolve("postmaster.pid");
        ProcessHandle postmaster = ProcessHandle.of(
                        Long.parseLong(Files.readAllLines(lock).get(0)))
                .orElseThrow();
        List<ProcessHandle> backends = postmaster.descendants().toList();
        postmaster.destroyForcibly();
        backends.forEach(ProcessHandle::destroyForcibly);
        // The library would have pg_ctl wait for a process that is gone, but not yet reaped.
        Files.delete(lock);
        running.close();
    }

    @Override
    public void start() throws IOException {
        running = EmbeddedPostgres.builder()
                .setDataDirectory(folder)
                .setCleanDataDirectory(false)
                .setPort(port)
                .setPGStartupWait(Duration.ofMinutes(2))
                .setLocaleConfig("locale", "C")
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("unix_socket_directories", "")
                .setServerConfig("synchronous_commit", "on")
                .start();
    }

    @Override
    public void close() throws IOException {
        running.close();
    }

    private void administer(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url(), "postgres", "");
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
