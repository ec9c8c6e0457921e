package headwater.graph.check;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.resolved.ResolvedGraph;
import headwater.graph.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A checker in an empty sandbox, and short ways to write graphs and to read results. */
abstract class CheckingTest {
    static final String FORMAT = "record string(\",\") k; decimal(\"\\n\") v; end";

    final Kinds kinds = new Kinds();
    Path root;
    Checker checker;

    @BeforeEach
    void makeSandbox(@TempDir Path folder) {
        root = folder;
        checker = new Checker(kinds.catalog(), new Sandbox(root, Map.of("INHERITED", "k")));
    }

    CheckResult check(Graph graph, String... assignments) {
        Map<String, String> values = new HashMap<>();
        for (String assignment : assignments) {
            values.put(assignment.split("=", 2)[0], assignment.split("=", 2)[1]);
        }
        return checker.check(graph, Arguments.of(values));
    }

    List<String> problems(Graph graph, String... assignments) {
        return check(graph, assignments).problems().stream()
                .map(Problem::toString)
                .toList();
    }

    ResolvedGraph resolve(Graph graph, String... assignments) {
        CheckResult result = check(graph, assignments);
        assertThat(result.problems()).isEmpty();
        return result.resolved().orElseThrow();
    }

    /** The flows that run, in order. */
    List<String> flows(Graph graph, String... assignments) {
        return resolve(graph, assignments).flows().stream()
                .map(flow -> flow.from() + ">" + flow.to())
                .toList();
    }

    /** Boxes such as {@code A:sort} and flows such as {@code A.out>B.in}, with blanks between. */
    static Graph graph(String words) {
        Graph graph = Graph.EMPTY;
        for (String word : words.strip().split("\\s+", -1)) {
            String[] parts = word.split("[:>]", -1);
            graph = word.contains(">")
                    ? graph.connect(new Flow(
                            Endpoint.parse(parts[0]).orElseThrow(),
                            Endpoint.parse(parts[1]).orElseThrow()))
                    : graph.add(parts[0], box(parts[0], parts[1]));
        }
        return graph;
    }

    private static GraphComponent box(String label, String type) {
        GraphComponent box = GraphComponent.of(type);
        return switch (type) {
            case "read" -> box.withParameter("url", Value.of(label)).withFormat("read", Value.of(FORMAT));
            case "write" -> box.withParameter("url", Value.of(label));
            case "sort" -> box.withParameter("key", Value.of("{k}"));
            default -> box;
        };
    }
}
