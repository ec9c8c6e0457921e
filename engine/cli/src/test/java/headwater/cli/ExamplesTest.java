package headwater.cli;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.components.Library;
import headwater.graph.file.GraphFile;
import headwater.graph.model.GraphComponent;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The graphs that ship must run as they are. */
class ExamplesTest {
    private static final Path HOME = Path.of(System.getProperty("headwater.home"));

    @TempDir
    Path folder;

    @Test
    void theTourAddsUp() throws Exception {
        Session session = copyOf("sandboxes/tour");
        session.run(0, "gde check .");
        session.run(0, "gde run mp/daily_sales.mp");

        assertThat(session.err).contains("1,200 read      Sales", "3 rejected  Paid only", "2 written   Unknown store");
        BigDecimal expected = Files.readAllLines(folder.resolve("data/sales.dat")).stream()
                .map(line -> line.split("\\|"))
                .filter(sale -> sale[6].equals("paid")
                        && !sale[1].equals("404")
                        && (sale[4] + " " + sale[5]).matches("\\d+ [\\d.]+"))
                .map(sale -> new BigDecimal(sale[4]).multiply(new BigDecimal(sale[5])))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        List<String> totals = Files.readAllLines(folder.resolve("data/out/daily_sales.dat"));
        assertThat(totals).hasSize(7 * 3).isSorted();
        assertThat(totals.stream()
                        .map(line -> new BigDecimal(line.substring(line.lastIndexOf('|') + 1)))
                        .reduce(BigDecimal::add))
                .contains(expected);
    }

    @Test
    void theManualsGraphRunsInTheTour() throws Exception {
        Session session = copyOf("sandboxes/tour");
        String manual = Files.readString(HOME.resolve("docs/graphs.md"));
        Files.writeString(folder.resolve("mp/dear.mp"), manual.split("```(json)?", -1)[1]);
        session.run(0, "gde run mp/dear.mp");
        assertThat(Files.readAllLines(folder.resolve("data/out/dear.dat")))
                .anyMatch(line -> line.contains("Hand grinder"))
                .noneMatch(line -> line.contains("Oat milk"));
    }

    @Test
    void theTourIsSavedCanonically() throws Exception {
        GraphFile file = GraphFile.open(HOME.resolve("sandboxes/tour/mp/daily_sales.mp"));
        assertThat(file.text()).isEqualTo(GraphFile.canonicalText(file.graph()));
    }

    @Test
    void theLaunchersTrainingGraphRunsEveryComponent() throws Exception {
        copyOf("engine/cli/src/training").run(0, "gde run mp/training.mp");
        List<GraphComponent> boxes = new ArrayList<>();
        for (String graph : List.of("mp/training.mp", "mp/library.mp")) {
            boxes.addAll(
                    GraphFile.open(folder.resolve(graph)).graph().components().values());
        }
        assertThat(boxes)
                .extracting(GraphComponent::type)
                .containsAll(Library.catalog().types());
    }

    private Session copyOf(String sandbox) throws IOException {
        Path source = HOME.resolve(sandbox);
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, folder.resolve(source.relativize(file)));
            }
        }
        return new Session(folder);
    }
}
