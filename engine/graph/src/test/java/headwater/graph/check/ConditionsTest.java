package headwater.graph.check;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.model.Endpoint;
import headwater.graph.model.Graph;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedFlow;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConditionsTest extends CheckingTest {
    private static final Graph ROW = graph("In:read X:sort Out:write In.read>X.in X.out>Out.write");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            "$M" == "full" | M=full  | 2
            "$M" == "full" | M=a"b   | 1
            M != "full"    | M=full  | 1
            $M             | M=false | 1
            $M             | M=true  | 2
            $M - 3         | M=3     | 1
            $M - 3         | M=5     | 2
            """)
    void aConditionIsDmlOverParameters(String condition, String assignment, int flows) {
        assertThat(flows(ROW.setParameter("X", "condition", Value.of(condition)), assignment))
                .hasSize(flows);
    }

    @Test
    void aProgramBecomesAFlowThatAnswersToBothNamesWhateverElseIsWrongWithIt() {
        Graph graph = off(ROW, "X")
                .setParameter("X", "key", Value.of("{$UNSET}"))
                .setParameter("X", "mode", Value.of("$MODE"));
        ResolvedFlow flow = resolve(graph, "MODE=quick").flows().get(0);
        assertThat(flow.from() + ">" + flow.to()).isEqualTo("In.read>Out.write");
        assertThat(flow.written()).isEqualTo(ROW.flows().get(0));
        assertThat(flow.aliases()).containsExactly(ROW.flows().get(1));
        assertThat(check(graph).components().get("X").isLeftOut()).isTrue();
    }

    @Test
    void aRemovedInputTakesWithItWhatWouldHaveWrittenAnEmptyFile() {
        Graph graph = graph("""
                A:read B:read C:read G:gather X:sort Both:write Alone:write
                A.read>G.in B.read>G.in G.out>Both.write C.read>X.in X.out>Alone.write""");
        assertThat(flows(off(graph, "A", "C"))).containsExactly("B.read>G.in", "G.out>Both.write");
        assertThat(resolve(off(graph, "Both")).components())
                .map(ResolvedComponent::label)
                .containsExactly("C", "X", "Alone");
        Graph removed = off(graph, "X").setParameter("X", "condition-interpretation", Value.of("remove-completely"));
        assertThat(flows(removed)).containsExactly("A.read>G.in", "B.read>G.in", "G.out>Both.write");
    }

    @Test
    void anOutputWhoseFileIsRemovedDropsItsRecordsAndKeepsItsFormat() {
        Graph graph = graph(
                        "A:read B:read P:pair Out:write Rest:write A.read>P.in B.read>P.other P.out>Out.write P.rest>Rest.write")
                .setFormat("Out", "write", Value.of(FORMAT))
                .setFormat("Rest", "write", Value.of("record string(1) z; end"));
        assertThat(flows(off(graph, "Rest"))).hasSize(3);
        assertThat(check(off(graph, "Rest")).components().get("P").settings())
                .asString()
                .contains("z");
        assertThat(flows(off(graph, "P", "Rest"))).containsExactly("A.read>Out.write");
    }

    @ParameterizedTest
    @ValueSource(strings = {"X", "Y"})
    void flowsKeepTheirRanksAtBothEnds(String label) {
        Graph graph = graph("""
                In:read D:deal X:sort Y:sort W:weave Out:write
                D.out>X.in D.out>Y.in X.out>W.in Y.out>W.in In.read>D.in W.out>Out.write""");
        List<String> flows = flows(off(graph, label));
        int rank = label.equals("X") ? 0 : 1;
        assertThat(flows.stream()
                        .filter(flow -> flow.startsWith("D.out"))
                        .toList()
                        .get(rank))
                .isEqualTo("D.out>W.in");
        assertThat(flows.stream().filter(flow -> flow.endsWith("W.in")).toList().get(rank))
                .isEqualTo("D.out>W.in");
    }

    @Test
    void whatNoFlowCanReplaceIsRefused() {
        Graph graph = graph("In:read C:copy A:write B:write In.read>C.in C.out>A.write C.out>B.write");
        assertThat(problems(off(graph, "C"))).singleElement().asString().contains("1 in and 2 out");
    }

    @Test
    void aBranchThatIsRemovedNeedsNoFlow() {
        Graph graph =
                graph("In:read C:copy X:sort A:write B:write In.read>C.in C.out>A.write C.out>X.in X.out>B.write");
        assertThat(flows(off(graph, "C", "B"))).containsExactly("In.read>A.write");
        assertThat(flows(off(graph, "C", "X", "B"))).containsExactly("In.read>A.write");
    }

    @Test
    void aFlowReplacesABoxWhoseSecondInputIsRemoved() {
        Graph graph = graph("A:read B:read P:pair Out:write A.read>P.in B.read>P.other P.out>Out.write");
        assertThat(flows(off(graph, "P", "B"))).containsExactly("A.read>Out.write");
    }

    @Test
    void whatADisabledBoxFeedsStaysInItsPhase() {
        Graph graph = off(ROW, "X").update("X", box -> box.withPhase(Value.of("2")));
        assertThat(check(graph).components().get("Out").phase()).isEqualTo(2);
    }

    @Test
    void aSubgraphIsDisabledWholeOrInPart() {
        Graph inner = graph("X:sort Y:copy X.out>Y.in")
                .withPorts(Map.of("in", new Endpoint("X", "in"), "out", new Endpoint("Y", "out")));
        Graph broken = SubgraphsTest.around(new Subgraph.Embedded(inner.setParameter("X", "key", null)));
        assertThat(flows(off(broken, "S"))).containsExactly("In.read>Out.write");
        ResolvedFlow first = resolve(SubgraphsTest.around(new Subgraph.Embedded(off(inner, "X"))))
                .flows()
                .get(0);
        assertThat(first.to()).hasToString("S/Y.in");
        assertThat(first.written()).hasToString("In.read -> S.in");
    }

    private static Graph off(Graph graph, String... labels) {
        Graph changed = graph;
        for (String label : labels) {
            changed = changed.setParameter(label, "condition", Value.of(false));
        }
        return changed;
    }
}
