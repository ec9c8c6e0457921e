package headwater.dml;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds {@code docs/dml.md} to what the language does. */
class ManualTest {
    private static String manual() throws IOException {
        return Files.readString(Path.of(System.getProperty("headwater.home"), "docs", "dml.md"));
    }

    @Test
    void examplesHaveTheirValues() throws IOException {
        String table = manual().split("\\| Expression \\| Value \\|", -1)[1].split("\n\n", -1)[0];
        assertThat(Pattern.compile("(?m)^\\| `(.*)` \\| `(.*)` \\|$")
                        .matcher(table)
                        .results())
                .isNotEmpty()
                .allSatisfy(row -> assertThat(Fixtures.evaluate(row.group(1))).isEqualTo(row.group(2)));
    }
}
