package headwater.dml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.dml.check.Checker;
import headwater.dml.check.FunctionPage;
import headwater.dml.host.Host;
import headwater.dml.host.RunHost;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Program;
import headwater.dml.text.Source;
import headwater.dml.type.StringType;
import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import headwater.dml.value.ValuePrinter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the built-ins' examples, and holds {@code docs/functions.md} to their declarations. */
class FunctionPagesTest {
    private static final String INTRODUCTION = """
            # Built-in functions

            This page is generated from the functions' declarations, and every example is run as a test. `gde help NAME` shows one entry.

            A NULL argument gives NULL, unless a function is about NULLs. Tests give 1 or 0. Paths start at the sandbox, which here holds `dml/point.dml`. The examples of aggregates, lookups and the Transformer use three records of `n` and `name`: 1 ash, 2 elm and 2 oak. As a Lookup File they are in `trees.dat`, labelled `Trees` and keyed on `n`. A value is that for the last record.
            """;

    @TempDir
    Path sandbox;

    @TestFactory
    Stream<DynamicTest> examplesHaveTheirValues() throws IOException {
        Files.writeString(Files.createDirectory(sandbox.resolve("dml")).resolve("point.dml"), "record int x, y; end");
        Dml dml = new Dml(new Host() {
            @Override
            public Path file(String path) {
                return sandbox.resolve(path);
            }

            @Override
            public Source include(String path, Source including) throws IOException {
                return Source.ofFile(path, Files.readString(file(path)));
            }
        });
        // Those that need a graph are run with the components.
        return FunctionPage.all().values().stream()
                .filter(page -> !List.of(FunctionPage.AGGREGATES, FunctionPage.LOOKUPS, FunctionPage.TRANSFORMER)
                        .contains(page.group()))
                .map(page -> DynamicTest.dynamicTest(page.name(), () -> {
                    assertThat(page.expression()).contains(page.name() + "(");
                    if (page.value().equals("ERROR")) {
                        assertThatThrownBy(() -> dml.evaluate(Source.of(page.expression())))
                                .isInstanceOf(DmlException.class);
                    } else {
                        assertThat(dml.evaluate(Source.of(page.expression())).literal())
                                .as("%s", page.expression())
                                .isEqualTo(page.value());
                    }
                    assertThat(sandbox.toFile().list()).containsExactly("dml");
                }));
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void functionsThatReadDmlWorkOnAWorkersOwnThread() {
        Dml dml = new Dml(Host.NONE);
        for (String name : List.of("add_field", "add_fields", "join_types", "record_info", "type_info", "eval")) {
            FunctionPage page = FunctionPage.all().get(name);
            Program program = dml.expression(Source.of(page.expression()), StringType.ANY, null);
            Register value =
                    program.newInstance(RunHost.NONE).routine(EntryPoint.MAIN).call();
            assertThat(ValuePrinter.literal(value, program.resultType(EntryPoint.MAIN)))
                    .isEqualTo(page.value());
        }
    }

    @Test
    void everyBuiltinHasAPage() {
        assertThat(FunctionPage.all().keySet()).isEqualTo(Checker.builtinNames());
    }

    @Test
    void theManualIsCurrent() throws IOException {
        StringBuilder text = new StringBuilder(INTRODUCTION);
        FunctionPage.all().values().stream()
                .collect(Collectors.groupingBy(FunctionPage::group, TreeMap::new, Collectors.toList()))
                .forEach((group, pages) -> {
                    text.append("\n## " + group + "\n\n| Function | Gives | Example | Value |\n|---|---|---|---|\n");
                    for (FunctionPage page : pages) {
                        text.append(Stream.of(
                                        "`" + String.join("`<br>`", page.signatures()) + "`",
                                        page.description(),
                                        "`" + page.expression() + "`",
                                        "`" + page.value() + "`")
                                .map(cell -> cell.replace("|", "\\|"))
                                .collect(Collectors.joining(" | ", "| ", " |\n")));
                    }
                });
        Path manual = Path.of(System.getProperty("headwater.home"), "docs", "functions.md");
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(manual, text);
        }
        assertThat(Files.readString(manual))
                .as("run this test with -Dregenerate=true")
                .isEqualTo(text.toString());
    }
}
