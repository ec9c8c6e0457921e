package headwater.project.diff;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.components.Library;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Metadata;
import headwater.graph.model.Note;
import headwater.graph.model.Position;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GraphDiffTest {
    private static final Flow FIRST = Flow.of("A", "out", "All", "in");
    private static final Flow SECOND = Flow.of("B", "out", "All", "in");
    private static final Graph BASE = Graph.EMPTY
            .add(
                    "A",
                    GraphComponent.of("reformat").withParameter("transform", Value.of("one\ntwo\nthree\nfour")),
                    new Position(0, 0))
            .add("B", GraphComponent.of("sort").withParameter("max-core", Value.of(100)), new Position(0, 100))
            .add("All", GraphComponent.of("concatenate"), new Position(200, 0))
            .add("End", GraphComponent.of("replicate"), new Position(400, 0))
            .connect(FIRST)
            .connect(SECOND)
            .connect(Flow.of("All", "out", "End", "in"))
            .addNote(new Note("Hello", new Position(0, 0), 10, 10));

    @Test
    void placesSpellingsAndTheOrderOfUnrelatedFlowsAreNoDifference() {
        Graph same = BASE.move("A", new Position(9, 9))
                .replaceNote(0, new Note("Hello", new Position(5, 5), 20, 20))
                .setParameter("A", "transform", null)
                .setParameter("A", "transform0", new Value.Text("one\ntwo\nthree\nfour"))
                .setParameter("B", "max-core", Value.of("100"))
                .withFlows(List.of(BASE.flows().get(2), Flow.of("A", "out0", "All", "in"), SECOND));
        assertThat(text(BASE, same)).isEmpty();
    }

    @Test
    void componentsAndTheirSettings() {
        Graph edited = BASE.rename("B", "By key")
                .setParameter("By key", "max-core", Value.of("1g"))
                .setParameter("A", "transform", Value.of("one\ntwo\n3\nfour"))
                .update("All", box -> box.withPhase(Value.of(1)).withMetadata(new Metadata("", "ann", List.of())))
                .remove("End")
                .add("Bin", GraphComponent.of("trash").withLayout(Value.of(2)))
                .connect(Flow.of("All", "out", "Bin", "in"));
        assertThat(text(BASE, edited))
                .containsExactly(
                        "~ By key: component renamed from B",
                        "~ A: parameter transform changed",
                        "  two",
                        "- three",
                        "+ 3",
                        "  four",
                        "~ All: owner set to ann",
                        "~ All: phase set to 1",
                        "+ Bin: component added (trash)",
                        "+ layout: 2",
                        "~ By key: parameter max-core changed from 100 to 1g",
                        "- End: component removed (replicate)",
                        "~ flow rerouted: All.out -> End.in is now All.out -> Bin.in");
    }

    @Test
    void flowsCountInOrderOnAnOrderedPort() {
        assertThat(text(BASE, BASE.disconnect(FIRST).connect(FIRST)))
                .containsExactly("~ flow renumbered to 0: B.out -> All.in", "~ flow renumbered to 1: A.out -> All.in");
        assertThat(text(BASE, BASE.disconnect(FIRST))).containsExactly("- flow removed: A.out -> All.in");
        assertThat(text(BASE, BASE.connect(FIRST))).containsExactly("+ flow added: A.out -> All.in");
    }

    @Test
    void subgraphsAreEnteredAndSecretsAreNotShown() {
        Function<String, Graph> holding = password -> Graph.EMPTY.add(
                "Sub",
                GraphComponent.of("subgraph")
                        .withParameter("KEY", Value.of(password))
                        .withGraph(new Subgraph.Embedded(BASE.setParameter("B", "max-core", Value.of(password.length()))
                                .declare(
                                        "KEY",
                                        new GraphParameter(
                                                Value.of(password),
                                                "",
                                                GraphParameter.Type.STRING,
                                                List.of(),
                                                false,
                                                true)))));
        assertThat(text(holding.apply("old"), holding.apply("newer")))
                .containsExactly(
                        "~ Sub: parameter KEY changed (secret)",
                        "~ Sub: graph parameter KEY: default changed (secret)",
                        "~ Sub/B: parameter max-core changed from 3 to 5");
        assertThat(text(Graph.EMPTY, holding.apply("newer")).toString()).doesNotContain("newer");
    }

    @Test
    void changesToDifferentThingsMerge() {
        UnaryOperator<Graph> ours = graph ->
                branch(graph, "Mine").setParameter("B", "key", Value.of("{a}")).move("A", new Position(1, 1));
        UnaryOperator<Graph> theirs = graph -> branch(graph, "Yours")
                .setParameter("B", "max-core", null)
                .move("B", new Position(2, 2))
                .withNotes(List.of());
        assertThat(GraphMerge.of(BASE, ours.apply(BASE), theirs.apply(BASE), Library.catalog()))
                .contains(ours.apply(theirs.apply(BASE)));
    }

    @Test
    void changesToDifferentSettingsOfTheGraphItselfMerge() {
        Graph ours =
                BASE.withJob(BASE.job().withCheckpoint(7, true)).withMetadata(new Metadata("Daily", "", List.of()));
        Graph theirs = BASE.withJob(BASE.job().withScripts(Value.of("date"), null))
                .withMetadata(new Metadata("", "finance", List.of("money")));

        Graph merged = GraphMerge.of(BASE, ours, theirs, Library.catalog()).orElseThrow();

        assertThat(merged.job()).isEqualTo(theirs.job().withCheckpoint(7, true));
        assertThat(merged.metadata()).isEqualTo(new Metadata("Daily", "finance", List.of("money")));
    }

    @Test
    void changesToOneThingDoNot() {
        List<List<Graph>> rivals = List.of(
                List.of(BASE.setParameter("B", "key", Value.of("{a}")), BASE.setParameter("B", "key", Value.of("{b}"))),
                List.of(BASE.remove("B"), BASE.setParameter("B", "key", Value.of("{b}"))),
                List.of(BASE.remove("End"), branch(BASE, "Yours")),
                List.of(BASE.disconnect(FIRST).connect(FIRST), branch(BASE, "Yours")),
                List.of(
                        BASE.connect(Flow.of("A", "reject", "All", "in")),
                        BASE.connect(Flow.of("A", "error", "All", "in"))));
        for (List<Graph> pair : rivals) {
            assertThat(GraphMerge.of(BASE, pair.get(0), pair.get(1), Library.catalog()))
                    .isEmpty();
            assertThat(GraphMerge.of(BASE, pair.get(1), pair.get(0), Library.catalog()))
                    .isEmpty();
        }
    }

    private static Graph branch(Graph graph, String label) {
        return graph.add(label, GraphComponent.of("trash"), new Position(600, label.length()))
                .connectBeside(Flow.of("End", "out", label, "in"));
    }

    private static List<String> text(Graph before, Graph after) {
        return GraphDiff.between(before, after, Library.catalog()).stream()
                .flatMap(change -> Stream.concat(Stream.of(change.heading()), change.lines().stream()))
                .toList();
    }
}
