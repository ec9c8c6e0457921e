package headwater.graph.check;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.file.GraphFile;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.JobSettings;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Masker;
import headwater.graph.resolved.Phase;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class PhasesTest extends CheckingTest {
    private static final Graph ROW = graph("In:read A:copy B:copy Out:write In.read>A.in A.out>B.in B.out>Out.write");

    @Test
    void aPhaseIsInheritedAndACheckpointOnAnEmptyOneGoesToTheOneBefore() {
        Graph graph = phase(phase(ROW, "A", 2), "Out", 7).withJob(JobSettings.NONE.withCheckpoint(5, true));
        assertThat(resolve(graph).phases())
                .containsExactly(new Phase("0", false), new Phase("2", true), new Phase("7", false));
        assertThat(resolve(graph).components()).map(ResolvedComponent::phase).containsExactly(0, 1, 1, 2);
        assertThat(check(graph).components().get("B").phase()).isEqualTo(2);
        assertThat(resolve(Graph.EMPTY).phases()).hasSize(1);
    }

    @Test
    void aFlowCannotGoBackAndAPhaseIsANumber() {
        assertThat(problems(phase(phase(ROW, "A", 2), "B", 1)))
                .containsExactly("B: phase: it is in phase 1, but A feeds it from phase 2, which runs later");
        assertThat(problems(phase(ROW, "A", -1))).singleElement().asString().startsWith("A: phase: expected 0 or more");
        assertThat(problems(ROW.withJob(JobSettings.NONE.withCheckpoint(-1, true))))
                .hasSize(1);
        assertThat(resolve(ROW.update("B", box -> box.withPhase(Value.of("$N"))), "N=3")
                        .phases())
                .hasSize(2);
    }

    @Test
    void twoComponentsMayWriteOneFileInDifferentPhases() {
        Graph graph = graph("A:read B:read X:write Y:write A.read>X.write B.read>Y.write")
                .setParameter("Y", "url", Value.of("X"));
        assertThat(problems(graph)).hasSize(1);
        assertThat(problems(phase(graph, "B", 1))).isEmpty();
    }

    @Test
    void whatFollowsAComponentsOwnCheckpointIsALaterPartOfThePhase() {
        Graph graph = graph("In:read A:keep B:keep Out:write In.read>A.in A.out>B.in B.out>Out.write");
        assertThat(resolve(phase(graph, "Out", 0)).phases())
                .containsExactly(new Phase("0", true), new Phase("0.1", true), new Phase("0.2", false));
        assertThat(resolve(phase(graph, "B", 1)).phases()).map(Phase::name).containsExactly("0", "1", "1.1");
    }

    @Test
    void aSubgraphsPhasesCountFromItsBoxs() {
        Graph inner = phase(graph("Side:read X:copy Y:copy Side.read>X.in X.out>Y.in"), "Y", 1)
                .withPorts(Map.of("in", new Endpoint("X", "in"), "out", new Endpoint("Y", "out")))
                .withJob(JobSettings.NONE.withCheckpoint(0, true));
        Graph graph = phase(SubgraphsTest.around(new Subgraph.Embedded(inner)), "In", 3);
        assertThat(resolve(graph).phases()).containsExactly(new Phase("3", true), new Phase("4", false));
        assertThat(resolve(phase(graph, "S", 5)).phases()).map(Phase::name).containsExactly("3", "5", "6");
        assertThat(problems(phase(graph, "S", 2))).singleElement().asString().startsWith("S: phase: it is in phase 2");
        Graph scripted = inner.withJob(JobSettings.NONE.withScripts(Value.of("true"), null));
        assertThat(problems(SubgraphsTest.around(new Subgraph.Embedded(scripted))))
                .singleElement()
                .asString()
                .contains("script");
    }

    @Test
    void aScriptIsTakenAsWrittenAndGetsParametersAsItsEnvironment() throws Exception {
        Graph graph = ROW.declare("PW", secret("hunter2"))
                .withJob(JobSettings.NONE
                        .withScripts(Value.of("echo ${DAY} $[1]"), null)
                        .withCheckpoint(0, true));
        ResolvedGraph resolved = resolve(graph, "DAY=a b");
        assertThat(resolved.startScript().text()).isEqualTo("echo ${DAY} $[1]");
        assertThat(resolved.startScript().environment())
                .containsEntry("DAY", "a b")
                .containsEntry("PW", "hunter2")
                .containsKeys("AI_SERIAL", "INHERITED");
        assertThat(resolved.parameters()).isEqualTo(Map.of("DAY", "a b", "PW", Masker.MASK));
        assertThat(problems(graph, "DYA=1")).singleElement().asString().contains("did you mean 'DAY'");
        assertThat(GraphFile.parse(root, GraphFile.canonicalText(graph)).graph())
                .isEqualTo(graph);
    }

    @Test
    void computedValuesAreGivenAgainUnlessWhatTheyReadHasChanged() {
        String random = "$[random(1000000000)]";
        Graph graph = ROW.declare("A", GraphParameter.of(Value.of(random + "," + random), ""))
                .declare("B", GraphParameter.of(Value.of("$[string_concat(N, \"x\")]"), ""))
                .declare("PW", secret("x" + random))
                .declare("SHORT", GraphParameter.of(Value.of("$[length_of(PW)]"), ""))
                .setParameter("Out", "url", Value.of(random));
        ResolvedGraph first = resolve(graph, "N=1");
        assertThat(first.computed()).hasSize(4);
        Map<String, String> earlier = new TreeMap<>(first.computed());
        earlier.replaceAll((key, value) -> key.startsWith("$A #1") ? "second" : key.startsWith("Out") ? "out" : "old");
        for (String number : List.of("1", "2")) {
            ResolvedGraph again = checker.check(
                            graph, Arguments.of(Map.of("N", number)).withComputed(earlier))
                    .resolved()
                    .orElseThrow();
            assertThat(again.parameters())
                    .containsEntry("A", "old,second")
                    .containsEntry("B", number.equals("1") ? "old" : "2x");
            assertThat(again.components().get(3).outputFiles()).containsExactly(root.resolve("out"));
        }
    }

    @Test
    void aDefinitionHoldsFinalTextsButNoSecretAndNoPlace() throws IOException {
        Files.writeString(root.resolve("a.xfr"), "include \"b.xfr\";");
        Files.writeString(root.resolve("b.xfr"), "out :: f() = begin out :: \"$PW $AI_SERIAL\"; end;");
        Graph graph = graph("In:read A:shape Out:write In.read>A.in A.out>Out.write")
                .declare("PW", secret("hunter2"))
                .setParameter("A", "transform", Value.file("a.xfr"))
                .setParameter("A", "command", Value.of("echo $DAY $HOME"));
        assertThat(resolve(graph, "DAY=1").components().get(1).definition())
                .containsEntry(
                        "the file b.xfr", "out :: f() = begin out :: \"" + Masker.MASK + " $PROJECT_DIR/data\"; end;")
                .containsEntry("the value of DAY", "1")
                .containsEntry("the flows of in", "In.read")
                .containsKeys("the file a.xfr in transform", "the format of out", "its layout");
    }

    private static GraphParameter secret(String value) {
        return new GraphParameter(Value.of(value), "", GraphParameter.Type.STRING, List.of(), false, true);
    }

    private static Graph phase(Graph graph, String label, int phase) {
        return graph.update(label, box -> box.withPhase(Value.of(phase)));
    }
}
