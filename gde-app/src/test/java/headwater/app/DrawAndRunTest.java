package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.diagram.Selection;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DrawAndRunTest extends WindowTest {

    @Test
    void aGraphIsDrawnSavedAndRun() throws Exception {
        open(Graph.EMPTY);
        Point2D middle = centre(find(".graph-canvas"));

        dragBetween(centre(find(".tree-cell", "Input File")), middle.add(-340, 0));
        enter(find("#parameter-url .text-field"));
        write("$AI_SERIAL/in.dat");
        click(find(".tab-label", "Ports"));
        enter(find("#format-read .code-area"));
        shortcut(KeyCode.A);
        write(Samples.FORMAT);

        dragBetween(centre(find(".tree-cell", "Filter by Expression")), middle.add(-116, 0));
        push(KeyCode.F2);
        awaitKeyboardIn(find(".in-place"));
        write("Large");
        push(KeyCode.ENTER);
        dragBetween(centre(find(".pin", "Input File.read")), centre(find(".pin", "Large.in")));
        click(find(".tab-label", "Parameters"));
        enter(find("#parameter-select-expr .code-area"));
        write("amount >= 100");

        addAfterTheSelection("sort");
        click(find("#parameter-key .hyperlink", "amount"));
        click(find(".chip .button", "amount"));
        addAfterTheSelection("output");
        enter(find("#parameter-url .text-field"));
        write("$AI_SERIAL/large.dat");

        awaitStatus("Ready to run");
        await(() -> assertThat(boxesWith(".cue")).isEmpty());
        await(() -> assertThat(stage().getTitle()).startsWith("• test.mp"));
        shortcut(KeyCode.S);
        await(() -> assertThat(stage().getTitle()).startsWith("test.mp"));
        Graph saved = GraphFile.open(root.resolve("mp/test.mp")).graph();
        assertThat(saved.component("Sort").parameters()).containsEntry("key", Value.of("{amount descending}"));
        assertThat(saved).isEqualTo(onWindowThread(() -> document().graph()));

        push(KeyCode.F5);
        awaitStatus("Finished");

        await(() -> assertThat(counts())
                .isEqualTo(Map.of(
                        "Input File.read -> Large.in", "5",
                        "Large.out -> Sort.in", "3",
                        "Sort.out -> Output File.write", "3")));
        await(() -> assertThat(boxesWith(".state:done")).hasSize(4));
        assertThat(Files.readString(root.resolve("data/large.dat"))).isEqualTo("cy,500\nann,120\ndee,100\n");
    }

    @Test
    void stopEndsAJobThatWouldNeverFinish() throws IOException {
        open(Samples.reformatting("let integer(8) turns = 0;\nwhile (turns < 2) turns = 1;\nout.* :: in.*;"));
        Path output = Files.writeString(root.resolve("data/out.dat"), "old\n");

        click(find("#run"));
        awaitStatus("Running");
        await(() -> assertThat(boxesWith(".state:running")).isNotEmpty());
        click(find("#stop"));

        awaitStatus("Stopped");
        await(() -> assertThat(visible("#run:disabled")).isEmpty());
        assertThat(ProcessHandle.current().children()).isEmpty();
        assertThat(Files.readString(output)).isEqualTo("old\n");
    }

    @Test
    void aFailureMarksItsComponentAndLeadsToTheLine() throws IOException {
        open(Samples.reformatting("out.name :: in.name;\nout.amount :: 1 / (in.amount - 30);"));

        push(KeyCode.F5);
        awaitStatus("Failed");

        await(() -> assertThat(boxesWith(".state:failed")).containsExactly("Middle"));
        await(() -> assertThat(String.join("\n", texts(".failure-card .label"))).contains("Middle failed", "bob"));
        click(find(".failure-card .hyperlink"));
        awaitKeyboardIn(find(".dml-page"));
        await(() -> assertThat(texts(".editor-bar .caption"))
                .singleElement()
                .asString()
                .startsWith("4:"));
    }

    @Test
    void aRequiredParameterIsAskedForAndRejectsStandOut() throws IOException {
        open(Samples.chain(GraphComponent.of("filter-by-expression")
                        .withParameter("select-expr", Value.of("1 / (amount - $BAD) > 0"))
                        .withParameter("reject-threshold", Value.of("never-abort")))
                .declare("BAD", GraphParameter.of(null, "")));

        push(KeyCode.F5);
        enter(find(".dialog-pane .text-field"));
        write("30");
        click(find(".dialog-pane .button", "Run"));
        awaitStatus("Finished");

        await(() -> assertThat(texts(".box .rejects")).containsExactly("1 reject"));
        click(find("#tracking .table-cell", "Middle"));
        await(() -> assertThat(document().selection().get()).isEqualTo(Selection.ofComponent("Middle")));
    }

    private void addAfterTheSelection(String search) {
        enter(find("#component-search"));
        write(search);
        push(KeyCode.ENTER);
    }
}
