package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.dml.check.FunctionPage;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The built-ins that need a running graph. */
class FunctionsInGraphsTest {
    private static final String TREE = "record decimal(\",\") n; string(\"\\n\") name; end";

    @TempDir
    Path folder;

    /** What a Scan gives for the last record. */
    private String valueOf(String expression) {
        return valueOf(expression, "scan", "scan", "key", "{}");
    }

    private String valueOf(String expression, String type, String function, Object... parameters) {
        Trial trial = new Trial(folder)
                .write("trees.dat", "1,ash\n2,elm\n2,oak\n")
                .add("Trees", "lookup-file", "url", "trees.dat", "key", "{n}")
                .format("Trees.read", TREE)
                .add("Step", type, parameters)
                .set("Step", "transform", "out :: " + function + "(in) = begin out.v :: " + expression + "; end;")
                .input("In", TREE, List.of("1,ash", "2,elm", "2,oak"), "Step.in")
                .output("Out", "Step.out", "record string(\"\\n\") v = NULL(\"\"); end");
        trial.succeed();
        return trial.lines("Out").get(2);
    }

    @TestFactory
    Stream<DynamicTest> examplesHaveTheirValues() {
        return FunctionPage.all().values().stream()
                .filter(page ->
                        List.of(FunctionPage.AGGREGATES, FunctionPage.LOOKUPS).contains(page.group()))
                .map(page -> DynamicTest.dynamicTest(
                        page.name(),
                        () -> assertThat(valueOf("(" + page.expression() + ") == " + page.value()))
                                .as("%s", page.example())
                                .isEqualTo("1")));
    }

    @TestFactory
    Stream<DynamicTest> theTransformersExamplesHaveTheirValues() {
        return FunctionPage.all().values().stream()
                .filter(page -> page.group().equals(FunctionPage.TRANSFORMER))
                .map(page -> DynamicTest.dynamicTest(
                        page.name(),
                        () -> assertThat(valueOf(page.expression(), "transformer", "derive"))
                                .isEqualTo(page.value())));
    }

    @Test
    void aJobWritesItsLogInTheSandbox() {
        assertThat(valueOf("write_to_log_file(\"notes\", in.name + \";\")")).isEqualTo("1");
        assertThat(folder.resolve("notes")).hasContent("ash;elm;oak;");
    }

    @Test
    void checkingWritesNothing() {
        Trial trial = new Trial(folder).add("In", "input-file", "url", "$[write_to_log_file(\"notes\", \"x\")]");
        assertThat(trial.check().problems())
                .anyMatch(problem -> problem.message().contains("only by a component"));
        assertThat(folder).isEmptyDirectory();
    }
}
