package headwater.graph.check;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.check.Problem.Severity;
import headwater.graph.component.FilePattern;
import headwater.graph.component.Shape;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Masker;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckerTest {
    private static final Value FORMAT = Value.of("record string(\",\") k; decimal(\"\\n\") amount; end");
    private static final Graph UNFORMATTED = Graph.EMPTY
            .add("Source", GraphComponent.of("read").withParameter("url", Value.of("$AI_SERIAL/day_*")))
            .add("Order", GraphComponent.of("sort").withParameter("key", Value.of("{amount}")))
            .add("Result", GraphComponent.of("write").withParameter("url", Value.of("out.dat")))
            .connect(Flow.of("Source", "read", "Order", "in"))
            .connect(Flow.of("Order", "out", "Result", "write"));
    private static final Graph GRAPH = UNFORMATTED.setFormat("Source", "read", FORMAT);
    private static final Graph SPLIT = GRAPH.add(
                    "Split", GraphComponent.of("split").withParameter("select", Value.of("amount > 0")))
            .reconnect(GRAPH.flows().get(1), Flow.of("Order", "out", "Split", "in"))
            .connect(Flow.of("Split", "out", "Result", "write"));

    private final Kinds kinds = new Kinds();
    private Path root;
    private Checker checker;

    @BeforeEach
    void makeSandbox(@TempDir Path folder) throws IOException {
        root = Files.createDirectory(folder.resolve("sales [2026] $X"));
        checker = new Checker(kinds.catalog(), new Sandbox(root, Map.of()));
    }

    @Test
    void aSoundGraphResolvesInFlowOrder() {
        ResolvedGraph resolved = check(SPLIT).resolved().orElseThrow();
        assertThat(resolved.components())
                .extracting(ResolvedComponent::label)
                .containsExactly("Source", "Order", "Split", "Result");
        assertThat(resolved.components().get(0).settings()).isEqualTo(List.of(new FilePattern(root, "data/day_*")));
        assertThat(resolved.flows().get(2).from()).hasToString("Split.out0");
        assertThat(resolved.flows().get(2).written().from()).hasToString("Split.out");
        assertThat(resolved.workFolder()).isEqualTo(root.resolve(".gde/work"));
        assertThat(root).isEmptyDirectory();
    }

    @Test
    void formatsPropagateBothWays() {
        CheckResult result = check(UNFORMATTED.setFormat("Result", "write", FORMAT));
        assertThat(result.problems()).isEmpty();
        CheckedPort read = result.components().get("Source").port("read").orElseThrow();
        assertThat(read.formatOrigin()).hasToString("Result.write");
        assertThat(read.format().toString()).contains("amount");
    }

    @Test
    void differingFormatsNameTheField() {
        Graph graph = GRAPH.setFormat("Result", "write", Value.of(FORMAT.text().replace("decimal", "string")));
        assertThat(problems(graph))
                .singleElement()
                .asString()
                .startsWith("Result.write: the formats set on Source.read and Result.write differ: field 'amount'");
    }

    @Test
    void aHalfBuiltGraphGivesCuesAndAllThatIsKnown() {
        CheckResult result = check(GRAPH.remove("Result").setParameter("Order", "key", null));
        assertThat(result.resolved()).isEmpty();
        assertThat(result.problems()).extracting(Problem::severity).containsOnly(Severity.TO_DO);
        assertThat(result.problems()).extracting(Problem::subject).containsExactlyInAnyOrder("Order: key", "Order.out");
        assertThat(result.components().get("Order").port("out").orElseThrow().format())
                .isNotNull();
        assertThat(result.components().get("Source").settings()).isNotNull();
    }

    @Test
    void anInvalidFormatIsReportedOnceWhereItIsWritten() throws IOException {
        Path file = Files.writeString(root.resolve("bad.dml"), "record\n  decmal(\",\") b;\nend");
        assertThat(problems(GRAPH.setFormat("Source", "read", Value.file("bad.dml"))))
                .singleElement()
                .asString()
                .startsWith(file + ":2:3: Source.read: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Order  | key       | {amuont}    | Order: key: 1:2:                     | did you mean 'amount'?
            Order  | key       | {$NONE}     | Order: key: 1:2:                     | no parameter is named NONE
            Order  | kye       | {k}         | Order: kye: Sort has no parameter    | did you mean 'key'?
            Order  | mode      | carful      | Order: mode: expected one of         | did you mean 'careful'?
            Order  | passes    | 2           | Order: passes: warning:              | unless mode is careful
            Order  | condition | "maybe"     | Order: condition:                    | must be true or false
            Split  | count     | 0           | Split: count:                        | expected 1 or more
            Split  | select0   | 1           | Split: select0:                      | given twice
            Split  | select1   | 1           | Split: select1:                      | count is 1
            Result | url       | mfile:x     | Result: url:                         | not in a multifile directory
            Result | url       | s3://b/x    | Result: url:                         | not supported
            Result | url       | $PROJECT_DIR | Result: url:                        | is a folder
            """)
    void aWrongParameterIsOneProblem(String label, String name, String value, String start, String detail) {
        assertThat(problems(SPLIT.setParameter(label, name, Value.of(value))))
                .singleElement()
                .asString()
                .startsWith(start)
                .contains(detail);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Ordr   | error | Result | write | did you mean 'Order'?
            Order  | eror  | Result | write | did you mean 'error'?
            Order  | log   | Result | write | has no port
            Order  | in    | Result | write | is an input
            Source | read  | Result | write | use a Replicate
            Order  | error | Result | write | differ
            Order  | error | Order  | in    | cycle: Order -> Order
            """)
    void aWrongFlowIsNamed(String from, String fromPort, String to, String toPort, String detail) {
        assertThat(problems(GRAPH.connect(Flow.of(from, fromPort, to, toPort))))
                .anyMatch(text -> text.contains(detail));
    }

    @Test
    void aCycleIsShownInFlowOrder() {
        Graph graph = SPLIT.add("Again", GraphComponent.of("split"))
                .reconnect(SPLIT.flows().get(2), Flow.of("Split", "out", "Again", "in"))
                .connect(Flow.of("Again", "out", "Order", "in"));
        assertThat(problems(graph)).contains("Again: flows form a cycle: Again -> Order -> Split -> Again");
    }

    @Test
    void aFlowBeingDrawnIsJudgedBeforehand() {
        CheckResult result = check(SPLIT.disconnect(SPLIT.flows().get(2)));
        assertThat(result.objectionTo(Flow.of("Split", "out0", "Result", "write")))
                .isEmpty();
        assertThat(result.objectionTo(Flow.of("Split", "out0", "Order", "in")))
                .contains("this flow would form a cycle");
        assertThat(result.objectionTo(Flow.of("Order", "out", "Result", "write"))
                        .orElseThrow())
                .contains("only one flow");
    }

    @Test
    void raisingTheCountKeepsNamesThatHadNoNumber() {
        Shape shape = check(SPLIT).components().get("Split").shape();
        assertThat(shape.setParameter(SPLIT, "Split", "select0", null)
                        .component("Split")
                        .parameters())
                .isEmpty();
        assertThat(problems(shape.setParameter(SPLIT, "Split", "count", Value.of(2))))
                .containsExactly("Split.out1: it needs a flow");
    }

    @Test
    void twoComponentsCannotWriteOneFileUnderTwoNames() throws IOException {
        Files.createSymbolicLink(root.resolve("link.dat"), Path.of("out.dat"));
        Graph graph = GRAPH.add("Why", GraphComponent.of("write").withParameter("url", Value.of("link.dat")))
                .connect(Flow.of("Order", "error", "Why", "write"));
        assertThat(problems(graph)).singleElement().asString().startsWith("Why: url: Result writes");
    }

    @Test
    void argumentsMustBeKnownAndRequiredOnesGiven() {
        Graph graph =
                GRAPH.declare("KEY", GraphParameter.of(null, "")).setParameter("Order", "key", Value.of("{$KEY}"));
        CheckResult result = checker.check(graph, Arguments.of(Map.of("KYE", "k")));
        assertThat(result.missingParameters()).containsExactly("KEY");
        assertThat(result.problems()).anyMatch(problem -> problem.message().matches("-p KYE.*did you mean 'KEY'\\?"));
        assertThat(checker.check(graph, Arguments.of(Map.of("KEY", "k", "CENTURY", "1950")))
                        .problems())
                .isEmpty();
    }

    @Test
    void aSecretReachesNoProblemOrValue() {
        Graph graph = GRAPH.declare(
                        "S", new GraphParameter(null, "", GraphParameter.Type.STRING, List.of(), false, true))
                .setParameter("Order", "key", Value.of("{$S}"));
        CheckResult result = checker.check(graph, Arguments.of(Map.of("S", "swordfish")));
        assertThat(result.problems())
                .singleElement()
                .asString()
                .contains(Masker.MASK)
                .doesNotContain("swordfish");
        assertThat(result.parameters()).containsEntry("S", Masker.MASK);
        assertThat(result.components()
                        .get("Order")
                        .parameter("key")
                        .orElseThrow()
                        .resolved())
                .doesNotContain("swordfish");
    }

    @Test
    void checkingAgainRedoesOnlyWhatChanged() throws IOException {
        Path file = Files.writeString(root.resolve("kv.dml"), FORMAT.text());
        Graph graph = GRAPH.setFormat("Source", "read", Value.file("kv.dml"));
        check(graph);
        kinds.checked.clear();
        assertThat(check(graph.move("Order", new Position(8, 8))).resolved()).isPresent();
        assertThat(check(graph.setParameter("Order", "key", Value.of("{k}")))
                        .components()
                        .get("Order")
                        .settings())
                .isEqualTo("{k} x1");
        assertThat(kinds.checked).containsExactly("sort");

        Files.writeString(file, FORMAT.text().replace("amount", "amouse"));
        assertThat(problems(graph)).singleElement().asString().contains("'amount'");
        Files.writeString(root.resolve("sandbox.json"), "{\"format\": 1, \"parameters\": {\"CHARSET\": \"klingon\"}}");
        assertThat(problems(graph)).anyMatch(text -> text.contains("klingon"));
    }

    @Test
    void includesResolveBesideTheirFileAndThenInTheSandbox() throws IOException {
        Files.createDirectory(root.resolve("dml"));
        Files.writeString(root.resolve("dml/near.dml"), "include \"far.dml\"; type near_t = far_t;");
        Files.writeString(root.resolve("far.dml"), "type far_t = string(\"$MAX_CORE\");");
        Path file = root.resolve("dml/main.dml");
        assertThat(checker.checkDml(file, "include \"near.dml\"; record near_t a; end", Graph.EMPTY, Arguments.NONE))
                .isEmpty();
        assertThat(checker.checkDml(file, "include \"~$AI_DML/none.dml\";", Graph.EMPTY, Arguments.NONE))
                .singleElement()
                .asString()
                .contains("main.dml:1:", "none.dml: no such file");
    }

    private CheckResult check(Graph graph) {
        return checker.check(graph, Arguments.NONE);
    }

    private List<String> problems(Graph graph) {
        return check(graph).problems().stream().map(Problem::toString).toList();
    }
}
