package headwater.app.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.ModelTest;
import headwater.app.Samples;
import headwater.app.diagram.Selection;
import headwater.app.document.GraphDocument;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PhaseEditsTest extends ModelTest {
    @Test
    void whatIsDownstreamFollowsAndGoingBackRestoresTheGraph() throws IOException {
        GraphDocument document = open(Samples.CHAIN);
        document.selection().set(Selection.ofComponent("Middle"));
        new PhaseEdits(document).shift(1);
        assertThat(phases(document)).containsExactly(0, 1, 1);
        assertThat(document.graph()).isEqualTo(Samples.CHAIN.update("Middle", box -> box.withPhase(Value.of(1))));
        new PhaseEdits(document).shift(-1);
        assertThat(document.graph()).isEqualTo(Samples.CHAIN);
    }

    @Test
    void noBoxIsLeftToRunBeforeWhatFeedsIt() throws IOException {
        GraphDocument document = open(Samples.CHAIN.update("Write", box -> box.withPhase(Value.of(0))));
        document.selection().set(Selection.ofComponent("Read"));
        new PhaseEdits(document).shift(1);
        new PhaseEdits(document).shift(1);
        assertThat(phases(document)).containsExactly(2, 2, 2);
        document.selection().set(Selection.ofComponent("Middle"));
        new PhaseEdits(document).shift(-1);
        assertThat(phases(document)).containsExactly(1, 1, 2);
        assertThat(document.problems().getValue()).isEmpty();
    }

    @Test
    void aPhaseFromAParameterStays() throws IOException {
        Graph graph = Samples.CHAIN
                .declare("P", GraphParameter.of(Value.of("3"), ""))
                .update("Write", box -> box.withPhase(Value.of("$P")));
        GraphDocument document = open(graph);
        document.selection().set(Selection.ofComponent("Write"));
        new PhaseEdits(document).shift(1);
        assertThat(document.graph()).isEqualTo(graph);
    }

    @Test
    void bandsGiveWayToTagsWhenPhasesAreMingled() throws IOException {
        GraphDocument document = open(Samples.CHAIN.update("Middle", box -> box.withPhase(Value.of(1))));
        assertThat(document.diagram().get().bands()).hasSize(2);
        document.edit(graph -> graph.move("Write", new Position(-224, 0)));
        assertThat(document.diagram().get().bands()).isEmpty();
        assertThat(document.diagram().get().boxes().get("Read").face().placing(false))
                .isEqualTo("phase 0");
    }

    private static List<Integer> phases(GraphDocument document) {
        return Stream.of("Read", "Middle", "Write")
                .map(label ->
                        document.findings().get().component(label).orElseThrow().phase())
                .toList();
    }
}
