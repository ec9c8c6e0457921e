package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.file.GraphFile;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Note;
import headwater.graph.model.Value;
import java.io.IOException;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;

class EditingTest extends WindowTest {

    @Test
    void aCueExplainsItselfAndOpensTheEditorThatMendsIt() throws IOException {
        open(Samples.CHAIN.setParameter("Middle", "key", null));
        await(() -> assertThat(boxesWith(".cue:to-do")).containsExactly("Middle"));

        pointAt(centre(find(".cue")));
        await(() -> assertThat(String.join("\n", texts(".hint-card .label"))).contains("key: it needs a value"));
        doubleClickOnCanvas(find(".cue"));
        awaitKeyboardIn(find("#parameter-key"));
        write("nonesuch");
        push(KeyCode.ENTER);
        await(() -> assertThat(boxesWith(".cue:error")).containsExactly("Middle"));

        push(KeyCode.BACK_SPACE);
        write("amo");
        push(KeyCode.ENTER);
        await(() -> assertThat(document().graph().component("Middle").parameters())
                .containsEntry("key", Value.of("{amount}")));
        await(() -> assertThat(boxesWith(".cue")).isEmpty());
    }

    @Test
    void aRowOfProblemsSelectsItsComponent() throws IOException {
        open(Samples.CHAIN.setParameter("Write", "url", null));

        click(find("#problems .label", "Write"));

        await(() -> assertThat(visible(".box:selected"))
                .extracting(Node::getAccessibleText)
                .containsExactly("Write"));
    }

    @Test
    void undoSurvivesSaving() throws Exception {
        open(Samples.CHAIN);

        click(box("Middle"));
        push(KeyCode.DELETE);
        await(() -> assertThat(visible(".wire > .line")).isEmpty());
        shortcut(KeyCode.S);
        await(() -> assertThat(stage().getTitle()).startsWith("test.mp"));
        assertThat(saved().components()).containsOnlyKeys("Read", "Write");

        shortcut(KeyCode.Z);
        await(() -> assertThat(document().graph()).isEqualTo(Samples.CHAIN));
        await(() -> assertThat(visible(".wire > .line")).hasSize(2));
        await(() -> assertThat(stage().getTitle()).startsWith("• "));

        push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.Z);
        await(() -> assertThat(visible(".box")).hasSize(2));
    }

    @Test
    void deleteInATextBoxSparesTheComponentAndSavingKeepsTheUnfinishedName() throws Exception {
        open(Samples.CHAIN);

        click(box("Middle"));
        enter(find("#parameter-max-core .text-field"));
        push(KeyCode.DELETE);
        write("64m");
        push(KeyCode.F2);
        awaitKeyboardIn(find(".in-place"));
        push(KeyCode.HOME);
        push(KeyCode.DELETE);
        shortcut(KeyCode.S);

        await(() -> assertThat(document().graph().components()).containsKey("iddle"));
        await(() -> assertThat(stage().getTitle()).startsWith("test.mp"));
        assertThat(saved())
                .isEqualTo(Samples.CHAIN
                        .setParameter("Middle", "max-core", Value.of("64m"))
                        .rename("Middle", "iddle"));
    }

    @Test
    void deleteOnASwitchSparesTheComponent() throws IOException {
        open(Samples.chain(GraphComponent.of("dedup-sorted")));

        click(box("Middle"));
        Node toggle = find("#parameter-check-sort .toggle-switch");
        enter(toggle);
        push(KeyCode.DELETE);

        await(() -> assertThat(document().graph().components().get("Middle"))
                .isEqualTo(GraphComponent.of("dedup-sorted").withParameter("check-sort", Value.of(false))));
    }

    @Test
    void undoInAFieldUndoesTheGraph() throws IOException {
        open(Samples.chain(GraphComponent.of("interleave")));

        click(box("Middle"));
        TextField field = (TextField) find("#parameter-blocksize .text-field");
        click(field);
        awaitKeyboardIn(find("#parameter-blocksize"));
        push(KeyCode.UP);
        await(() -> assertThat(document().graph().component("Middle").parameters())
                .containsEntry("blocksize", Value.of(2)));
        shortcut(KeyCode.Z);

        await(() -> assertThat(field.getText()).isEmpty());
        enter(find("#component-search"));
        await(() -> assertThat(document().file().history().modified().get()).isFalse());
    }

    @Test
    void copyAndPasteUseTheClipboard() throws IOException {
        open(Samples.CHAIN);

        click(box("Middle"));
        shortcut(KeyCode.C);
        shortcut(KeyCode.V);

        await(() -> assertThat(document().graph().components())
                .containsEntry("Middle 2", Samples.CHAIN.component("Middle")));
    }

    @Test
    void aDividerResizesItsPanel() throws IOException {
        open(Samples.CHAIN);
        Region panel = (Region) find(".bottom-panel");
        double before = onWindowThread(panel::getHeight);
        Point2D divider = centre(panel).subtract(0, before / 2);

        dragBetween(divider, divider.subtract(0, 100));

        await(() -> assertThat(panel.getHeight()).isBetween(before + 95, before + 105));
    }

    @Test
    void thePaletteRunsACommand() throws IOException {
        open(Samples.CHAIN);

        shortcut(KeyCode.K);
        awaitKeyboardIn(find("#palette-search"));
        write("add note");
        push(KeyCode.ENTER);
        awaitKeyboardIn(find(".in-place"));
        write("Hello");

        await(() ->
                assertThat(document().graph().notes()).extracting(Note::text).containsExactly("Hello"));
    }

    @Test
    void quittingAsksAndSaves() throws Exception {
        open(Samples.CHAIN);
        click(box("Write"));
        push(KeyCode.DELETE);

        interact(() ->
                Platform.runLater(() -> stage().fireEvent(new WindowEvent(stage(), WindowEvent.WINDOW_CLOSE_REQUEST))));
        click(find(".dialog-pane .button", "Save"));

        await(() -> assertThat(stage().isShowing()).isFalse());
        assertThat(saved()).isEqualTo(Samples.CHAIN.remove("Write"));
    }

    private Graph saved() throws IOException, InvalidFileException {
        return GraphFile.open(root.resolve("mp/test.mp")).graph();
    }
}
