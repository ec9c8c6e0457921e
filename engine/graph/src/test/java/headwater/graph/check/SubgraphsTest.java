package headwater.graph.check;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.file.GraphFile;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import headwater.graph.parameters.Masker;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SubgraphsTest extends CheckingTest {
    private static final Graph INNER = graph("First:sort Last:copy First.out>Last.in")
            .setParameter("First", "key", Value.of("{$BY}"))
            .declare("BY", GraphParameter.of(Value.of("k"), ""))
            .withPorts(Map.of("in", new Endpoint("First", "in"), "out", new Endpoint("Last", "out")));
    private static final Graph OUTER = around(new Subgraph.Embedded(INNER));

    @Test
    void itIsOpenedOutAndItsFlowsKeepTheirWrittenNames() {
        assertThat(flows(OUTER)).containsExactly("S/First.out>S/Last.in", "In.read>S/First.in", "S/Last.out>Out.write");
        assertThat(resolve(OUTER).flows())
                .map(flow -> flow.written().toString())
                .containsExactly("S/First.out -> S/Last.in", "In.read -> S.in", "S.out -> Out.write");
        CheckResult result = check(OUTER);
        assertThat(result.owners()).containsEntry("S/Last", "S");
        assertThat(result.components().get("S").port("out").orElseThrow().formatOrigin())
                .hasToString("In.read");
        assertThat(result.objectionTo(Flow.of("In", "read", "S", "out"))).isPresent();
    }

    @Test
    void aNameIsLookedUpInTheBoxThenTheCommandLineThenOutwards() {
        Graph required = around(new Subgraph.Embedded(INNER.declare("BY", GraphParameter.of(null, ""))));
        Graph undeclared = around(new Subgraph.Embedded(INNER.declare("BY", null)));
        GraphParameter outer = GraphParameter.of(Value.of("v"), "");
        assertThat(key(OUTER)).isEqualTo("{k} x1");
        assertThat(key(OUTER, "BY=v")).isEqualTo("{v} x1");
        assertThat(key(OUTER.declare("BY", outer))).isEqualTo("{k} x1");
        assertThat(key(required.declare("BY", outer))).isEqualTo("{v} x1");
        assertThat(key(undeclared.declare("BY", outer))).isEqualTo("{v} x1");
        Graph given = OUTER.setParameter("S", "BY", Value.of("$BY descending")).declare("BY", outer);
        assertThat(key(given, "BY=k")).isEqualTo("{k descending} x1");
        assertThat(problems(required)).first().isEqualTo("S: BY: parameter BY needs a value");
        assertThat(problems(OUTER.setParameter("S", "BY", Value.of("v")), "BY=k"))
                .singleElement()
                .asString()
                .startsWith("-p BY");
        assertThat(problems(OUTER.setParameter("S", "BYE", Value.of("v"))))
                .singleElement()
                .asString()
                .contains("did you mean 'BY'");
    }

    @Test
    void textFromOutsideStaysTextAndASecretStaysHiddenInside() {
        Graph passed = OUTER.setParameter("S", "BY", Value.of("$WHAT"));
        assertThat(problems(passed, "WHAT=k; v")).singleElement().asString().contains("comes from -p");
        GraphParameter secret = new GraphParameter(null, "", GraphParameter.Type.STRING, List.of(), false, true);
        Graph hidden = passed.update("S", box -> box.withGraph(new Subgraph.Embedded(INNER.declare("BY", secret))));
        CheckResult result = check(hidden, "WHAT=hunter2");
        assertThat(result.problems())
                .singleElement()
                .asString()
                .contains(Masker.MASK)
                .doesNotContain("hunter2");
        assertThat(result.components().get("S").parameter("BY").orElseThrow().resolved())
                .isEqualTo(Masker.MASK);
    }

    @Test
    void aLinkedOneIsSharedNestedAndReadAgainWhenItChanges() throws IOException {
        GraphFile.create(root.resolve("mp/inner.mp"), INNER);
        Graph middle = graph("A:subgraph B:subgraph A.out>B.in")
                .update("A", box -> box.withGraph(new Subgraph.Linked("$AI_MP/inner.mp")))
                .update(
                        "B",
                        box -> box.withGraph(new Subgraph.Linked("mp/inner.mp")).withParameter("BY", Value.of("v")))
                .withPorts(Map.of("in", new Endpoint("A", "in"), "out", new Endpoint("B", "out")));
        Graph graph = around(new Subgraph.Embedded(middle));
        assertThat(flows(graph))
                .contains("In.read>S/A/First.in", "S/A/Last.out>S/B/First.in", "S/B/Last.out>Out.write");
        assertThat(check(graph).components().get("S/B/First").settings()).isEqualTo("{v} x1");
        assertThat(check(graph).files()).contains(root.resolve("mp/inner.mp"));
        Files.writeString(root.resolve("mp/inner.mp"), "{\"format\": 1, \"flws\": []}");
        assertThat(problems(graph)).first().asString().contains("inner.mp:1:15: S/A: graph: unknown key");
    }

    @Test
    void cyclesDepthAndSizeAreRefused() throws IOException {
        Graph self = around(new Subgraph.Linked("self.mp"));
        GraphFile.create(root.resolve("self.mp"), self);
        assertThat(problems(self)).anyMatch(problem -> problem.startsWith("S/S: graph: subgraphs form a cycle"));
        for (int level = 0; level < 60; level++) {
            Subgraph next = new Subgraph.Linked("deep" + (level + 1));
            GraphFile.create(
                    root.resolve("deep" + level),
                    Graph.EMPTY.add("A", GraphComponent.of("subgraph").withGraph(next)));
            GraphComponent wide = GraphComponent.of("subgraph").withGraph(new Subgraph.Linked("wide" + (level + 1)));
            GraphFile.create(
                    root.resolve("wide" + level),
                    level == 40 ? Graph.EMPTY : Graph.EMPTY.add("A", wide).add("B", wide));
        }
        assertThat(problems(around(new Subgraph.Linked("deep0"))))
                .anyMatch(problem -> problem.contains("the limit is 50"));
        assertThat(problems(around(new Subgraph.Linked("wide0"))))
                .singleElement()
                .asString()
                .contains("more than 20000");
    }

    @Test
    void problemsAtItsPortsAreTheBoxs() {
        assertThat(problems(OUTER.disconnect(OUTER.flows().get(1)).remove("Out")))
                .containsExactly("S.out: it needs a flow");
        assertThat(problems(OUTER.setFormat("S", "out", Value.of("record string(1) z; end"))))
                .singleElement()
                .asString()
                .contains("In.read", "S.out", "differ");
        assertThat(problems(OUTER.add("S/Last", GraphComponent.of("trash"))))
                .anyMatch(problem -> problem.contains("this label too"));
        assertThat(problems(around(null))).containsExactly("S: graph: it needs a graph");
    }

    @Test
    void theBoxsFormatsAndLayoutGoInside() {
        Graph graph = graph("In:read Deal:deal S:subgraph Out:write In.read>Deal.in Deal.out>S.in S.out>Out.write")
                .setFormat("In", "read", null)
                .update(
                        "S",
                        box -> box.withGraph(new Subgraph.Embedded(INNER))
                                .withLayout(Value.of(4))
                                .withFormat("out", Value.of(FORMAT)));
        assertThat(resolve(graph).components())
                .map(component -> component.layout().partitions())
                .containsExactly(1, 1, 4, 4, 1);
    }

    @Test
    void checkedAloneItLacksNothingThatItsUserGivesButCannotRun() {
        Graph alone =
                INNER.declare("BY", GraphParameter.of(null, "")).update("Last", box -> box.withLayout(Value.of(4)));
        assertThat(problems(alone)).isEmpty();
        assertThat(check(alone).resolved()).isEmpty();
        assertThat(check(alone.declare("BY", null)).problems())
                .singleElement()
                .matches(problem -> !problem.blocksRun());
        assertThat(problems(alone.withPorts(Map.of("in", new Endpoint("Frist", "in")))))
                .anyMatch(problem -> problem.contains("did you mean 'First'"));
    }

    @Test
    void anEditOutsideDoesNotCheckTheInsideAgain() {
        check(OUTER);
        kinds.checked.clear();
        check(OUTER.setParameter("Out", "url", Value.of("other")));
        assertThat(kinds.checked).containsExactly("write");
    }

    @Test
    void itIsSavedLikeAGraphOfItsOwnAndItsPortsFollowEdits() throws Exception {
        String text = GraphFile.canonicalText(OUTER);
        assertThat(text).contains("{\"from\": \"First.out\", \"to\": \"Last.in\"}");
        assertThat(GraphFile.parse(root, text).graph()).isEqualTo(OUTER);
        String spelled = text.replace("\"graph\": {", "\"graph\": {\"format\": 1,");
        assertThat(GraphFile.parse(root, spelled).textOf(OUTER.setParameter("S", "BY", Value.of("v"))))
                .contains("\"graph\": {\"format\": 1,");
        assertThat(INNER.rename("First", "Head").remove("Last").ports())
                .isEqualTo(Map.of("in", new Endpoint("Head", "in")));
    }

    private Object key(Graph graph, String... assignments) {
        assertThat(problems(graph, assignments)).isEmpty();
        return check(graph, assignments).components().get("S/First").settings();
    }

    static Graph around(Subgraph inside) {
        return graph("In:read S:subgraph Out:write In.read>S.in S.out>Out.write")
                .update("S", box -> box.withGraph(inside));
    }
}
