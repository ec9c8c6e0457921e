package headwater.cli.databases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.cli.Main;
import headwater.cli.OwnProcess;
import headwater.cli.command.Console;
import headwater.graph.database.Dbms;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Value;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sandbox with one graph and one database, db/shop.dbc. A dataset's file is named after its label. */
final class Shop {
    static final String PERSON = "record decimal(\",\") id; string(\"\\n\") name = NULL(\"\"); end";
    static final String PEOPLE = "create table people (id integer primary key, name varchar(200))";

    final Server server;
    final Path folder;
    final Map<String, String> environment = new HashMap<>(Map.of("DB_PASSWORD", Server.PASSWORD));
    Graph graph = Graph.EMPTY;

    Shop(Server server, Path folder) throws Exception {
        this.server = server;
        this.folder = folder;
        Files.createDirectories(folder.resolve("mp"));
        write("db/shop.dbc", server.reset(folder));
    }

    static void await(Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        while (!condition.call()) {
            assertThat(System.nanoTime()).as("the time allowed").isLessThan(deadline);
            Thread.sleep(20);
        }
    }

    static List<String> people(int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(id -> id + ",person " + id)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** The one of the three that suits the database. */
    <T> T pick(T sqlite, T postgresql, T mariadb) {
        return server.dbms() == Dbms.SQLITE ? sqlite : server.dbms() == Dbms.POSTGRESQL ? postgresql : mariadb;
    }

    Shop clear() {
        graph = Graph.EMPTY;
        return this;
    }

    /** A component of the database. Parameters come as name and value in turn. */
    Shop add(String label, String type, int phase, Object... parameters) {
        graph = graph.add(label, GraphComponent.of(type).withPhase(Value.of("" + phase)));
        return set(label, "config-file", "$AI_DB/shop.dbc").set(label, parameters);
    }

    Shop set(String label, Object... parameters) {
        for (int index = 0; index < parameters.length; index += 2) {
            graph = graph.setParameter(label, (String) parameters[index], Value.of("" + parameters[index + 1]));
        }
        return this;
    }

    Shop other(String label, String type, Object... parameters) {
        graph = graph.add(label, GraphComponent.of(type));
        return set(label, parameters);
    }

    Shop format(String port, String format) {
        Endpoint end = Endpoint.parse(port).orElseThrow();
        graph = graph.setFormat(end.component(), end.port(), Value.of(format));
        return this;
    }

    Shop flow(String from, String to) {
        graph = graph.connect(
                new Flow(Endpoint.parse(from).orElseThrow(), Endpoint.parse(to).orElseThrow()));
        return this;
    }

    Shop layout(String label, int partitions) {
        graph = graph.update(label, component -> component.withLayout(Value.of("" + partitions)));
        return this;
    }

    Shop checkpoint(int phase) {
        graph = graph.withJob(graph.job().withCheckpoint(phase, true));
        return this;
    }

    Shop input(String label, String format, List<String> lines, String to) throws IOException {
        write(label, lines);
        return other(label, "input-file", "url", label)
                .format(label + ".read", format)
                .flow(label + ".read", to);
    }

    Shop output(String label, String from) {
        return other(label, "output-file", "url", label).flow(from, label + ".write");
    }

    /** Loads the file In into people. */
    Shop load(int phase, List<String> lines, Object... parameters) throws IOException {
        return add("Load", "output-table", phase, "table", "people")
                .set("Load", parameters)
                .input("In", PERSON, lines, "Load.write");
    }

    /** Unloads into the file Out. */
    Shop unload(int phase, String format, Object... parameters) {
        return add("Unload", "input-table", phase, parameters)
                .format("Unload.read", format)
                .output("Out", "Unload.read");
    }

    /** Fails in that phase until the file Gate is written. */
    Shop failingIn(int phase) {
        other("Gate", "input-file", "url", "Gate")
                .format("Gate.read", PERSON)
                .other("Bin", "trash")
                .flow("Gate.read", "Bin.in");
        graph = graph.update("Gate", component -> component.withPhase(Value.of("" + phase)));
        return this;
    }

    void write(String name, List<String> lines) throws IOException {
        write(name, lines.stream().map(line -> line + "\n").collect(Collectors.joining()));
    }

    void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    List<String> lines(String name) throws IOException {
        return Files.readAllLines(folder.resolve(name));
    }

    /** Runs statements, and returns the last one's rows with commas between their cells. */
    List<String> sql(String... statements) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (Connection connection = server.connect();
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                for (ResultSet result = statement.execute(sql) ? statement.getResultSet() : null;
                        result != null && result.next(); ) {
                    StringJoiner row = new StringJoiner(",");
                    for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                        row.add(result.getString(column));
                    }
                    rows.add(row.toString());
                }
            }
        }
        return rows;
    }

    List<String> people() throws SQLException {
        return sql("select id, name from people order by id");
    }

    /** Runs the graph, and returns all that it said. */
    String run(int status, String... options) throws IOException {
        save();
        return gde(
                status,
                Stream.concat(Stream.of("run", "mp/main.mp"), Stream.of(options))
                        .toArray(String[]::new));
    }

    String gde(int status, String... words) {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        PrintStream both = new PrintStream(said, true, UTF_8);
        int actual = new Main(new Console(InputStream.nullInputStream(), both, both, folder, environment, false))
                .run(List.of(words));
        assertThat(actual).as("%s", said.toString(UTF_8)).isEqualTo(status);
        return said.toString(UTF_8);
    }

    /** Runs the graph in a process of its own, far from UTC and in little memory. Its events go to the file events. */
    Process spawn() throws IOException {
        save();
        ProcessBuilder builder = OwnProcess.gde(
                folder,
                List.of(
                        "-Xmx64m",
                        "-XX:+UseSerialGC",
                        "-Duser.timezone=America/New_York",
                        "-Djava.io.tmpdir=" + folder),
                "run",
                "mp/main.mp",
                "--memory",
                "32m",
                "--events",
                "events");
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder.redirectErrorStream(true)
                .redirectOutput(folder.resolve("said").toFile())
                .start();
    }

    void save() throws IOException {
        write("mp/main.mp", GraphFile.canonicalText(graph));
    }
}
