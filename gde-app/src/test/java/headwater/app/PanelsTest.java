package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.diagram.Selection;
import headwater.graph.file.GraphFile;
import headwater.graph.model.GraphParameter;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.FlowCount;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class PanelsTest extends WindowTest {
    @Test
    void aLongStateIsWrappedAndAComponentOpensIntoItsPorts() throws IOException {
        open(Samples.CHAIN);
        String waitsFor =
                "records from A reader with a very long name that goes on and on and on, well past its column.read";
        RunEvent event = new RunEvent(
                RunEvent.Status.RUNNING,
                1,
                List.of(new FlowCount("Read.read", "Middle.in", 40, 2048, List.of(30L, 10L), List.of(1536L, 512L))),
                List.of(new ComponentProgress(
                        "Middle",
                        ComponentProgress.State.RUNNING,
                        40,
                        0,
                        0,
                        Map.of(),
                        0,
                        0,
                        null,
                        waitsFor,
                        List.of())),
                null);
        interact(() -> document().job().recall(event, "today", 0));
        shortcut(KeyCode.DIGIT5);
        Node state = find("#tracking .state", "Waits for " + waitsFor);
        await(() -> assertThat(((Text) state.lookup(".text")).getText()).endsWith(waitsFor));

        click(find("#tracking .button", "The parts of Middle"));
        click(find("#tracking .subject", "in ← Read"));
        await(() -> assertThat(document().selection().get())
                .isEqualTo(Selection.ofFlow(Samples.CHAIN.flows().get(0))));
        push(KeyCode.RIGHT);
        await(() -> assertThat(texts("#tracking .table-cell"))
                .contains("Partition 1", "2 KB", "1.5 KB", "30", "33%", "-33%"));
    }

    @Test
    void aGraphParameterIsEditedInItsGrid() throws IOException {
        open(Samples.CHAIN.declare("A", GraphParameter.of(null, "")).declare("B", GraphParameter.of(null, "")));
        enter(find("#graph-parameter-B .text-field"));
        write("$[1 + 2]");
        find("#graph-parameter-B .caption", "= 3");
        enter(find("#parameter-details .text-field"));
        write("Second");
        await(() -> assertThat(document().graph().parameters().get("B").description())
                .isEqualTo("Second"));
        click(find("#parameter-details .button", "Remove the parameter"));
        await(() -> assertThat(document().graph().parameters()).containsOnlyKeys("A"));
    }

    @Test
    void theWelcomePageOpensAnExample() throws IOException {
        Samples.sandbox(root.resolve("sandboxes/first"), Samples.CHAIN);
        Files.writeString(root.resolve("sandboxes/README.md"), "| [first](first) | A sort |\n");
        interact(() -> Examples.offer(root, root, workbench(), services()));
        click(find(".welcome .hyperlink", "first"));
        box("Middle");
    }

    @Test
    void aChangeOutsideThatMeetsUnsavedEditsIsShownAndCanBeLoadedAndUndone() throws IOException {
        open(Samples.CHAIN);
        click(box("Write"));
        push(KeyCode.DELETE);
        Files.writeString(
                root.resolve("mp/test.mp"), GraphFile.canonicalText(Samples.CHAIN.rename("Middle", "Theirs")));
        onWindowThread(() -> document().file().reloadIfUnedited());
        click(find("#conflict .hyperlink", "Load theirs"));
        box("Theirs");
        await(() -> assertThat(visible("#conflict")).isEmpty());
        shortcut(KeyCode.Z);
        await(() -> assertThat(document().graph().components()).containsOnlyKeys("Read", "Middle"));
    }
}
