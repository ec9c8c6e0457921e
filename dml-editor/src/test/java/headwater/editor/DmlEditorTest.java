package headwater.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class DmlEditorTest extends RobotTest {
    private final List<String> edits = new CopyOnWriteArrayList<>();
    private DmlEditor page;
    private DmlEditor line;

    @Override
    public void start(Stage stage) {
        page = new DmlEditor(DmlEditor.Mode.PAGE);
        line = new DmlEditor(DmlEditor.Mode.ONE_LINE);
        page.setOnEdit(edits::add);
        page.setPrefHeight(300);
        VBox root = new VBox();
        stage.setScene(new Scene(root, 600, 400));
        root.getChildren().addAll(line, page);
        stage.show();
    }

    @Test
    void enterIndentsABlockAndBringsItsEndBack() {
        interact(page::requestFocus);

        write("begin").push(KeyCode.ENTER);
        write("x = 1;").push(KeyCode.ENTER);
        write("end;").push(KeyCode.ENTER);

        assertThat(edits).last().isEqualTo("begin\n  x = 1;\nend;\n");
    }

    @Test
    void tabIndentsTheSelectedLines() {
        interact(() -> {
            page.show("a\nb");
            page.requestFocus();
        });
        assertThat(edits).isEmpty();

        push(KeyCode.CONTROL, KeyCode.A).push(KeyCode.TAB);
        push(KeyCode.SHIFT, KeyCode.TAB);

        assertThat(edits).containsExactly("  a\n  b", "a\nb");
    }

    @Test
    void anExpressionStaysOnOneLineAndTabLeavesIt() {
        interact(line::requestFocus);

        write("a").push(KeyCode.ENTER).push(KeyCode.TAB);

        assertThat(line.text()).isEqualTo("a");
        assertThat(page.isFocusWithin()).isTrue();
    }

    @Test
    void aLineIsHighlightedAndMarkedAsItComesIntoSight() throws TimeoutException {
        CodeArea area = from(page).lookup(".code-area").query();
        interact(() -> {
            page.show("let x = \"a\";\n\n".repeat(40));
            page.setMarks(List.of(new Mark(79, 5, "unknown", true)));
            page.goTo(79, 1);
        });

        WaitForAsyncUtils.waitFor(
                2,
                TimeUnit.MINUTES,
                () -> WaitForAsyncUtils.asyncFx(() -> area.getStyleOfChar(78, 4).contains("dml-error"))
                        .get());

        assertThat(area.getStyleOfChar(78, 0)).containsExactly("dml-keyword");
        assertThat(area.getStyleOfChar(78, 9)).containsExactly("dml-string");
    }
}
