package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.stage.Screen;
import org.junit.jupiter.api.Test;

class PaletteAndDialogsTest extends WindowTest {
    @Test
    void thePaletteClosesWhenTheKeyboardLeavesIt() {
        shortcut(KeyCode.K);
        awaitKeyboardIn(find(".palette .text-field"));

        click(find("#component-search"));

        await(() -> assertThat(visible(".palette")).isEmpty());
    }

    @Test
    void aLongMessageLeavesTheButtonsOnTheScreen() {
        interact(() -> services().dialogs().tell("Much to say", "a line\n".repeat(200)));

        Node button = find(".dialog-pane .button", "OK");

        assertThat(onWindowThread(() -> Screen.getPrimary().getVisualBounds()).contains(centre(button)))
                .isTrue();
    }
}
