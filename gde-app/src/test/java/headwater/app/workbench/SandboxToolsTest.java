package headwater.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.ModelTest;
import headwater.app.Samples;
import headwater.app.action.ActionRegistry;
import headwater.app.diagram.Highlight;
import headwater.app.document.GraphDocument;
import headwater.app.palette.PaletteModel;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Position;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.jgit.api.Git;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SandboxToolsTest extends ModelTest {
    @Test
    void aSandboxIsTaggedPushedCheckedOutAndPulled(@TempDir Path other) throws Exception {
        Git.init()
                .setBare(true)
                .setDirectory(other.resolve("shared.git").toFile())
                .call()
                .close();
        open(Samples.CHAIN);
        perform("Check In", "First");
        perform("Tag", "v1");
        perform("Push", other.resolve("shared.git").toString());
        perform(
                "Check Out",
                other.resolve("shared.git").toString(),
                other.resolve("copy").toString());
        GraphDocument copy = workbench.tabs().graph().get();
        assertThat(copy.file().path()).startsWith(other);
        copy.edit(graph -> graph.rename("Middle", "Theirs"));
        perform("Check In", "Second");
        perform("Push");

        workbench.sandboxes().switchTo(root);
        GraphDocument first = workbench.tabs().graph().get();
        first.edit(graph -> graph.rename("Read", "Unsaved"));
        perform("Pull");
        assertThat(told()).contains("would lose work that is not checked in");
        perform("Remove This File from the Repository", "Remove");
        assertThat(told()).contains("would lose work that is not checked in");
        first.file().history().undo();
        perform("Pull");
        assertThat(first.graph().components()).containsKey("Theirs");
        perform("Remove This File from the Repository", "Remove");
        assertThat(graphPath()).doesNotExist();
        assertThat(workbench.tabs().documents()).isEmpty();
    }

    @Test
    void theUsersOfAFileAreOfferedWithUnsavedGraphsCounted() throws IOException {
        GraphDocument graph = open(Samples.CHAIN);
        Files.writeString(root.resolve("dml/row.dml"), Samples.FORMAT);
        workbench.tabs().open(root.resolve("dml/row.dml"));
        perform("What Uses This File?");
        assertThat(told()).startsWith("Nothing uses row.dml");
        graph.edit(old -> old.setFormat("Read", "read", Value.file("$AI_DML/row.dml")));
        perform("What Uses This File?");
        assertThat(workbench.palette().matches())
                .extracting(PaletteModel.Entry::name)
                .containsExactly("Read: read");
        workbench.palette().choose(workbench.palette().matches().get(0));
        assertThat(workbench.tabs().active().get()).isEqualTo(graph);
        assertThat(graph.selection().get().components()).containsExactly("Read");
    }

    @Test
    void anotherGraphIsComparedAlsoInsideASubgraph() throws IOException {
        Function<Graph, Graph> around = inner -> Graph.EMPTY.add(
                "Sub", GraphComponent.of("subgraph").withGraph(new Subgraph.Embedded(inner)), new Position(0, 0));
        GraphDocument graph = open(around.apply(Samples.CHAIN.remove("Write")));
        workbench.tools().versions.inSight().set(true);
        perform(
                "Compare with Another Graph",
                GraphFile.create(root.resolve("old.mp"), around.apply(Samples.CHAIN))
                        .path()
                        .toString());
        assertThat(graph.highlight().get().boxes())
                .isEqualTo(Map.of("Sub", new Highlight.Mark(Highlight.Tone.CHANGED, "inside")));
        GraphDocument inner = graph.inside("Sub").orElseThrow();
        workbench.tabs().enter(inner);
        assertThat(inner.highlight().get().ghosts().boxes()).containsOnlyKeys("Write");
        assertThat(inner.highlight().get().ghosts().wires()).hasSize(1);
    }

    private void perform(String action, String... answers) {
        dialogs.willAnswer(answers);
        ActionRegistry actions = new ActionRegistry();
        workbench.tools().addTo(actions);
        actions.named(action).perform();
    }
}
