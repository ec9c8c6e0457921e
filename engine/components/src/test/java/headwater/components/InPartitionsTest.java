package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.layout.MultifileDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What sources, programs and many-file writers do when they run as several partitions. */
class InPartitionsTest extends Seeded {
    private static final String LINE = "string(\"\\n\")";

    private Trial generating(int count) {
        return new Trial(folder)
                .add("Make", "generate-records", "num-records", count, "seed", 1)
                .format("Make.out", "record string(9) k; decimal(\"\\n\") v; end")
                .layout("Make", 3);
    }

    @Test
    void eachPartitionMakesThatManyRecordsOfItsOwn() {
        Trial trial = generating(50).output("out", "Make.out");
        trial.succeed();
        assertThat(trial.lines("out")).hasSize(150).doesNotHaveDuplicates();
    }

    @Test
    void eachPartitionSamplesOtherPositions() {
        Trial trial = generating(100_000)
                .set("Make", "command-line", "-sequential v 0 -default k")
                .add("Some", "sample", "sample-size", 5, "random-seed", 1)
                .flow("Make.out", "Some.in")
                .output("out", "Some.out");
        trial.succeed();
        assertThat(trial.lines("out")).hasSize(15).doesNotHaveDuplicates();
    }

    @Test
    void aProgramRunsOnceForEachPartition() {
        Trial trial = generating(7)
                .add("Shell", "run-program", "commandline", "echo $GDE_PARTITION/$GDE_PARTITIONS $(wc -l)")
                .flow("Make.out", "Shell.in")
                .output("out", "Shell.out", LINE);
        trial.succeed();
        assertThat(trial.lines("out")).containsExactlyInAnyOrder("0/3 7", "1/3 7", "2/3 7");
    }

    @Test
    void partitionsWriteFilesOfTheirOwnButCannotShareOne() {
        String naming = "name :: get_filename(in) = begin name :: \"by/\" + %s; end;";
        Trial trial = generating(4)
                .add("Each", "write-multiple-files", "transform", naming.formatted("this_partition()"))
                .flow("Make.out", "Each.in");
        trial.succeed();
        assertThat(trial.lines("by/2")).hasSize(4);
        assertThat(trial.set("Each", "transform", naming.formatted("9")).fail()).contains("writes it too");
        assertThat(trial.file("by").toFile().list()).containsExactlyInAnyOrder("0", "1", "2");
    }

    @Test
    void anIntermediateMultifileHoldsWhatItPassesOn() throws IOException {
        MultifileDirectory multifiles = MultifileDirectory.create(folder.resolve("mfs"), 3);
        Trial trial = generating(20)
                .add("Kept", "intermediate-file", "url", "mfile:mfs/kept")
                .flow("Make.out", "Kept.write")
                .output("out", "Kept.read");
        trial.succeed();
        List<String> kept = new ArrayList<>();
        for (Path part : multifiles.files(folder.resolve("mfs/kept"))) {
            kept.addAll(Files.readAllLines(part));
        }
        assertThat(trial.lines("out")).hasSize(60).containsExactlyInAnyOrderElementsOf(kept);
    }
}
