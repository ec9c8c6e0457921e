package headwater.spark;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.runtime.tracking.ComponentProgress.State;
import headwater.runtime.tracking.RunEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.SparkEnv;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(180)
class LocalMasterTest {
    private static final String SPARK = "--spark=local[2]";

    @TempDir
    Path folder;

    private Shop shop;

    @BeforeEach
    void makeShop() throws Exception {
        shop = new Shop(folder.resolve("shop"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"totals", "ring"})
    void givesTheFilesAndCountsOfALocalRun(String graph) throws Exception {
        Shop local = new Shop(folder.resolve("local"));
        for (Shop each : List.of(shop, local)) {
            each.write("data/out/log.dat", "earlier");
        }

        RunEvent expected = local.run(0, graph).finish();
        RunEvent actual = shop.run(0, graph, SPARK).finish();

        assertThat(shop.files("data/out").keySet())
                .isEqualTo(local.files("data/out").keySet())
                .hasSizeGreaterThan(2);
        assertThat(shop.files("data/out").equals(local.files("data/out")))
                .as("the same bytes")
                .isTrue();
        assertThat(actual.flows()).isEqualTo(expected.flows());
        assertThat(summaries(actual)).isEqualTo(summaries(expected));
        assertThat(shop.files(".gde/work")).isEmpty();
    }

    @Test
    void aFailureIsWordedAsLocallyAndTheJobResumesOnOneMachine() throws Exception {
        shop.write("data/out/totals.dat", "old\n");

        Shop.Run failed = shop.run(1, "totals", "--spark=local[2,4]", "-p", "LIMIT=5");

        assertThat(failed.finish().failure().component()).isEqualTo("Check");
        assertThat(failed.messages()).contains("record 1", "too much", "resumes after phase 0");
        assertThat(shop.files("data/out"))
                .containsOnlyKeys("bad.dat", "totals.dat")
                .containsEntry("totals.dat", "old\n");
        assertThat(shop.files(".gde/history").values())
                .anyMatch(text -> text.contains("\"rejects\"") && text.contains("17017"));

        assertThat(shop.run(0, "totals").messages()).contains("resuming");
        assertThat(shop.read("data/out/totals.dat")).isEqualTo(Shop.totals());
    }

    @Test
    void aLookupThatCannotBeReadFailsItsSearcher() throws Exception {
        Files.delete(shop.root.resolve("data/regions.dat"));

        assertThat(shop.run(1, "totals", SPARK).messages())
                .contains("Match: ", "in the lookup 'Regions', cannot read data/regions.dat: no such file");
    }

    @Test
    void whatCannotRunThereIsNamedBeforeAnythingStarts() throws Exception {
        assertThat(shop.run(2, "refused", SPARK).messages())
                .contains(
                        "List: it runs a program",
                        "Screen: /dev/zero is a pipe or a device",
                        "Log: it appends to viewfs://shop/log.dat");
        assertThat(shop.root.resolve("started")).doesNotExist();
    }

    @Test
    void aMasterThatIsNoneIsExplained() throws Exception {
        assertThat(shop.run(1, "ring", "--spark=nowhere").messages())
                .contains("Spark could not start on nowhere")
                .doesNotContain("\tat ");
        assertThat(shop.root.resolve("data/out")).doesNotExist();
    }

    @Test
    void countsAreLiveAndCancellingLeavesNothing() throws Exception {
        Shop.Run run = shop.start("scatter", SPARK);
        run.await("Gate", gate -> gate.state() == State.RUNNING && gate.recordsOut() > 0);

        run.cancel();

        assertThat(run.end(1).finish().status()).isEqualTo(RunEvent.Status.CANCELLED);
        assertThat(shop.root.resolve("data/out")).doesNotExist();
    }

    @Test
    void randomSharesThatAreLostAndMadeAgainLoseNoRecord() throws Exception {
        Shop.Run run = shop.start("scatter", "--spark=local[2,4]");
        run.await(
                "Parts",
                parts -> parts.partitions().size() == 4
                        && parts.partitions().get(0).state() == State.DONE);

        try (Stream<Path> files = Files.walk(
                SparkEnv.get().blockManager().diskBlockManager().localDirs()[0].toPath())) {
            for (Path file : files.filter(each -> each.getFileName().toString().startsWith("shuffle_"))
                    .toList()) {
                Files.delete(file);
            }
        }
        shop.write("open", "");

        assertThat(run.end(0).messages()).contains("the phase runs again");
        List<Integer> ids = shop.files("data/out").values().stream()
                .flatMap(String::lines)
                .map(line -> Integer.valueOf(line.substring(0, line.indexOf(','))))
                .sorted()
                .toList();
        assertThat(ids.equals(IntStream.range(0, Shop.SALES).boxed().toList()))
                .as("each record once")
                .isTrue();
        assertThat(run.finish().flows()).allMatch(flow -> flow.records() == Shop.SALES);
    }

    @Test
    void readsWritesAndUndoesThroughHadoop() throws Exception {
        shop.write(
                "spark-defaults.conf",
                "spark.hadoop.fs.viewfs.mounttable.shop.link./data "
                        + shop.root.resolve("data").toUri()
                        + "\nspark.hadoop.fs.file.impl org.apache.hadoop.fs.RawLocalFileSystem\nspark.hadoop.fs.file.impl.disable.cache true");
        shop.write("sandbox.local.json", """
                {"format": 1, "parameters": {"AI_SERIAL": "viewfs://shop/data", "AI_WORK": "viewfs://shop/data/work"}}""");
        shop.write("data/out/bad.dat", "old\n");
        Files.setPosixFilePermissions(
                shop.root.resolve("data/out/bad.dat"), PosixFilePermissions.fromString("rw-r-----"));
        String graph = shop.read("mp/totals.mp");

        shop.write("mp/totals.mp", graph.replace("\"checkpoints\": [0],", ""));
        shop.run(1, "totals", SPARK, "-p", "LIMIT=5");
        assertThat(shop.files("data/out")).isEqualTo(Map.of("bad.dat", "old\n"));

        shop.write("mp/totals.mp", graph);
        shop.run(1, "totals", SPARK, "-p", "LIMIT=5");
        assertThat(shop.run(0, "totals", SPARK).messages()).contains("resuming");
        assertThat(shop.files("data/out"))
                .containsOnlyKeys("bad.dat", "totals.dat")
                .containsEntry("totals.dat", Shop.totals());
        assertThat(Files.getPosixFilePermissions(shop.root.resolve("data/out/bad.dat")))
                .isEqualTo(PosixFilePermissions.fromString("rw-r-----"));
        assertThat(shop.files("data/work")).isEmpty();
    }

    private static List<String> summaries(RunEvent event) {
        return event.components().stream()
                .map(each -> List.of(
                                each.name(),
                                each.state(),
                                each.recordsIn(),
                                each.recordsOut(),
                                each.rejects(),
                                each.partitions().size())
                        .toString())
                .toList();
    }
}
