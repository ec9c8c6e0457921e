package headwater.app.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.ModelTest;
import headwater.app.Samples;
import headwater.app.check.Setting;
import headwater.app.check.Spot;
import headwater.app.diagram.Selection;
import headwater.app.document.GraphDocument;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class CollapseTest extends ModelTest {
    @Test
    void anEmbeddedGraphIsEditedInItsOwnTabWithTheFormatsFromOutside() throws IOException {
        GraphDocument outer = collapse(Samples.CHAIN.update("Middle", box -> box.withPhase(Value.of(2))), "Middle");
        assertThat(outer.graph().flows())
                .containsExactly(
                        Flow.of("Read", "read", "Subgraph", "in"), Flow.of("Subgraph", "out", "Write", "write"));
        assertThat(outer.problems().getValue()).isEmpty();
        assertThat(outer.findings()
                        .get()
                        .component("Subgraph/Middle")
                        .orElseThrow()
                        .phase())
                .isEqualTo(2);

        GraphDocument inner = outer.inside("Subgraph").orElseThrow();
        workbench.tabs().enter(inner);
        assertThat(inner.findings()
                        .get()
                        .format(new Endpoint("Middle", "in"))
                        .orElseThrow()
                        .fieldPaths())
                .containsExactly("name", "amount");
        inner.edit(graph -> graph.setParameter("Middle", "key", Value.of("{nmae}")));
        assertThat(inner.findings().get().of(Setting.parameter("Middle", "key")))
                .hasSize(1);
        assertThat(outer.findings().get().of("Subgraph")).hasSize(1);

        outer.file().history().undo();
        assertThat(inner.problems().getValue()).isEmpty();
        outer.file().history().undo();
        assertThat(workbench.tabs().documents()).containsExactly(outer);
        assertThat(workbench.tabs().graph().get()).isSameAs(outer);
    }

    @Test
    void aSubgraphCanBeMadeInsideASubgraph() throws IOException {
        GraphDocument outer = collapse(Samples.CHAIN, "Middle", "Write");
        GraphDocument inner = outer.inside("Subgraph").orElseThrow();
        inner.selection().set(Selection.ofComponent("Middle"));
        Collapse.selectionOf(inner);
        assertThat(outer.problems().getValue()).isEmpty();
        workbench.tabs().goTo(outer, Spot.of("Subgraph/Subgraph/Middle"));
        GraphDocument innermost = workbench.tabs().graph().get();
        assertThat(innermost.title()).isEqualTo("test.mp › Subgraph › Subgraph");
        assertThat(innermost.selection().get()).isEqualTo(Selection.ofComponent("Middle"));
    }

    @Test
    void whatWouldChangeAResultIsRefused() throws IOException {
        Graph graph = Samples.chain(GraphComponent.of("concatenate"))
                .add("More", Samples.CHAIN.component("Read"), new Position(0, 96))
                .connect(Flow.of("More", "read", "Middle", "in"))
                .update("Write", box -> box.withPhase(Value.of(1)));
        GraphDocument document = collapse(graph, "More", "Middle");
        assertThat(told()).contains("order of the flows on Middle.in");
        document.selection().set(Selection.ofComponents(List.of("Middle", "Write")));
        Collapse.selectionOf(document);
        assertThat(told()).contains("different phases");
        assertThat(document.graph()).isEqualTo(graph);
    }

    private GraphDocument collapse(Graph graph, String... labels) throws IOException {
        GraphDocument document = open(graph);
        document.selection().set(Selection.ofComponents(List.of(labels)));
        Collapse.selectionOf(document);
        return document;
    }
}
