package headwater.graph.check;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.layout.FlowKind;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedFlow;
import headwater.graph.resolved.ResolvedGraph;
import headwater.graph.sandbox.Sandbox;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Graphs made at random from layouts, phases, conditions and subgraphs, many of them wrong. */
class RandomGraphsTest extends CheckingTest {
    private static final List<String> PROGRAMS =
            List.of("sort", "copy", "deal", "gather", "weave", "keep", "total", "subgraph");

    @Test
    void eachIsRefusedWithAReasonOrResolvesSoundlyWhateverWasCheckedBefore() {
        int resolved = 0;
        for (int seed = 0; seed < 1500; seed++) {
            Graph graph = random(new Random(seed), 0);
            CheckResult result = check(graph);
            CheckResult fresh = new Checker(kinds.catalog(), new Sandbox(root, Map.of())).check(graph, Arguments.NONE);
            assertThat(result.problems()).as("seed %d", seed).isEqualTo(fresh.problems());
            assertThat(result.resolved().isEmpty())
                    .as("seed %d", seed)
                    .isEqualTo(result.problems().stream().anyMatch(Problem::blocksRun));
            if (result.resolved().isPresent()) {
                assertSound(result.resolved().get(), seed);
                resolved++;
            }
        }
        assertThat(resolved).isGreaterThan(300);
    }

    private static void assertSound(ResolvedGraph graph, int seed) {
        List<String> labels =
                graph.components().stream().map(ResolvedComponent::label).toList();
        for (ResolvedFlow flow : graph.flows()) {
            assertThat(labels)
                    .as("seed %d", seed)
                    .containsSubsequence(flow.from().component(), flow.to().component());
            ResolvedComponent<?> from =
                    graph.components().get(labels.indexOf(flow.from().component()));
            ResolvedComponent<?> to =
                    graph.components().get(labels.indexOf(flow.to().component()));
            assertThat(to.phase())
                    .as("seed %d", seed)
                    .isBetween(from.phase(), graph.phases().size() - 1);
            assertThat(from.layout().partitions() == to.layout().partitions() && flow.kind() != FlowKind.ALL_TO_ALL)
                    .as("seed %d", seed)
                    .isEqualTo(flow.kind() == FlowKind.STRAIGHT);
        }
        for (ResolvedComponent<?> component : graph.components()) {
            boolean isFed = graph.flows().stream()
                    .anyMatch(flow -> flow.to().component().equals(component.label()));
            assertThat(isFed)
                    .as("seed %d", seed)
                    .isEqualTo(!component.shape().declaration().type().equals("read"));
        }
    }

    private static Graph random(Random random, int depth) {
        Graph graph = graph(depth == 0 ? "B0:read" : "B0:copy");
        List<Endpoint> loose = new ArrayList<>(List.of(new Endpoint("B0", depth == 0 ? "read" : "out")));
        for (int number = 1 + random.nextInt(4); number > 0; number--) {
            String label = "B" + graph.components().size();
            String type = PROGRAMS.get(random.nextInt(PROGRAMS.size() - depth / 2));
            GraphComponent box = graph(label + ":" + type).component(label);
            box = type.equals("subgraph") ? box.withGraph(new Subgraph.Embedded(random(random, depth + 1))) : box;
            graph = graph.add(label, varied(box, random));
            do {
                graph = graph.connect(new Flow(loose.remove(0), new Endpoint(label, "in")));
            } while (!loose.isEmpty() && random.nextBoolean());
            loose.addAll(Collections.nCopies(
                    type.equals("copy") || type.equals("deal") ? 2 : 1, new Endpoint(label, "out")));
        }
        if (depth > 0) {
            graph = graph.withPorts(Map.of("in", new Endpoint("B0", "in"), "out", loose.remove(0)));
        }
        for (Endpoint end : loose) {
            String label = "B" + graph.components().size();
            graph = graph.add(label, varied(GraphComponent.of("trash"), random))
                    .connect(new Flow(end, new Endpoint(label, "in")));
        }
        return graph;
    }

    private static GraphComponent varied(GraphComponent box, Random random) {
        return switch (random.nextInt(9)) {
            case 0 -> box.withLayout(Value.of(random.nextInt(4)));
            case 1 -> box.withPhase(Value.of(random.nextInt(3)));
            case 2 -> box.withParameter("condition", Value.of(false));
            case 3 ->
                box.withParameter("condition", Value.of(random.nextBoolean()))
                        .withParameter("condition-interpretation", Value.of("remove-completely"));
            default -> box;
        };
    }
}
