package headwater.editor;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class AssistedEditorTest extends EditorTest {
    private static final String TEXT =
            "out :: reformat(in) =\nbegin\n  let rate = 2;\n  out.total :: rate * in.amount;\n  out.name :: \nend;";

    private DmlEditor editor;

    @Override
    public void start(Stage stage) {
        editor = new DmlEditor(DmlEditor.Mode.PAGE);
        editor.show(TEXT);
        editor.setAnalysis(analysisOf(TEXT));
        show(stage, editor);
        editor.goTo(5, 15);
    }

    @Test
    void aBrokenRuleCompletesItsFunctionAndFieldWithHelp() {
        write("string_upc");
        find(".dml-completions .list-cell", "string_upcase");
        push(KeyCode.ENTER);
        await(() -> assertThat(visible(".dml-argument"))
                .extracting(node -> ((Text) node).getText())
                .containsExactly("text"));
        write("in.ci");
        find(".dml-completions .list-cell", "city");
        push(KeyCode.TAB);

        assertThat(editor.text()).contains("out.name :: string_upcase(in.city\n");
    }

    @Test
    void aNameIsExplainedAndLeadsToItsDeclaration() {
        interact(() -> editor.goTo(4, 17));
        push(KeyCode.CONTROL, KeyCode.I);
        await(() -> assertThat(visible(".dml-card .dml-word"))
                .extracting(node -> ((Text) node).getText())
                .contains("integer(8) rate"));
        push(KeyCode.F12);

        assertThat(editor.caret()).isEqualTo(TEXT.indexOf("rate") + "rate".length());
    }

    @Test
    void matchesAreReplacedOneByOneOrAllAtOnce() {
        push(KeyCode.CONTROL, KeyCode.F);
        write("out").push(KeyCode.TAB);
        write("made").push(KeyCode.ENTER);
        assertThat(editor.text()).isEqualTo(TEXT.replaceFirst("out", "made"));
        click(find(".button", "All"));

        await(() -> assertThat(editor.text()).isEqualTo(TEXT.replace("out", "made")));
    }

    @Test
    void textIsFormattedAndCommentedOut() {
        interact(() -> editor.show("record int a;int b; end"));
        push(KeyCode.SHIFT, KeyCode.ALT, KeyCode.F);
        interact(() -> editor.goTo(2, 1));
        push(KeyCode.CONTROL, KeyCode.SLASH);

        assertThat(editor.text()).isEqualTo("record\n  // int a;\n  int b;\nend");
    }
}
