package headwater.app.editing;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.ModelTest;
import headwater.app.Samples;
import headwater.app.check.Setting;
import headwater.app.document.GraphDocument;
import headwater.app.document.TextDocument;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RenameModelTest extends ModelTest {
    private static final Graph SHARING = Samples.chain(
                    GraphComponent.of("sort").withParameter("key", Value.of("{amount}")))
            .setFormat("Read", "read", Value.file("$AI_DML/in.dml"));

    private Path format;
    private Path other;
    private GraphDocument graph;

    @BeforeEach
    void renameInAFileThatAClosedGraphShares() throws IOException {
        format = Files.writeString(
                Files.createDirectories(root.resolve("dml")).resolve("in.dml"), Samples.FORMAT + "\r\n");
        graph = open(SHARING);
        other = GraphFile.create(root.resolve("mp/other.mp"), SHARING).path();
        workbench.tabs().open(format);
        rename((TextDocument) workbench.tabs().active().get(), "amount", "paid");
    }

    @Test
    void undoInTheGraphTakesItBackEverywhereAndRedoReturnsIt() {
        assertThat(other).content().contains("{paid}");
        assertThat(graph.problems().getValue()).isEmpty();

        graph.file().history().undo();
        assertThat(other).content().isEqualTo(GraphFile.canonicalText(SHARING));
        assertThat(format).content().isEqualTo(Samples.FORMAT + "\r\n");

        graph.file().history().redo();
        assertThat(other).content().contains("{paid}");
        assertThat(format).content().contains("paid;");
    }

    @Test
    void undoChangesNothingIfAFileHasBeenEditedSince() throws IOException {
        Files.writeString(other, Files.readString(other).replace("{paid}", "{name; paid}"));

        graph.file().history().undo();

        assertThat(told()).contains("other.mp has been changed since");
        assertThat(format).content().contains("paid;");
        assertThat(graphPath()).content().contains("{paid}");
    }

    @Test
    void aUseInEmbeddedTextLeadsToTheDeclaration() {
        workbench.tabs().openEditor(graph, Setting.parameter("Middle", "key"));
        rename((TextDocument) workbench.tabs().active().get(), "paid", "due");

        assertThat(format).content().contains("due;");
    }

    private void rename(TextDocument text, String from, String to) {
        RenameModel.start(
                text,
                text.text().getValue().indexOf(from),
                to,
                graph.services(),
                workbench.tabs().documents(),
                workbench.tabs(),
                RenameModel::apply);
    }
}
