package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.runtime.job.Job;
import headwater.runtime.tracking.RunEvent;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class RunProgramTest extends Seeded {
    private static final String LINE = "string(\"\\n\")";

    private Trial running(String command) {
        return new Trial(folder).add("Shell", "run-program", "commandline", command);
    }

    private static List<String> manyLines() {
        return IntStream.range(0, 4000).mapToObj(n -> n + "x".repeat(100)).toList();
    }

    @RepeatedTest(4)
    void allThreePipesCanBeFullAtOnce(RepetitionInfo repetition) {
        Trial trial = running("seq 30000; seq 30000 >&2; cat")
                .underAnyConditions(random(repetition))
                .input("in", LINE, manyLines(), "Shell.in")
                .output("out", "Shell.out");
        RunEvent finish = trial.succeed();
        assertThat(trial.lines("out").subList(29_999, 34_000))
                .startsWith("30000")
                .endsWith(manyLines().toArray(String[]::new));
        assertThat(Trial.progressOf(finish, "Shell").tallies()).containsEntry("lines on standard error", 30_000L);
    }

    @Test
    void itsOutputCanRejoinItsInputOnOneCore() {
        Trial trial = running("tac | tac")
                .under(1, 2000)
                .add("Copy", "replicate")
                .add("Same", "compare-records")
                .input("in", LINE, manyLines(), "Copy.in")
                .flow("Copy.out", "Shell.in")
                .flow("Copy.out", "Same.in0")
                .flow("Shell.out", "Same.in1");
        assertThat(Trial.progressOf(trial.succeed(), "Same").recordsIn()).isEqualTo(8000);
    }

    @Test
    void aProgramNeedNotReadAllItsInputOrEndItsLastLine() {
        Trial trial = running("head -c 3")
                .under(2, 3000)
                .input("in", LINE, manyLines(), "Shell.in")
                .output("out", "Shell.out");
        trial.succeed();
        assertThat(trial.text("out")).isEqualTo("0xx\n");
    }

    @Test
    void itRunsInTheSandboxWithParametersAsVariables() {
        Trial trial = running("cat; echo unread; echo '$MAX_CORE' \"$MAX_CORE\" $GDE_PARTITION/$GDE_PARTITIONS > note");
        trial.succeed();
        assertThat(trial.text("note")).isEqualTo("$MAX_CORE 128m 0/1\n");
    }

    @Test
    void aFailureShowsTheStatusAndTheEndOfStandardError() {
        Trial trial =
                running("echo a; seq 50000 >&2; echo no such table >&2; exit 3").output("out", "Shell.out");
        assertThat(trial.fail())
                .startsWith("Shell: the program ended with status 3\n")
                .endsWith("50000\nno such table")
                .hasSizeLessThan(5000);
        assertThat(trial.file("out")).doesNotExist();
    }

    @Test
    void aMalformedLineIsNamed() {
        assertThat(running("echo a,1; echo b; echo c,3")
                        .output("out", "Shell.out", "record string(\",\") k; decimal(\"\\n\") v; end")
                        .fail())
                .contains("the program's output line 2");
    }

    @Test
    void aValueThatHoldsItsDelimiterIsNotGivenToTheProgram() {
        Trial trial = running("cat")
                .add(
                        "Make",
                        "create-data",
                        "num-records",
                        1,
                        "transform",
                        "out :: create(i) = begin out :: \"a\\nb\"; end;")
                .flow("Make.out", "Shell.in")
                .format("Shell.in", LINE);
        assertThat(trial.fail()).contains("holds its own delimiter", "the program would misread it");
    }

    @Test
    void cancellingStopsChildrenThatIgnoreTheFirstSignal() throws Exception {
        Trial trial = running("trap '' TERM; sleep 300 & echo $! > new; mv new pid; wait");
        Job job = trial.job();
        RunEvent finish = job.run(progress -> {
            if (Files.exists(trial.file("pid"))) {
                job.cancel();
            }
        });
        assertThat(finish.status()).isEqualTo(RunEvent.Status.CANCELLED);
        awaitEnd(trial);
    }

    @Test
    void aFailureElsewhereStopsTheProgram() throws Exception {
        Trial trial = running("sleep 300 & echo $! > new; mv new pid; wait")
                .add("Other", "run-program", "commandline", "until [ -e pid ]; do sleep 0.02; done; exit 1");
        assertThat(trial.fail()).startsWith("Other:");
        awaitEnd(trial);
    }

    /** A process that has ended has no command, even if no parent has collected it. */
    private static void awaitEnd(Trial trial) throws InterruptedException {
        long pid = Long.parseLong(trial.text("pid").strip());
        while (ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent()) {
            Thread.sleep(10);
        }
    }
}
