package headwater.dml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.dml.text.InvalidDmlException;
import headwater.dml.value.DmlException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the rows of the {@code .expressions} files. */
class ExpressionFilesTest {
    @TestFactory
    List<DynamicTest> rows() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path file : Fixtures.files("*.expressions")) {
            for (String line : Files.readAllLines(file)) {
                int tab = line.indexOf('\t');
                if (!line.startsWith("#")) {
                    tests.add(DynamicTest.dynamicTest(
                            line, () -> check(line.substring(0, tab), line.substring(tab + 1))));
                }
            }
        }
        return tests;
    }

    private static void check(String expression, String expected) {
        if (expected.startsWith("ERROR")) {
            assertThatThrownBy(() -> Fixtures.evaluate(expression), "%s", expression)
                    .isInstanceOfAny(DmlException.class, InvalidDmlException.class)
                    .hasMessageContaining(expected.substring("ERROR".length()).strip());
        } else {
            assertThat(Fixtures.evaluate(expression)).as("%s", expression).isEqualTo(expected);
        }
    }
}
