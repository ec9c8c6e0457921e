package headwater.app.editing;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.ModelTest;
import headwater.app.Samples;
import headwater.app.check.Setting;
import headwater.app.document.GraphDocument;
import headwater.app.document.InputSamples;
import headwater.app.document.TextDocument;
import headwater.dml.bytes.RecordBuffer;
import headwater.graph.check.Trial;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Value;
import headwater.project.viewing.Cell;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveModelTest extends ModelTest {
    private static final Setting TRANSFORM = Setting.parameter("Middle", "transform0");

    private GraphDocument graph;
    private TextDocument text;
    private LiveModel live;

    @Test
    void eachRecordShowsItsValueOrWhyItIsRejected() throws IOException {
        edit(Samples.reformatting("out.* :: in.*;\nout.amount :: 600 / (in.amount - 30);"), TRANSFORM);

        assertThat(rows()).startsWith("1 out ann 6.666666666666666666666666666666667 ann 120", "2 reject   bob 30");
        assertThat(results().summary()).isEqualTo("5 in · 4 out");
        assertThat(results().firstReason()).isEqualTo("out.amount: division of 600 by zero (transform0 4:19)");

        text.type(text.text().getValue().replace("600 / ", ""));
        assertThat(rows()).startsWith("1 out ann 90 ann 120", "2 out bob 0 bob 30");
        assertThat(results().rejects()).isZero();
    }

    @Test
    void aReaderThatFailsStillGivesItsGoodRecords() throws IOException {
        edit(Samples.reformatting("out.* :: in.*;"), TRANSFORM);
        Files.writeString(root.resolve("data/in.dat"), "ann,120\nbob,30\ncy\ndee,100\neve\n");
        live.resample();

        assertThat(rows()).containsExactly("1 out ann 120 ann 120", "2 out bob 30 bob 30", "3 out dee 100 dee 100");
        assertThat(results().trouble())
                .startsWith("A run would fail upstream. Read: ")
                .contains("line 3");
    }

    @Test
    void aFilterShowsWhereEachRecordGoes() throws IOException {
        edit(
                Samples.chain(GraphComponent.of("filter-by-expression")
                        .withParameter("select-expr", Value.of("amount > 100"))),
                Setting.parameter("Middle", "select-expr"));

        assertThat(rows()).startsWith("1 out 120 ann", "2 deselect 30 bob", "3 out 500 cy");
    }

    @Test
    void recordsThatGiveNothingKeepTheOthersInLine() throws IOException {
        edit(
                Samples.reformatting("out.* :: in.*;").setParameter("Middle", "select", Value.of("amount > 100")),
                TRANSFORM);

        assertThat(rows())
                .containsExactly(
                        "1 out ann 120 ann 120",
                        "2 dropped   bob 30",
                        "3 out cy 500 cy 500",
                        "4 dropped   dee 100",
                        "5 dropped   eve 7");
    }

    @Test
    void aRollupShowsItsGroups() throws IOException {
        edit(
                Samples.chain(
                                GraphComponent.of("rollup")
                                        .withParameter("key", Value.of("{}"))
                                        .withParameter(
                                                "transform",
                                                Value.of(
                                                        "out :: rollup(in) = begin out.name :: \"all\"; out.amount :: sum(in.amount); end;")))
                        .setFormat("Write", "write", Value.of(Samples.FORMAT)),
                Setting.parameter("Middle", "transform"));

        assertThat(rows()).containsExactly("1 out all 757");
    }

    @ParameterizedTest
    @ValueSource(strings = {"while (in.amount < 100) n = 1;", "while (in.amount < 100) if (is_error(1 / n)) n = 0;"})
    void anEndlessLoopIsCutOffAndPlaced(String loop) throws IOException {
        edit(Samples.reformatting("let int n = 0;\n" + loop + "\nout.* :: in.*;"), TRANSFORM);

        assertThat(rows()).containsExactly("1 out ann 120 ann 120");
        assertThat(results().trouble()).contains("record 2", "a loop may be endless");
        assertThat(results().spot().line()).isEqualTo(4);
    }

    @Test
    void aLoopThatEatsMemoryIsCutOff() throws IOException {
        edit(Samples.reformatting("let string(\"\") s = \"x\";\nwhile (1) s = s + s;\nout.* :: in.*;"), TRANSFORM);

        assertThat(results().trouble()).contains("cut off at a value of 64 MB");
    }

    @Test
    void nothingIsWrittenAndSequencesStartAfresh() throws IOException {
        edit(
                Samples.reformatting(
                        "write_to_log_file(\"data/log.txt\", in.name);\nout.name :: in.name;\nout.amount :: next_in_sequence();"),
                TRANSFORM);
        text.type(text.text().getValue() + "\n");

        assertThat(rows()).startsWith("1 out ann 1 ann 120", "2 out bob 2 bob 30");
        assertThat(root.resolve("data").toFile().list()).containsExactly("in.dat");
    }

    @Test
    void aProgramUpstreamRunsOnlyOnceTheUserAgrees() throws IOException {
        edit(
                Samples.reformatting("out.* :: in.*;")
                        .disconnect(Flow.of("Read", "read", "Middle", "in"))
                        .add(
                                "Program",
                                GraphComponent.of("run-program")
                                        .withParameter("commandline", Value.of("echo ran >> data/ran; cat"))
                                        .withFormat("out", Value.of(Samples.FORMAT)))
                        .connect(Flow.of("Read", "read", "Program", "in"))
                        .connect(Flow.of("Program", "out", "Middle", "in")),
                TRANSFORM);
        assertThat(results().question()).startsWith("Program runs");
        assertThat(root.resolve("data/ran")).doesNotExist();

        live.agree();
        text.type(text.text().getValue() + "\n");
        assertThat(rows()).hasSize(5);
        assertThat(root.resolve("data/ran")).hasContent("ran");

        graph.edit(old -> old.setParameter("Program", "commandline", Value.of("echo other >> data/ran; cat")));
        assertThat(results().question()).isNotEmpty();
        assertThat(root.resolve("data/ran")).hasContent("ran");
    }

    @Test
    void aFormatParsesItsFileAsItIsTyped() throws IOException {
        edit(Samples.CHAIN, Setting.format("Read", "read"));
        text.type("record string(1) initial; string(\",\") name; decimal(\"\\n\") amount; end");

        assertThat(rows()).startsWith("1 a nn 120");
    }

    @Test
    void aFormatThatIsWrittenShowsWhatIsMadeInIt() throws IOException {
        edit(Samples.reformatting("out.* :: in.*;"), Setting.format("Write", "write"));
        text.type("record decimal(\"\\n\".2) amount; end");

        assertThat(rows()).startsWith("1 out 120.00 ann 120");
    }

    @Test
    void anUnsavedFileIsTriedWithItsLookupsAndAPinnedRecord() throws IOException {
        Files.createDirectories(root.resolve("xfr"));
        Files.writeString(root.resolve("xfr/t.xfr"), "broken");
        edit(
                Samples.reformatting("")
                        .setParameter("Middle", "transform", Value.file("$AI_XFR/t.xfr"))
                        .add(
                                "People",
                                GraphComponent.of("lookup-file")
                                        .withParameter("url", Value.of("$AI_SERIAL/in.dat"))
                                        .withParameter("key", Value.of("{name}"))
                                        .withFormat("read", Value.of(Samples.FORMAT))),
                TRANSFORM);
        text.type(
                "out :: reformat(in) = begin out.name :: in.name; out.amount :: lookup(\"People\", \"cy\").amount; end;");
        Trial.Feed feed = text.inspection().getValue().trial().feeds().get(0);
        RecordBuffer record = new RecordBuffer(2, 0);
        record.add(graph.checking().samples().take(feed, List.of()).records(), 4);
        graph.checking()
                .samples()
                .pin(
                        feed.flow().to(),
                        new InputSamples.Pinned(feed.excerpt().flow().format(), record, "paused"));

        assertThat(rows()).startsWith("paused out eve 500 eve 7", "1 out ann 500 ann 120");
    }

    @Test
    void everyMistakeIsListedAndTheInputShownWhileTheResultsWait() throws IOException {
        edit(Samples.reformatting("out.name :: in.nome;\nout.amount :: 1 +;"), TRANSFORM);

        assertThat(text.problems().getValue())
                .extracting(finding -> finding.spot().line())
                .containsExactly(3, 4);
        assertThat(rows()).startsWith("1 ann 120");
    }

    private void edit(Graph drawn, Setting setting) throws IOException {
        graph = open(drawn);
        workbench.tabs().openEditor(graph, setting);
        text = (TextDocument) workbench.tabs().active().get();
        live = new LiveModel(graph.services());
        text.inspection().addListener((property, before, now) -> live.show(now, graph));
        live.show(text.inspection().getValue(), graph);
    }

    private Results results() {
        return live.results().get();
    }

    private List<String> rows() {
        assertThat(results().sheet())
                .as(results() + " " + text.problems().getValue())
                .isNotNull();
        return results().sheet().rows().stream()
                .map(row -> row.cells().stream().map(Cell::text).collect(Collectors.joining(" ")))
                .toList();
    }
}
