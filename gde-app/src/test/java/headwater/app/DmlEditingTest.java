package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The DML editors in the whole window. */
class DmlEditingTest extends WindowTest {
    private static final String FORMAT = "record\n  string(\",\") name;\n  decimal(\"\\n\") amt;\nend\n";

    /** Read, then a filter on the field amt, then a sort by it. */
    private static final Graph GRAPH = Samples.chain(
                    GraphComponent.of("filter-by-expression").withParameter("select-expr", Value.of("amt > 100")))
            .setFormat("Read", "read", Value.file("$AI_DML/in.dml"))
            .add("Sort", GraphComponent.of("sort").withParameter("key", Value.of("{amt}")), new Position(224, 120))
            .disconnect(Flow.of("Middle", "out", "Write", "write"))
            .connect(Flow.of("Middle", "out", "Sort", "in"))
            .connect(Flow.of("Sort", "out", "Write", "write"));

    private Path format;

    @BeforeEach
    void openTheGraph() throws IOException {
        format = Files.writeString(Files.createDirectories(root.resolve("dml")).resolve("in.dml"), FORMAT);
        open(GRAPH);
    }

    @Test
    void aRenamedFieldIsFollowedInOneUndoStepAndADeletedOneIsFlagged() {
        click(box("Read"));
        click(find(".tab-label", "Ports"));
        click(find(".hyperlink", "Open editor"));
        click(find(".toggle-button", "Fields"));
        click(find(".dml-grid .table-cell", "amt"));
        push(KeyCode.F2);
        Node name = find(".rename-name");
        awaitKeyboardIn(name);
        targetWindow(name);
        await(() -> assertThat(((TextField) name).getSelectedText()).isEqualTo("amt"));
        write("amount");
        await(() -> assertThat(texts(".rename-new")).containsExactly("amount", "amount", "amount"));
        click(find(".button", "Rename and Save"));
        await(() -> {
            assertThat(format).hasContent(FORMAT.replace("amt", "amount"));
            assertThat(root.resolve("mp/test.mp")).content().contains("amount > 100", "{amount}");
            assertThat(document().file().history().modified().get()).isFalse();
        });

        click(find(".button", "Undo"));
        await(() -> {
            assertThat(format).hasContent(FORMAT);
            assertThat(document().graph()).isEqualTo(GRAPH);
            assertThat(document().file().history().modified().get()).isFalse();
        });

        click(find(".dml-grid .table-cell", "amt"));
        click(find(".button", "Delete the row (Delete)"));
        click(find(".button", "Save"));
        await(() -> assertThat(document().problems().getValue())
                .extracting(finding -> finding.spot().component())
                .containsExactlyInAnyOrder("Middle", "Sort"));
    }

    @Test
    void resultsFollowAnExpressionAndTheKeyEditorOrdersFields() {
        click(box("Middle"));
        await(() -> assertThat(texts(".live-summary")).containsExactly("5 in · 2 out · 3 deselect"));
        enter(find("#parameter-select-expr .code-area"));
        push(KeyCode.END);
        push(KeyCode.BACK_SPACE);
        await(() -> assertThat(texts(".live-summary")).containsExactly("5 in · 4 out · 1 deselect"));

        click(box("Sort"));
        click(find("#parameter-key .hyperlink", "name"));
        click(find(".chip .button", "name"));
        await(() -> assertThat(key()).isEqualTo("{amt; name descending}"));
        dragBetween(centre(find(".chip .button", "name")), centre(find(".chip .button", "amt")));
        await(() -> assertThat(key()).isEqualTo("{name descending; amt}"));
    }

    private String key() {
        return document().graph().component("Sort").parameters().get("key").text();
    }
}
