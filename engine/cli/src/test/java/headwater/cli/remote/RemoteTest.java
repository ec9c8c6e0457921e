package headwater.cli.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.cli.Main;
import headwater.cli.command.Console;
import headwater.graph.sandbox.Sandbox;
import headwater.runtime.journal.FileNames;
import headwater.runtime.thread.Daemons;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What needs no sshd. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RemoteTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "-oProxyCommand=id",
                "me@-oX",
                "ssh://-x",
                "a b",
                "a;id",
                "a`id`",
                "$(id)",
                "a\nb",
                "ssh://me:pw@a"
            })
    void aNameThatCouldBeReadAsMoreThanANameIsRefused(String name) {
        assertThat(refusal("jobs", "--host=" + name)).contains("--host: expected a host's name");
    }

    @ParameterizedTest
    @ValueSource(strings = {"etl1", "me@etl-1.example.com", "me@corp@10.0.0.1", "ssh://me@etl:2222", "::1"})
    void theUsualNamesAreTaken(String name) {
        assertThat(Host.isName(name)).isTrue();
    }

    @Test
    void aFullDiskIsNamed() {
        assertThat(new Host("etl").diagnose("cannot write /home/me/.headwater: No space left on device", 2))
                .startsWith("the disk of etl is full");
    }

    @Test
    void aControlledJobCannotReadStandardInput() throws IOException {
        write("mp/main.mp", """
                {"format": 1, "flows": [{"from": "In.read", "to": "Out.in"}], "components": {"Out": {"type": "trash"},
                 "In": {"type": "input-file", "parameters": {"url": "/dev/stdin"}, "formats": {"read": "record string(1) s; end"}}}}""");
        assertThat(refusal("run", "mp/main.mp", "--control=-")).contains("In reads /dev/stdin");
    }

    @Test
    void definitionsGoAndDataLocalSettingsAndStateStay() throws Exception {
        List<String> going = List.of(
                "box/mp/a.mp",
                "box/dml/a.txt",
                "box/db/a.dbc",
                "box/queries/a.sql",
                "box/bin/tool",
                "box/lib/a.jar",
                "common/xfr/a.xfr");
        List<String> staying = List.of(
                "box/data/a.sql",
                "box/db/shop.db",
                "box/in.csv",
                "box/sandbox.local.json",
                "box/.gde/a.mp",
                "box/bin/.env",
                "box/state/a.mp",
                "common/sandbox.local.json",
                "other/mp/a.mp");
        for (String name : Stream.concat(going.stream(), staying.stream()).toList()) {
            write(name, "");
        }
        write("box/sandbox.json", "{\"format\": 1, \"include\": [\"../common\", \"/srv/shared\"]}");
        Files.createSymbolicLink(folder.resolve("box/elsewhere"), folder.resolve("other"));
        Sandbox sandbox = new Sandbox(folder.resolve("box"), Map.of("GDE_STATE_DIR", "state"));

        assertThat(Definitions.of(sandbox, null).keySet())
                .containsAll(going)
                .contains("box/sandbox.json")
                .hasSize(going.size() + 1);

        Path set = write("set.json", "{\"format\": 1, \"include\": [\"../../far\"]}");
        assertThatThrownBy(() -> Definitions.of(sandbox, set)).hasMessageContaining("\"../../far\" cannot be brought");
    }

    @Test
    void aMirrorFollowsTheSandboxAndKeepsWhatTheHostHasMade() throws Exception {
        write("box/mp/kept.mp", "same");
        write("box/mp/edited.mp", "old");
        Path removed = write("box/mp/removed\n.mp", "");
        bring();
        Path own = write("host/box/dml/generated.dml", "");
        Path kept = Files.setLastModifiedTime(folder.resolve("host/box/mp/kept.mp"), FileTime.fromMillis(0));
        write("box/mp/edited.mp", "new");
        Files.setPosixFilePermissions(write("box/bin/tool", ""), PosixFilePermissions.fromString("rwxr-xr-x"));
        Files.delete(removed);

        bring();

        assertThat(FileNames.in(folder.resolve("host/box/mp"))).containsExactly("edited.mp", "kept.mp");
        assertThat(folder.resolve("host/box/mp/edited.mp")).hasContent("new");
        assertThat(folder.resolve("host/box/bin/tool")).isExecutable();
        assertThat(Files.getLastModifiedTime(kept).toMillis()).isZero();
        assertThat(own).exists();
    }

    @Test
    void aSandboxKeepsItsMirrorWhenItMovesAndSharesItWithNoNamesake() throws IOException {
        String first = Mirror.nameFor(new Sandbox(folder.resolve("a/box"), Map.of()));
        Files.move(folder.resolve("a"), folder.resolve("b"));

        assertThat(Mirror.nameFor(new Sandbox(folder.resolve("b/box"), Map.of())))
                .isEqualTo(first);
        assertThat(Mirror.nameFor(new Sandbox(folder.resolve("a/box"), Map.of())))
                .isNotEqualTo(first);
    }

    @Test
    void silenceEndsTheInputAndFreesAWriterThatNobodyReads() throws IOException {
        Pipe silent = Pipe.open();
        Pipe unread = Pipe.open();
        Lifeline lifeline = new Lifeline(Channels.newInputStream(silent.source()), Duration.ofMillis(50));
        CompletableFuture<Integer> input = CompletableFuture.supplyAsync(lifeline::read);

        lifeline.guard(Channels.newOutputStream(unread.sink())).write(new byte[4 << 20]);

        assertThat(input.join()).isEqualTo(-1);
        silent.sink().close();
        unread.source().close();
    }

    private void bring() throws Exception {
        Pipe out = Pipe.open();
        Pipe back = Pipe.open();
        Thread host = Daemons.start("host", () -> {
            try (DataOutputStream answers = output(back)) {
                new Mirror(folder.resolve("host")).receive(input(out), answers);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        Mirror.send(Definitions.of(new Sandbox(folder.resolve("box"), Map.of()), null), input(back), output(out));
        host.join();
    }

    private static DataInputStream input(Pipe pipe) {
        return new DataInputStream(Channels.newInputStream(pipe.source()));
    }

    private static DataOutputStream output(Pipe pipe) {
        return new DataOutputStream(Channels.newOutputStream(pipe.sink()));
    }

    /** With an ssh that does nothing, should the refusal fail. */
    private String refusal(String... words) {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(said, true, StandardCharsets.UTF_8);
        Console console =
                new Console(InputStream.nullInputStream(), out, out, folder, Map.of("GDE_SSH", "false"), false);
        assertThat(new Main(console).run(List.of(words))).isEqualTo(2);
        return said.toString(StandardCharsets.UTF_8);
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
