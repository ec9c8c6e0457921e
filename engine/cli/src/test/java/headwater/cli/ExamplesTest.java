package headwater.cli;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.cli.deploy.DeployedScript;
import headwater.components.Library;
import headwater.graph.component.Declaration;
import headwater.graph.file.GraphFile;
import headwater.graph.model.GraphComponent;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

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

    static List<String> sandboxes() throws IOException {
        try (Stream<Path> folders = Files.list(HOME.resolve("sandboxes"))) {
            return folders.filter(Files::isDirectory)
                    .map(each -> each.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("sandboxes")
    void everyGraphIsCleanTestedAndRunsOnItsOwnData(String name) throws Exception {
        assertThat(HOME.resolve("sandboxes/README.md")).content().contains("| [" + name + "](" + name + ") | ");
        Session session = copyOf("sandboxes/" + name);
        session.run(0, "gde check .");
        assertThat(session.out + session.err).doesNotContain("warning");
        for (String graph : folder.resolve("mp").toFile().list()) {
            GraphFile file = GraphFile.open(folder.resolve("mp").resolve(graph));
            assertThat(file.text()).isEqualTo(GraphFile.canonicalText(file.graph()));
            assertThat(file.graph().notes()).isNotEmpty();
            assertThat(file.graph().canvas().keySet())
                    .isEqualTo(file.graph().components().keySet());
            session.run(0, "gde test mp/" + graph);
            session.run(0, "gde run mp/" + graph + (name.equals("large") ? " -p READINGS=1000" : ""));
        }
    }

    @Test
    void theWarehouseKeepsACustomersHistoryAndItsScriptLoadsTheSecondDay() throws Exception {
        Session session = copyOf("sandboxes/retail");
        session.run(0, "gde run mp/load_warehouse.mp");
        assertThat(session.err).contains("37 written   Sales");
        for (int time = 0; time < 2; time++) {
            session.run(0, "gde " + DeployedScript.COMMAND + " run/load_warehouse.sh -DAY 2026-03-03");
        }
        try (Connection warehouse =
                        DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("data/out/warehouse.db"));
                ResultSet row = warehouse.createStatement().executeQuery("""
                        select (select count(*) from sale), (select count(*) from customer),
                          group_concat(city || ' to ' || coalesce(valid_to, 'now'), ', ' order by valid_from)
                        from customer where customer_id = 'C2'""")) {
            assertThat(List.of(row.getString(1), row.getString(2), row.getString(3)))
                    .containsExactly("74", "8", "Timaru to 2026-03-03, Oamaru to now");
        }
    }

    @Test
    void theLaunchersTrainingGraphRunsEveryFamilyOfComponents() throws Exception {
        copyOf("engine/cli/src/training").run(0, "gde run mp/training.mp");
        List<GraphComponent> boxes = new ArrayList<>();
        for (String graph : List.of("mp/training.mp", "mp/library.mp")) {
            boxes.addAll(
                    GraphFile.open(folder.resolve(graph)).graph().components().values());
        }
        assertThat(boxes)
                .flatMap(box -> Library.catalog().find(box.type()).stream()
                        .map(kind -> kind.declaration().category())
                        .toList())
                .containsAll(Library.catalog().declarations().stream()
                        .map(Declaration::category)
                        .toList());
    }

    private Session copyOf(String sandbox) throws IOException {
        Path source = HOME.resolve(sandbox);
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.skip(1).toList()) {
                // What runs in this checkout have left is no part of an example.
                Path within = source.relativize(file);
                if (!within.startsWith(".gde") && !within.startsWith("data/out")) {
                    Files.copy(file, folder.resolve(within));
                }
            }
        }
        return new Session(folder);
    }
}
