package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.model.Graph;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SubgraphsAndFilesTest extends WindowTest {
    @Test
    void aSelectionBecomesASubgraphThatShowsItsCountsInside() throws IOException {
        open(Samples.CHAIN);
        click(box("Read"));
        press(KeyCode.SHIFT);
        click(box("Middle"));
        release(KeyCode.SHIFT);
        shortcut(KeyCode.G);
        doubleClickOnCanvas(box("Subgraph"));
        find(".outer-port", "out ›");
        push(KeyCode.F5);
        awaitStatus("Finished");
        await(() -> assertThat(counts()).isEqualTo(Map.of("Read.read -> Middle.in", "5")));
        push(KeyCode.ALT, KeyCode.UP);
        await(() -> assertThat(counts()).isEqualTo(Map.of("Subgraph.out -> Write.write", "5")));
    }

    @Test
    void aDataFileIsRenamedInTheTreeAndDraggedToTheCanvas() throws IOException {
        Files.writeString(Files.createDirectories(root.resolve("data")).resolve("a.csv"), "name,age\nann,3\n");
        open(Graph.EMPTY);
        shortcut(KeyCode.DIGIT2);
        click(find("#sandbox-tree .tree-cell", "a.csv"));
        push(KeyCode.F2);
        Node name = find(".dialog-pane .text-field");
        enter(name);
        shortcut(KeyCode.A);
        write("people.csv");
        click(find(".dialog-pane .button", "Rename"));
        dragBetween(centre(find("#sandbox-tree .tree-cell", "people.csv")), centre(find(".graph-canvas")));
        Node format = find(".dialog-pane .dml-page");
        await(() -> assertThat(format.getLayoutBounds().getHeight()).isGreaterThan(200));
        click(find(".dialog-pane .button", "Add"));
        box("people");
        push(KeyCode.F3);
        find("#data .table-cell", "ann");
    }
}
