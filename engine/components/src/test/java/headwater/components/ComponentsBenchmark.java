package headwater.components;

import headwater.components.Rig.Row;
import headwater.components.Specimens.Specimen;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times every component on a million short records. Its name keeps it out of the build; see docs/performance.md. */
class ComponentsBenchmark {
    private static final int ROWS = 1_000_000;
    private static final int RUNS = 3;
    private static final int LONG_SECONDS = 3;

    @Test
    void printsTheTimes(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        List<Row> rows = IntStream.range(0, ROWS)
                .mapToObj(index -> new Row(index / 2, random.nextInt(100)))
                .toList();
        long bytes = rows.stream().mapToLong(row -> row.toString().length() + 1).sum();
        for (Specimen specimen : Specimens.all()) {
            if (!specimen.type().matches(System.getProperty("types", ".*"))) {
                continue;
            }
            Trial trial = new Trial(Files.createTempDirectory(folder, "trial"))
                    .withMemory(1 << 30)
                    .add(Rig.SUBJECT, specimen.type(), specimen.parameters().toArray());
            specimen.wiring().accept(new Rig(trial, rows, 1, false));
            double own = Double.MAX_VALUE;
            double whole = Double.MAX_VALUE;
            for (int run = 0; run < RUNS && (run == 0 || whole < LONG_SECONDS); run++) {
                RunEvent finish = trial.succeed();
                own = Math.min(
                        own,
                        finish.components().stream()
                                .filter(part -> part.name().startsWith(Rig.SUBJECT))
                                .mapToDouble(ComponentProgress::cpuSeconds)
                                .sum());
                whole = Math.min(whole, finish.seconds());
            }
            System.out.printf(
                    Locale.ROOT,
                    "%8.1f ns a byte in the component, %6.2f s for the job: %s%n",
                    own * 1e9 / (double) bytes,
                    whole,
                    specimen);
        }
    }
}
