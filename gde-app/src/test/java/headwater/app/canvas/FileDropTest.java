package headwater.app.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.ModelTest;
import headwater.app.check.Finding;
import headwater.app.document.GraphDocument;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;

class FileDropTest extends ModelTest {
    @Test
    void aDoubtIsSettledAndTheReaderIsReadyToRead() throws IOException {
        dialogs.willAnswer("dmy", "Add");
        GraphDocument document = drop("days.csv", "day;price $\n01/02/2024;1,5\n");
        GraphComponent reader = document.graph().component("days");
        assertThat(reader.type()).isEqualTo("read-csv");
        assertThat(reader.parameters())
                .containsEntry("url", Value.of("data/days.csv"))
                .containsEntry("separator", Value.of(";"));
        assertThat(reader.formats().get("read").text()).contains("DD/MM/YYYY");
        assertThat(document.problems().getValue()).extracting(Finding::message).containsExactly("it needs a flow");
    }

    @Test
    void aFormatThatIsNotApprovedAddsNothing() throws IOException {
        assertThat(drop("people.csv", "name,age\nann,3\n").graph()).isEqualTo(Graph.EMPTY);
        assertThat(dialogs.asked).containsExactly("The format of people.csv");
    }

    @Test
    void aFileWithNoFormatCanStillBeAdded() throws IOException {
        dialogs.willAnswer("Add");
        assertThat(drop("none.dat", "").graph().component("none").type()).isEqualTo("input-file");
    }

    private GraphDocument drop(String name, String text) throws IOException {
        GraphDocument document = open(Graph.EMPTY);
        new FileDrop(
                        new CanvasModel(document),
                        Files.writeString(root.resolve("data").resolve(name), text),
                        Point2D.ZERO)
                .start();
        return document;
    }
}
