package headwater.cli.databases;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.database.Dbms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

final class MariadbServer implements Server {
    /** The system property that gives the path of mariadbd. */
    static final String PROGRAM = "headwater.mariadbd";

    private final int port = Server.freePort();
    private final Path folder;
    private Process running;

    MariadbServer(Path folder) throws Exception {
        this.folder = folder;
        System.setProperty("mariadb.logging.disable", "true");
        Files.writeString(
                folder.resolve("start.sql"),
                "create user if not exists shop@'127.0.0.1' identified by '" + PASSWORD + "';\n"
                        + "grant all on *.* to shop@'127.0.0.1';\n");
        Process installer = launch("mariadb-install-db", "--skip-test-db");
        assertThat(installer.waitFor()).as(log()).isZero();
        start();
    }

    @Override
    public Dbms dbms() {
        return Dbms.MARIADB;
    }

    @Override
    public String reset(Path sandbox) throws SQLException {
        try (Connection connection = connect("");
                Statement statement = connection.createStatement()) {
            statement.execute("drop database if exists shop");
            statement.execute("create database shop character set utf8mb4 collate utf8mb4_nopad_bin");
        }
        return "dbms: mariadb\ndb_nodes: 127.0.0.1:" + port + "\ndb_name: shop\nuser: shop\npassword: ${DB_PASSWORD}\n";
    }

    @Override
    public Connection connect() throws SQLException {
        return connect("shop?sessionVariables=sql_mode='ANSI_QUOTES,STRICT_ALL_TABLES'");
    }

    @Override
    public void kill() {
        running.destroyForcibly().onExit().join();
    }

    @Override
    public void start() throws Exception {
        running = launch(
                System.getProperty(PROGRAM),
                "--bind-address=127.0.0.1",
                "--port=" + port,
                "--socket=" + folder.resolve("socket"),
                "--init-file=" + folder.resolve("start.sql"),
                "--default-time-zone=+05:00");
        Shop.await(() -> {
            assertThat(running.isAlive()).as(log()).isTrue();
            try (Connection connection = connect("")) {
                return connection.isValid(0);
            } catch (SQLException notYet) {
                return false;
            }
        });
    }

    @Override
    public void close() {
        kill();
    }

    private Connection connect(String database) throws SQLException {
        return DriverManager.getConnection("jdbc:mariadb://127.0.0.1:" + port + "/" + database, "shop", PASSWORD);
    }

    /** A killed process loses nothing that it has written, so the tests need not wait for the disk. */
    private Process launch(String program, String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                program,
                "--no-defaults",
                "--datadir=" + folder.resolve("data"),
                "--user=" + System.getProperty("user.name"),
                "--skip-name-resolve",
                "--innodb-log-file-size=32m",
                "--innodb-flush-log-at-trx-commit=2"));
        command.addAll(List.of(options));
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    private String log() throws IOException {
        return Files.readString(folder.resolve("log"), ISO_8859_1);
    }
}
