package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.model.Flow;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import java.io.IOException;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.MenuBar;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

class VersionsWindowTest extends WindowTest {
    @Test
    void aGraphIsCheckedInChangedComparedAndRestored() throws IOException {
        open(Samples.CHAIN);
        menu("Check In");
        answer("First");
        await(() -> assertThat(texts("#repository-message").get(0)).startsWith("Checked in as version"));

        interact(() -> document()
                .edit(graph -> graph.setParameter("Middle", "key", Value.of("{amount}"))
                        .remove("Write")
                        .add("Bin", GraphComponent.of("trash"), new Position(448, 0))
                        .connect(Flow.of("Middle", "out", "Bin", "in"))));
        menu("Versions of This File");
        await(() -> assertThat(texts(".tag")).containsExactlyInAnyOrder("key", "added", "removed", "rerouted"));
        find(".ghost", "Write");
        click(find("#changes .list-cell", "~ Middle: parameter key changed from {name} to {amount}"));
        await(() -> assertThat(document().selection().get().components()).containsExactly("Middle"));
        menu("Save");
        menu("Sandbox");
        find("#sandbox-tree .tree-cell:changed", "test.mp");

        click(find(".button", "Restore"));
        click(find(".dialog-pane .button", "Set Aside and Restore"));
        await(() -> assertThat(document().graph()).isEqualTo(Samples.CHAIN));
        await(() -> assertThat(visible(".toned")).isEmpty());
        await(() -> assertThat(visible("#sandbox-tree .tree-cell:changed")).isEmpty());

        click(find(".button", "Show"));
        await(() -> assertThat(document().title()).startsWith("test@"));
        assertThat(document().file().sandbox().root()).isEqualTo(root);
    }

    @Test
    void aFieldsPathIsLitAndADescriptionIsFound() throws IOException {
        open(Samples.reformatting("out.name :: \"x\"; out.amount :: in.amount + length_of(in.name);"));
        click(box("Write"));
        click(find(".inspector .tab-label", "About"));
        type("#about-categories", "daily, pii");
        menu("Lineage");
        click(find("#lineage-fields .list-cell", "amount"));
        await(() -> assertThat(texts("#lineage .code")).containsExactly("Read.amount", "Read.name"));
        await(() -> assertThat(texts(".tag")).containsExactlyInAnyOrder("amount", "2 fields"));
        click(box("Read"));
        click(find("#lineage-fields .list-cell", "name"));
        click(find(".toggle-button", "Downstream"));
        await(() -> assertThat(texts("#lineage .code")).containsExactly("Write.amount"));

        menu("Search Sandbox");
        answer("category:pii");
        click(find(".palette .label", "Write  ·  categories: daily, pii"));
        await(() -> assertThat(document().selection().get().components()).containsExactly("Write"));
        menu("Problems");
        await(() -> assertThat(visible(".toned")).isEmpty());
    }

    private void menu(String name) {
        MenuBar bar = (MenuBar) find(".menu-bar");
        // A dialog that it opens would keep the caller waiting.
        Platform.runLater(() -> bar.getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> name.equals(String.valueOf(item.getText()).replace("…", "")))
                .findFirst()
                .orElseThrow()
                .fire());
    }

    private void type(String selector, String text) {
        TextField field = (TextField) find(selector);
        interact(() -> field.setText(text));
    }

    private void answer(String text) {
        type(".dialog-pane .text-field", text);
        Button accept = (Button) find(".dialog-pane .button:default");
        interact(accept::fire);
        await(() -> assertThat(visible(".dialog-pane")).isEmpty());
    }
}
