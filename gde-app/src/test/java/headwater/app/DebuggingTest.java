package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.file.GraphFile;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class DebuggingTest extends WindowTest {
    private static final Graph DIVIDING = Samples.reformatting(
                    "out.name :: in.name;\nout.amount :: 900 / (in.amount - 30);")
            .setParameter("Middle", "reject-threshold", Value.of("never-abort"));

    @Test
    void aConditionalBreakpointShowsItsRecordAndRulesAndIsSteppedPast() throws IOException {
        open(DIVIDING);
        selectFlowInto("Middle.in");
        push(KeyCode.SHIFT, KeyCode.F9);
        awaitKeyboardIn(find("#condition"));
        write("amont");
        await(() -> assertThat(texts(".inspector .complaint"))
                .singleElement()
                .asString()
                .contains("amount"));
        shortcut(KeyCode.A);
        write("amount < 50");
        push(KeyCode.F5);

        find("#paused-at", "Record 2 on Read.read → Middle.in");
        find(".glyph.breakpoint:paused");
        awaitStatus("Paused");
        await(() -> {
            assertThat(texts("#paused-record .table-cell")).contains("name", "\"bob\"", "amount", "30");
            assertThat(texts("#paused-rules .table-cell:invalid")).first().isEqualTo("out.amount");
            assertThat(counts()).containsEntry("Middle.out -> Write.write", "1");
        });
        push(KeyCode.F7);
        find("#paused-record .table-cell", "\"cy\"");
        click(find(".data-bar .button", "Continue"));
        find("#paused-at", "Record 5 on Read.read → Middle.in");
        click(find("#paused-rules .table-cell", "out.amount"));
        push(KeyCode.ENTER);
        awaitKeyboardIn(find(".dml-page"));
        find(".table-cell", "paused");
        push(KeyCode.SHIFT, KeyCode.F8);
        awaitStatus("Finished");
        assertThat(root.resolve("mp/test.mp")).content().isEqualTo(GraphFile.canonicalText(DIVIDING));
    }

    @Test
    void aWatcherKeepsItsFlowAndOneClickShowsTheRejects() throws IOException {
        open(DIVIDING);
        selectFlowInto("Write.write");
        click(find("#watcher"));
        find(".glyph.watcher");
        push(KeyCode.F5);
        awaitStatus("Finished");
        push(KeyCode.F3);
        find("#data-summary", "4 records · watched");
        find("#data .table-cell", "eve");

        click(find(".box .rejects", "1 reject"));
        click(find("#rejects .table-cell", "\"bob\""));
        await(() -> assertThat(texts("#rejects .table-cell:invalid"))
                .singleElement()
                .asString()
                .contains("zero"));
        shortcut(KeyCode.DIGIT5);
        click(find("#tracking .rejects", "1"));
        find("#rejects-summary", "1 reject");
    }

    @Test
    void aPreviewOfAnUnsavedAndUnfinishedGraphWritesNothing() throws IOException {
        open(Samples.CHAIN);
        click(box("Write"));
        push(KeyCode.DELETE);
        interact(() -> document().edit(graph -> graph.setParameter("Middle", "key", Value.of("{amount}"))));
        click(box("Middle"));
        click(find(".main-toolbar .button", "Preview"));
        find("#data-summary", "5 records · preview");
        await(() -> assertThat(texts("#data .table-cell.code")).startsWith("eve", "bob"));
        assertThat(root.resolve("mp/test.mp")).content().isEqualTo(GraphFile.canonicalText(Samples.CHAIN));
        assertThat(root.resolve(".gde/previews")).isEmptyDirectory();
    }

    @Test
    void aPreviewAsksBeforeItRunsAProgram() throws IOException {
        open(Samples.chain(GraphComponent.of("run-program").withParameter("commandline", Value.of("tee ran")))
                .setFormat("Write", "write", Value.of(Samples.FORMAT)));
        selectFlowInto("Write.write");
        push(KeyCode.F6);
        Node allow = find(".dialog-pane .button", "Allow");
        assertThat(root.resolve("ran")).doesNotExist();
        click(allow);
        find("#data-summary", "5 records · preview");
    }

    @Test
    void theFilesThatRecordsNameAreViewed() throws IOException {
        String naming = "out :: get_filename(in) = begin out :: \"data/\" + in.name + \".dat\"; end;";
        open(Samples.CHAIN
                .remove(Set.of("Middle", "Write"))
                .add(
                        "Each",
                        GraphComponent.of("write-multiple-files").withParameter("transform", Value.of(naming)),
                        new Position(224, 0))
                .connect(Flow.of("Read", "read", "Each", "in")));
        Files.writeString(root.resolve("data/bob.dat"), "old,1\nolder,2\n");
        click(box("Each"));
        push(KeyCode.F3);
        find("#data-summary", "2 records · 14 bytes in 1 file");
        find("#data .table-cell", "older");
        find(".trouble", "There is no file data/ann.dat yet, nor 3 others.");
    }

    private void selectFlowInto(String port) {
        pointAt(centre(find(".pin", port)).subtract(22, 0));
        clickOn(MouseButton.PRIMARY);
        find("#watcher");
    }
}
