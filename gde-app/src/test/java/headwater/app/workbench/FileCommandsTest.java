package headwater.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.ModelTest;
import headwater.app.Samples;
import headwater.app.document.Document;
import headwater.graph.file.GraphFile;
import headwater.graph.json.InvalidFileException;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class FileCommandsTest extends ModelTest {
    private final FileCommands commands = new FileCommands(workbench.services(), workbench.tabs());

    @Test
    void anOpenFileKeepsItsEditsAndItsTabUnderItsNewName() throws IOException, InvalidFileException {
        open(Samples.CHAIN).edit(graph -> graph.remove("Write"));
        dialogs.willAnswer("other.mp", "Save");
        commands.rename(graphPath());
        assertThat(graphPath()).doesNotExist();
        assertThat(GraphFile.open(root.resolve("mp/other.mp")).graph().components())
                .hasSize(2);
        assertThat(workbench.tabs().documents()).extracting(Document::title).containsExactly("other.mp");
    }

    @Test
    void nothingIsReplacedOrDeletedUnasked() throws IOException {
        open(Samples.CHAIN);
        dialogs.willAnswer("new", "test.mp");
        commands.newFile(root.resolve("mp"));
        commands.rename(root.resolve("mp/new.mp"));
        assertThat(told()).startsWith("Could not rename");
        assertThat(graphPath()).content().contains("Middle");
        commands.delete(graphPath());
        assertThat(graphPath()).exists();
        dialogs.willAnswer("Delete", "Delete");
        commands.delete(root.resolve("data"));
        assertThat(told()).contains("not empty");
        commands.delete(root.resolve("mp/new.mp"));
        assertThat(root.resolve("mp/new.mp")).doesNotExist();
        assertThat(workbench.tabs().documents()).extracting(Document::title).containsExactly("test.mp");
    }

    @Test
    void aSandboxOpensWithTheTabsThatItWasLeftWith() throws IOException {
        open(Samples.CHAIN);
        dialogs.willAnswer("sale");
        commands.newFile(root.resolve("dml"));
        assertThat(workbench.closeAll()).isCompletedWithValue(true);
        workbench = newWorkbench();
        assertThat(workbench.remembered().sandboxes()).containsExactly(root);
        workbench.open(root);
        assertThat(workbench.tabs().documents()).extracting(Document::title).containsExactly("test.mp", "sale.dml");
    }
}
