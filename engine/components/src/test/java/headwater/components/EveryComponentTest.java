package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.components.Rig.Row;
import headwater.components.Specimens.Specimen;
import headwater.runtime.job.Job;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs every component under the conditions in which faults hide. */
class EveryComponentTest extends Seeded {
    private static final int USUAL_BATCH = 1 << 18;

    private int trials;

    private record Condition(String name, int rows, int batchBytes, int ways, boolean isCramped) {}

    /** A component that has no specimen gets one from its declaration; and so do two that have, to try that out. */
    private static Stream<Specimen> specimens() {
        List<Specimen> written = Specimens.all();
        Stream<Specimen> derived = Library.catalog().declarations().stream()
                .filter(declaration -> List.of("sort", "reformat").contains(declaration.type())
                        || written.stream()
                                .noneMatch(specimen -> specimen.type().equals(declaration.type())))
                .map(DerivedSpecimen::of);
        return Stream.concat(written.stream(), derived);
    }

    @TestFactory
    Stream<DynamicTest> givesWhatItsModelDoes() {
        List<Condition> conditions = List.of(
                new Condition("no records", 0, USUAL_BATCH, 1, false),
                new Condition("one record", 1, USUAL_BATCH, 1, false),
                new Condition("one-record batches", 300, 2, 1, false),
                new Condition("three partitions", 900, 200, 3, false),
                new Condition("empty partitions", 1, USUAL_BATCH, 3, false),
                new Condition("a tiny max-core", 1500, 3000, 1, true));
        return specimens()
                .flatMap(specimen -> conditions.stream()
                        .map(condition -> DynamicTest.dynamicTest(specimen + " with " + condition.name(), () -> {
                            Rig rig = rig(specimen, condition, false);
                            try {
                                rig.trial.succeed();
                                specimen.verdict().check(rig);
                            } catch (AssertionError wrong) {
                                throw new AssertionError(
                                        specimen + " with " + condition.name() + ": " + wrong.getMessage(), wrong);
                            }
                        })));
    }

    @TestFactory
    Stream<DynamicTest> stopsWhenCancelledAndLeavesNothing() {
        return specimens()
                .map(specimen -> DynamicTest.dynamicTest(specimen.toString(), () -> {
                    Rig rig = rig(specimen, new Condition("cancelled", 10, 3000, 1, true), true);
                    // A component with no input would otherwise end by itself.
                    rig.feed("Endless.in").trial.add("Endless", "trash");
                    List<String> before = rig.trial.userFiles();
                    Job job = rig.trial.job();
                    RunEvent finish = job.run(progress -> job.cancel());
                    assertThat(finish.status())
                            .as("%s: %s", specimen, finish.failure())
                            .isEqualTo(RunEvent.Status.CANCELLED);
                    assertThat(rig.trial.userFiles()).as("%s", specimen).isEqualTo(before);
                }));
    }

    private Rig rig(Specimen specimen, Condition condition, boolean isEndless) throws IOException {
        Trial trial = new Trial(Files.createDirectory(folder.resolve("trial" + trials++)))
                .under(3, condition.batchBytes())
                .add(Rig.SUBJECT, specimen.type(), specimen.parameters().toArray());
        boolean holdsRecords = Library.catalog().find(specimen.type()).orElseThrow().declaration().parameters().stream()
                .anyMatch(parameter -> parameter.name().equals("max-core"));
        if (condition.isCramped() && holdsRecords) {
            trial.set(Rig.SUBJECT, "max-core", "1k");
        }
        Rig rig = new Rig(trial, rows(condition.rows()), condition.ways(), isEndless);
        specimen.wiring().accept(rig);
        return rig;
    }

    /** Small groups, and then one of up to 150 rows. */
    private static List<Row> rows(int count) {
        Random random = new Random(count);
        List<Row> rows = new ArrayList<>();
        for (int key = 0; rows.size() < count; key += rows.size() < count - count / 10 ? random.nextInt(2) : 0) {
            rows.add(new Row(key, random.nextInt(100)));
        }
        return rows;
    }
}
