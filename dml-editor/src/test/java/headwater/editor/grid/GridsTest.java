package headwater.editor.grid;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.dml.outline.Range;
import headwater.editor.EditorTest;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class GridsTest extends EditorTest implements GridOwner {
    private static final String FORMAT =
            "record\n  string(\",\")   name; // who\n  $MORE;\n  decimal(\"\\n\") amount;\nend";
    private static final String RULES = "out :: reformat(in) =\nbegin\n  // Nothing yet.\nend;";

    private final StackPane holder = new StackPane();
    private final List<Range> shownInText = new CopyOnWriteArrayList<>();
    private volatile String text;
    private Grid grid;

    @Override
    public void start(Stage stage) {
        show(stage, holder);
    }

    @Override
    public void edit(Object topic, String edited) {
        text = edited;
        grid.show(edited);
        if (grid instanceof RulesGrid) {
            grid.setAnalysis(analysisOf(edited));
        }
    }

    @Override
    public void showInText(Range range) {
        shownInText.add(range);
    }

    @Override
    public void rename(int offset, String name) {
        throw new AssertionError("no test renames");
    }

    @Test
    void eachKeyInACellEditsTheTextAndEscapeTakesThemBack() {
        open(new RecordGrid(this), FORMAT);
        click(find(".table-cell", "name"));
        write("who");
        assertThat(text).isEqualTo(FORMAT.replace("name", "who"));
        push(KeyCode.ESCAPE);
        assertThat(text).isEqualTo(FORMAT);

        click(find(".table-cell", "\"\\n\""));
        write("|").push(KeyCode.TAB);
        write("2").push(KeyCode.ENTER);
        assertThat(text).isEqualTo(FORMAT.replace("(\"\\n\")", "(\"|\")[2]"));
    }

    @Test
    void fieldsAreAddedMovedAndDeletedAndOtherTextIsLeftAlone() {
        open(new RecordGrid(this), FORMAT);
        click(find(".table-cell", "amount"));
        push(KeyCode.INSERT);
        write("day").push(KeyCode.ENTER);
        push(KeyCode.ALT, KeyCode.UP);
        push(KeyCode.DOWN).push(KeyCode.DELETE);
        assertThat(text).isEqualTo(FORMAT.replace("decimal(\"\\n\") amount", "string(\",\") day"));

        click(find(".table-cell", "$MORE;"));
        push(KeyCode.DELETE).push(KeyCode.ENTER);
        assertThat(shownInText)
                .singleElement()
                .extracting(range -> range.in(text))
                .isEqualTo("$MORE;");
    }

    @Test
    void rulesComeByDefaultAndByDraggingUntilNoOutputIsFlagged() {
        open(new RulesGrid(this), RULES);
        awaitFlag("2 unassigned");
        click(find(".button", "Add Default Rules"));
        awaitFlag("1 unassigned");

        dragBetween(
                centre(find(".dml-inputs .list-cell", "in.amount")),
                centre(find(".dml-outputs .list-cell", "out.total")));
        awaitFlag("");
        push(KeyCode.RIGHT);
        write("1").push(KeyCode.ENTER);

        assertThat(text).contains("// Nothing yet.", "\n  out.name :: in.name;\n  out.total :1: in.amount;\n");
    }

    private void open(Grid shown, String start) {
        interact(() -> {
            grid = shown;
            holder.getChildren().setAll(new BorderPane(shown, shown.commands(), null, null, null));
            edit(this, start);
        });
    }

    private void awaitFlag(String flag) {
        await(() -> assertThat(visible(".dml-outputs .dml-missing"))
                .extracting(node -> ((Label) node).getText())
                .containsExactly(flag));
    }
}
