package headwater.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.background.Background;
import headwater.graph.model.Flow;
import headwater.graph.parameters.Arguments;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.RunEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs shell scripts in place of {@code gde}; the test's own thread plays the window's. */
@Timeout(120)
class RunModelTest {
    @TempDir
    Path root;

    private final BlockingQueue<Runnable> window = new LinkedBlockingQueue<>();

    @Test
    void aSecretStaysOffTheCommandLine() throws InterruptedException {
        RunModel run = start(
                List.of("sh", "-c", "echo \"$* with $TOKEN\" >&2", "gde"), Map.of("TOKEN", "s3", "DAY", "a b; c"));

        awaitEnd(run);

        assertThat(run.output().get()).isEqualTo("run g.mp --events - --control - -p DAY=a b; c with s3\n");
    }

    @Test
    void aJobThatDiesSilentlyFailsWithItsLastWords() throws InterruptedException {
        RunModel run = start(List.of("sh", "-c", "echo out of luck >&2; exit 3"), Map.of());

        awaitEnd(run);

        assertThat(run.snapshot().get().event().status()).isEqualTo(RunEvent.Status.FAILED);
        assertThat(run.failure().get().message()).isEqualTo("out of luck");
    }

    @Test
    void aCommandThatCannotStartIsAFailure() throws InterruptedException {
        RunModel run = start(List.of(root.resolve("missing").toString()), Map.of());

        awaitEnd(run);

        assertThat(run.failure().get().message()).contains("missing");
    }

    @Test
    void countsArriveWhileTheJobRunsAndStopEndsItsInput() throws InterruptedException {
        String progress = """
                {"event": "progress", "flows": [{"from": "A.out", "to": "B.in", "records": 7}], \
                "components": [{"name": "A", "state": "running", "rejects": 2}]}""";
        RunModel run = start(List.of("sh", "-c", "echo '" + progress + "'; cat >/dev/null"), Map.of());
        while (run.snapshot().get().components().isEmpty()) {
            window.take().run();
        }
        assertThat(run.snapshot().get().count(Flow.of("A", "out", "B", "in")).records())
                .isEqualTo(7);
        assertThat(run.snapshot().get().summary()).isEqualTo("Running · 0 s · 2 rejects");

        CompletableFuture<Void> gone = run.stop();
        awaitEnd(run);

        assertThat(gone).isCompleted();
        assertThat(run.snapshot().get().components().get("A").state()).isEqualTo(ComponentProgress.State.STOPPED);
        assertThat(run.failure().get()).isNull();
    }

    @Test
    void aFinishedJobIsNotLeftWaitingForCommands() throws InterruptedException {
        String finish = "{\"event\": \"finish\", \"status\": \"ok\"}";
        RunModel run = start(List.of("sh", "-c", "echo '" + finish + "'; cat >/dev/null"), Map.of());

        awaitEnd(run);

        assertThat(run.snapshot().get().event().status()).isEqualTo(RunEvent.Status.OK);
    }

    private RunModel start(List<String> gde, Map<String, String> parameters) {
        RunModel run = new RunModel(gde, Background.of(Runnable::run, window::add));
        run.start(
                new Invocation(Path.of("g.mp"), new Arguments(parameters, null, root), Set.of("TOKEN"), RunOn.HERE),
                List.of());
        return run;
    }

    private void awaitEnd(RunModel run) throws InterruptedException {
        while (run.running().get()) {
            window.take().run();
        }
    }
}
