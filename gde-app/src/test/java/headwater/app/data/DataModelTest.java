package headwater.app.data;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.ModelTest;
import headwater.app.Samples;
import headwater.app.background.Background;
import headwater.app.diagram.Selection;
import headwater.app.document.GraphDocument;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import headwater.project.viewing.Cell;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DataModelTest extends ModelTest {
    private final DataModel data = new DataModel(workbench.tabs().graph(), Background.of(Runnable::run, Runnable::run));

    @Test
    void pagesFollowEachOtherUnderAFilter() throws IOException {
        view(
                Samples.CHAIN,
                "Read",
                IntStream.rangeClosed(1, 5000)
                        .mapToObj(number -> "n," + number + "\n")
                        .collect(Collectors.joining()));
        assertThat(rows()).hasSize(1000).startsWith("1|n|1");
        data.filter().set("amount % 2 == 0");
        data.fromTheStart();
        data.nextPage();
        data.nextPage();
        assertThat(rows()).hasSize(500).startsWith("4002|n|4002");
        assertThat(data.result().get().next()).isZero();
        data.previousPage();
        assertThat(rows()).startsWith("2002|n|2002").endsWith("4000|n|4000");
        data.first().set("4,999");
        data.jump();
        assertThat(rows()).containsExactly("5000|n|5000");
    }

    @Test
    void invalidValuesAreFlaggedAndMalformedLinesNamed() throws IOException {
        view(Samples.CHAIN, "Read", "ann,12x\nno comma\n bo,3\n");
        assertThat(rows()).containsExactly("1|ann|\"12x\"", "2|\" bo\"|3");
        assertThat(data.result().get().sheet().rows().get(0).cells().get(2).state())
                .isEqualTo(Cell.State.INVALID);
        assertThat(data.result().get().trouble()).contains("line 2", "no comma");
        data.filter().set("amount > 0");
        data.fromTheStart();
        assertThat(rows()).hasSize(1);
        assertThat(data.result().get().trouble()).contains("cannot test", "record 1");
        data.filter().set("amont > 0");
        data.fromTheStart();
        assertThat(data.result().get().trouble()).contains("1:1", "amount");
    }

    @Test
    void statisticsCoverEveryRecord() throws IOException {
        view(Samples.CHAIN, "Read", "b,9\na,10\nb,x\nc,10.0\nc,1\n");
        data.wantsStatistics().set(true);
        assertThat(rows().get(0)).endsWith("|5|0|0|3|a|c|");
        assertThat(rows().get(1)).endsWith("|4|0|1|3|1|10|7.5");
    }

    @Test
    void eachKindOfFileIsReadInItsOwnWay() throws IOException {
        GraphDocument document = view(reader("read-csv", Samples.FORMAT), "Read", "amount,name\n5,\"a,b\"\n");
        assertThat(rows()).containsExactly("1|a,b|5");
        Files.writeString(root.resolve("data/in.dat"), "{\"who\": {\"tags\": [\"x\", \"y\"]}}\n");
        document.edit(graph -> reader("read-json", "record record string(\",\")[integer(1)] tags; end who; end"));
        data.choose(data.result().get().sheet().rows().get(0));
        assertThat(data.details())
                .startsWith("who", "  tags", "    [0]: \"x\"", "    [1]: \"y\"")
                .last()
                .asString()
                .startsWith("0000  02 78 2c 79 2c");
    }

    @Test
    void anOutputIsShownByPartitionOnceItExists() throws IOException {
        view(
                Samples.CHAIN
                        .setParameter("Write", "url", new Value.Paths(List.of("data/in.dat", "data/more.dat")))
                        .update("Middle", box -> GraphComponent.of("broadcast")),
                "Write",
                "a,1\n");
        assertThat(data.result().get().trouble()).isEqualTo("There is no file data/more.dat yet.");
        Files.writeString(root.resolve("data/more.dat"), "b,2\n");
        data.fromTheStart();
        assertThat(rows()).containsExactly("1|a|1", "2|b|2");
        data.partition().set(1);
        assertThat(rows()).containsExactly("1|b|2");
    }

    @Test
    void whatIsNoOrdinaryFileIsNotRead() throws IOException {
        view(Samples.CHAIN.setParameter("Read", "url", Value.of("data")), "Read", "");
        assertThat(data.result().get().trouble()).contains("not an ordinary file");
    }

    private static Graph reader(String type, String format) {
        return Graph.EMPTY.add(
                "Read",
                GraphComponent.of(type)
                        .withParameter("url", Value.of("data/in.dat"))
                        .withFormat("read", Value.of(format)),
                new Position(0, 0));
    }

    private GraphDocument view(Graph graph, String label, String input) throws IOException {
        GraphDocument document = open(graph);
        Files.writeString(root.resolve("data/in.dat"), input);
        data.inSight().set(true);
        document.selection().set(Selection.ofComponent(label));
        return document;
    }

    private List<String> rows() {
        return data.result().get().sheet().rows().stream()
                .map(row -> row.cells().stream().map(Cell::text).collect(Collectors.joining("|")))
                .toList();
    }
}
