package headwater.cli;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.runtime.tracking.RunEvent;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A job that reads a pipe which never ends, and the ways to stop it. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StoppingTest {
    private Path folder;
    private Process gde;
    private BufferedReader events;
    private OutputStream pipe;

    @BeforeEach
    void start(@TempDir Path temporary) throws Exception {
        folder = temporary;
        new Session(folder).play(Session.resource("large/sort-spills.case"));
        Path data = Files.createDirectory(folder.resolve("data"));
        Files.writeString(data.resolve("out.dat"), "old\n");
        assertThat(new ProcessBuilder("mkfifo", data.resolve("in.dat").toString())
                        .start()
                        .waitFor())
                .isZero();
        gde = OwnProcess.gde(
                        folder,
                        List.of("-Dheadwater.terminal=true"),
                        "run",
                        "mp/main.mp",
                        "--events",
                        "-",
                        "--control",
                        "-")
                .redirectError(folder.resolve("messages").toFile())
                .start();
        events = gde.inputReader(StandardCharsets.UTF_8);
        pipe = Files.newOutputStream(data.resolve("in.dat"));
        pipe.write("a,1\n".getBytes(StandardCharsets.UTF_8));
        while (Session.lastEvent(events.readLine()).flows().get(0).records() == 0) {
            assertThat(gde.isAlive()).isTrue();
        }
    }

    @AfterEach
    void end() throws IOException {
        gde.destroyForcibly();
        pipe.close();
    }

    @Test
    void theCancelCommandStopsItAndOthersAreRefused() throws Exception {
        gde.getOutputStream()
                .write("{\"command\": \"leap\"}\n{\"command\": \"cancel\"}\n".getBytes(StandardCharsets.UTF_8));
        gde.getOutputStream().flush();
        assertCancelled();
        assertThat(folder.resolve("messages")).content().contains("'leap' is not supported", "1 In.read -> Step.in");
    }

    @Test
    void theEndOfTheControlInputStopsIt() throws Exception {
        gde.getOutputStream().close();
        assertCancelled();
    }

    @Test
    void aSignalStopsIt() throws Exception {
        gde.toHandle().destroy();
        assertCancelled();
    }

    private void assertCancelled() throws Exception {
        assertThat(Session.lastEvent(events.lines().collect(Collectors.joining("\n")))
                        .status())
                .isEqualTo(RunEvent.Status.CANCELLED);
        assertThat(gde.waitFor()).isEqualTo(1);
        assertThat(folder.resolve("data").toFile().list()).containsExactlyInAnyOrder("in.dat", "out.dat");
        assertThat(folder.resolve("data/out.dat")).hasContent("old\n");
    }
}
