package headwater.cli;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.components.Library;
import headwater.graph.check.CheckResult;
import headwater.graph.check.Checker;
import headwater.graph.check.Problem;
import headwater.graph.component.Catalog;
import headwater.graph.component.Shape;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever is done to a graph of real components, the checker answers, and answers the same from memory. */
class DamagedGraphsTest {
    private static final Path TRAINING = Path.of(System.getProperty("headwater.home"), "engine/cli/src/training");
    private static final List<String> VALUES = List.of(
            "",
            " ",
            "0",
            "-1",
            "2",
            "99999999999999999999",
            "1e999999999",
            "true",
            "false",
            "{}",
            "{store",
            "{id; id}",
            "{descending}",
            "{id interval}",
            "$",
            "$[",
            "$[NULL]",
            "$[\"\"]",
            "$NONE",
            "$LEAST",
            "\0",
            "\uD800",
            "a\nb",
            "file:",
            "/",
            "amount",
            "explicit",
            "full-outer",
            "key-change-function",
            "at-shutdown",
            "use-limit-ramp",
            "record end",
            "string(\"\\n\")",
            "int[3]",
            "include \"\";",
            "include \"dml/sale.dml\";",
            "none.xfr");

    private final Catalog catalog = Library.catalog();
    private final Sandbox sandbox = new Sandbox(TRAINING, Map.of());
    private final Checker remembering = new Checker(catalog, sandbox);

    @Property(tries = 60, seed = "4")
    void aGraphResolvesOrHasAProblemThatSaysWhy(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        Graph graph = GraphFile.open(TRAINING.resolve("mp/training.mp")).graph();
        for (int edits = random.nextInt(3); edits >= 0; edits--) {
            graph = damage(graph, random);
        }
        CheckResult fresh = new Checker(catalog, sandbox).check(graph, Arguments.NONE);
        assertThat(fresh.resolved().isEmpty())
                .isEqualTo(fresh.problems().stream().anyMatch(Problem::blocksRun));
        assertThat(remembering.check(graph, Arguments.NONE).problems()).isEqualTo(fresh.problems());
    }

    private Graph damage(Graph graph, Random random) {
        String label = pickBox(graph, random);
        Shape shape = shape(graph, label);
        String port = pick(shape.ports().keySet(), random);
        String other = pickBox(graph, random);
        String text = pick(VALUES, random);
        Value value = random.nextInt(8) == 0 ? Value.file(text) : Value.of(text);
        return switch (random.nextInt(10)) {
            case 0 -> graph.remove(label);
            case 1 -> graph.disconnect(pick(graph.flows(), random));
            case 2 ->
                graph.connect(Flow.of(
                        label, port, other, pick(shape(graph, other).ports().keySet(), random)));
            case 3 -> graph.add(graph.freeLabel(text), GraphComponent.of(pick(catalog.types(), random)));
            case 4 -> shape.setFormat(graph, label, port, random.nextBoolean() ? value : null);
            default ->
                shape.parameters().isEmpty()
                        ? graph
                        : shape.setParameter(
                                graph, label, pick(shape.parameters().keySet(), random), value);
        };
    }

    /** A subgraph's box has no shape until it is checked. */
    private String pickBox(Graph graph, Random random) {
        return pick(
                graph.components().keySet().stream()
                        .filter(label ->
                                catalog.find(graph.component(label).type()).isPresent())
                        .toList(),
                random);
    }

    private Shape shape(Graph graph, String label) {
        GraphComponent component = graph.component(label);
        return Shape.of(catalog.find(component.type()).orElseThrow().declaration(), component);
    }

    private static <T> T pick(Collection<T> items, Random random) {
        return List.copyOf(items).get(random.nextInt(items.size()));
    }
}
