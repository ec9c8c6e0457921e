package headwater.app.document;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.ModelTest;
import headwater.app.Samples;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Position;
import headwater.graph.model.Subgraph;
import java.io.IOException;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GraphMarksTest extends ModelTest {
    private static final Flow FIRST = Samples.CHAIN.flows().get(0);

    @Test
    void marksOutliveTheWindowAndLeaveTheGraphAlone() throws IOException {
        GraphDocument document = open(Samples.CHAIN);
        assertThat(document.marks().options()).isEmpty();
        document.marks().setWatched(FIRST, true);
        document.marks().setBreakpoint(FIRST, "name == \"a\"");
        assertThat(document.file().history().modified().get()).isFalse();

        workbench = newWorkbench();
        workbench.open(graphPath());
        GraphMarks marks = workbench.tabs().graph().get().marks();
        assertThat(marks.isWatched(FIRST)).isTrue();
        assertThat(marks.breakpoint(FIRST)).contains("name == \"a\"");
        assertThat(marks.options()).singleElement().asString().startsWith("--debug=" + root.resolve(".gde"));
    }

    @Test
    void aMarkFollowsARenamingAndComesBackWithItsFlow() throws IOException {
        GraphDocument document = open(Samples.CHAIN);
        document.marks().setWatched(FIRST, true);
        document.edit(graph -> graph.rename("Middle", "Order"));
        assertThat(document.marks().all().getValue().watchers())
                .containsExactly(Flow.of("Read", "read", "Order", "in"));
        document.edit(graph -> graph.remove(Set.of("Order")));
        document.file().history().undo();
        document.file().history().undo();
        assertThat(document.marks().all().getValue().watchers()).containsExactly(FIRST);
    }

    @Test
    void aMarkInsideASubgraphHasTheJobsNames() throws IOException {
        GraphDocument outer = open(Graph.EMPTY.add(
                "Box",
                GraphComponent.of(Subgraph.TYPE).withGraph(new Subgraph.Embedded(Samples.CHAIN)),
                new Position(0, 0)));
        outer.inside("Box").orElseThrow().marks().setBreakpoint(FIRST, "");
        assertThat(outer.marks().all().getValue().breakpoints())
                .containsOnlyKeys(Flow.of("Box/Read", "read", "Box/Middle", "in"));
    }
}
