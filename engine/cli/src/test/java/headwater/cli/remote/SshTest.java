package headwater.cli.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.cli.Main;
import headwater.cli.command.Console;
import headwater.graph.sandbox.Sandbox;
import headwater.runtime.journal.FileNames;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.thread.Daemons;
import headwater.runtime.tracking.EventReader;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.FlowCount;
import headwater.runtime.tracking.RunEvent;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs graphs through a real sshd. */
@EnabledIfSystemProperty(named = SshServer.PROGRAM, matches = ".+", disabledReason = ".ci/run gives the path of sshd")
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SshTest {
    private static final String SECRET = "hunter2-on-no-command-line";
    private static final String TEXT = "a'b\"c $(touch hacked) `id` \\ é;-x";
    private static final String GRAPH = """
            {
              "format": 1,
              "parameters": {"TEXT": {"default": ""}, "KEY": {"secret": true}, "BY": {"default": "1"}, "WAIT": {"default": "0"}},
              "start-script": "mkdir -p \\"$AI_SERIAL\\"; printf '6\\\\n8\\\\n' >\\"$AI_SERIAL/in\\"; printf %s \\"$KEY $TEXT\\" >\\"$AI_SERIAL/given\\"",
              "checkpoints": [0],
              "components": {
                "In": {"type": "input-file", "parameters": {"url": "$AI_SERIAL/in"}, "formats": {"read": {"file": "$AI_DML/n.dml"}}},
                "Slow": {"type": "run-program", "parameters": {"commandline": "sleep $WAIT; cat"}, "formats": {"out": {"file": "$AI_DML/n.dml"}}},
                "Divide": {"type": "reformat", "phase": 1, "parameters": {"transform": {"file": "$AI_XFR/divide.xfr"}}},
                "Out": {"type": "output-file", "parameters": {"url": "$AI_SERIAL/out"}, "formats": {"write": {"file": "$AI_DML/n.dml"}}}
              },
              "flows": [{"from": "In.read", "to": "Slow.in"}, {"from": "Slow.out", "to": "Divide.in"}, {"from": "Divide.out", "to": "Out.write"}]
            }""";

    @TempDir
    static Path shared;

    private static SshServer server;

    @TempDir
    Path folder;

    private Path sandbox;

    /** A command that has been started. */
    private final class Call {
        final ByteArrayOutputStream out = new ByteArrayOutputStream();
        final ByteArrayOutputStream err = new ByteArrayOutputStream();
        final CompletableFuture<Integer> status = new CompletableFuture<>();

        Call(InputStream in, String... words) {
            Console console = new Console(
                    in,
                    new PrintStream(out, true, UTF_8),
                    new PrintStream(err, true, UTF_8),
                    sandbox,
                    Map.of("GDE_SSH", server.ssh.toString(), "KEY", SECRET),
                    false);
            Daemons.start("gde", () -> status.complete(new Main(console).run(List.of(words))));
        }

        Call ends(int expected) {
            assertThat(status.join()).as(said()).isEqualTo(expected);
            return this;
        }

        String said() {
            return out.toString(UTF_8) + err.toString(UTF_8);
        }

        RunEvent lastEvent() throws IOException {
            return EventReader.parse(out.toString(UTF_8)
                            .lines()
                            .reduce((first, second) -> second)
                            .orElseThrow())
                    .orElseThrow();
        }

        Call running() throws InterruptedException {
            while (!said().contains("\"progress\"")) {
                assertThat(status).as(said()).isNotDone();
                Thread.sleep(20);
            }
            return this;
        }
    }

    @BeforeAll
    static void start() throws Exception {
        server = new SshServer(shared);
        System.setProperty("headwater.engine", server.engine.toString());
    }

    @AfterAll
    static void stop() {
        System.clearProperty("headwater.engine");
        server.close();
    }

    @BeforeEach
    void makeSandbox() throws IOException {
        sandbox = folder.resolve("it's a $box");
        new Sandbox(sandbox, Map.of()).create(Map.of());
        Files.writeString(sandbox.resolve("mp/main.mp"), GRAPH);
        Files.writeString(sandbox.resolve("dml/n.dml"), "record decimal(\"\\n\") n; end");
        Files.writeString(sandbox.resolve("xfr/divide.xfr"), "out :: reformat(in) = begin out.n :: in.n / $BY; end;");
    }

    @Test
    void twoRunsAtOnceShareOneEngineAndTextStaysText() throws IOException {
        Files.writeString(sandbox.resolve("half.json"), "{\"format\": 1, \"parameters\": {\"BY\": \"2\"}}");
        Files.writeString(server.engine.resolve("lib/a newer release"), "");
        gde("deploy", "mp/main.mp").ends(0);
        Files.writeString(sandbox.resolve("mp/main.mp"), GRAPH.replace("$AI_SERIAL", "$AI_SERIAL/edited"));
        List<String> before = FileNames.in(server.home.resolve(".headwater/engines"));

        Call script = gde(
                "deployed", "run/main.sh", "--host", "etl", "-TEXT", TEXT, "--pset", "half.json", "--memory", "64m");
        Call graph = gde("run", "mp/main.mp", "--host=etl", "--events", "-");

        assertThat(script.ends(0).said()).contains("main.half: succeeded");
        assertThat(there("data/out")).hasContent("3\n4\n");
        assertThat(there("data/given")).usingCharset(UTF_8).hasContent(SECRET + " " + TEXT);
        assertThat(graph.ends(0).lastEvent().flows())
                .extracting(FlowCount::records)
                .containsExactly(2L, 2L, 2L);
        assertThat(there("data/edited/out")).hasContent("6\n8\n");
        assertThat(FileNames.in(server.home.resolve(".headwater/engines"))).hasSize(before.size() + 1);
        assertThat(sandbox.resolve("data")).isEmptyDirectory();
        assertThat(script.said() + graph.said() + Files.readString(server.commandLines))
                .doesNotContain(SECRET, "hacked");
    }

    @Test
    void aFailedJobPointsToTheFileHereAndIsRolledBackThere() throws IOException {
        Failure failure = gde("run", "mp/main.mp", "--host=etl", "-p", "BY=0", "--events=-")
                .ends(1)
                .lastEvent()
                .failure();
        assertThat(failure.source().file())
                .isEqualTo(sandbox.resolve("xfr/divide.xfr").toString());

        assertThat(gde("jobs", "--host=etl").ends(0).said())
                .containsPattern("main +failed")
                .doesNotContain("Bringing");
        assertThat(gde("rollback", "mp/main.mp", "--host=etl").ends(0).said()).contains("at its last checkpoint");
    }

    @Test
    void stoppingCancelsTheJobAndSoDoesALostConnection() throws Exception {
        String[] slow = {"run", "mp/main.mp", "--host=etl", "-p", "WAIT=170", "--events=-", "--control=-"};
        Call stopped;
        try (PipedOutputStream control = new PipedOutputStream()) {
            stopped = new Call(new PipedInputStream(control), slow).running();
            assertThat(ProcessHandle.allProcesses().flatMap(process -> process.info().commandLine().stream()))
                    .noneMatch(line -> line.contains(SECRET) || line.contains("WAIT=170"));
        }
        assertThat(stopped.ends(1).lastEvent().status()).isEqualTo(RunEvent.Status.CANCELLED);

        try (PipedOutputStream control = new PipedOutputStream()) {
            Call cut = new Call(new PipedInputStream(control), slow).running();
            ProcessHandle.of(Long.parseLong(Files.readString(server.lastProcess).strip()))
                    .orElseThrow()
                    .destroyForcibly();
            assertThat(cut.ends(1).lastEvent().failure().message()).contains("connection to etl was lost");
        }
        while (new JobFiles(new Sandbox(there(""), Map.of()), "main").isRunning()) {
            Thread.sleep(20);
        }
        assertThat(gde("history", "--host=etl").ends(0).said().lines().skip(1))
                .hasSize(2)
                .allMatch(run -> run.contains("cancelled"));
        assertThat(there("data/out")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "unknown, the host unknown is unknown",
        "untrusted, ssh does not trust the key of untrusted",
        "stranger, stranger refused your key",
        "no-java, no-java needs Java 17 or later",
        "old-java, old-java needs Java 17 or later"
    })
    void aHostThatCannotRunItSaysWhy(String host, String reason) throws IOException {
        Path unknownRelease = Files.writeString(server.engine.resolve("lib/never brought"), "");
        Call call = gde("run", "mp/main.mp", "--host", host, "--events=-").ends(2);
        Files.delete(unknownRelease);

        assertThat(call.err.toString(UTF_8)).contains("gde: " + reason);
        assertThat(call.lastEvent().failure().message()).startsWith(reason);
    }

    private Call gde(String... words) {
        return new Call(InputStream.nullInputStream(), words);
    }

    private Path there(String path) throws IOException {
        return server.home
                .resolve(".headwater/sandboxes")
                .resolve(Mirror.nameFor(new Sandbox(sandbox, Map.of())))
                .resolve(sandbox.getFileName())
                .resolve(path);
    }
}
