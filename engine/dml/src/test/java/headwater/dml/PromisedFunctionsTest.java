package headwater.dml;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.dml.text.InvalidDmlException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** No built-in that users' transforms rely on may go missing. */
class PromisedFunctionsTest {
    @Test
    void everyPromisedNameIsAFunction() throws IOException {
        List<String> names = Files.readAllLines(Fixtures.files("*.functions").get(0));
        assertThat(names)
                .hasSizeGreaterThan(250)
                .filteredOn(name -> !exists(name))
                .isEmpty();
        assertThat(exists("no_such_function")).isFalse();
    }

    /** A call with far too many arguments fails in any case, and says whether the name is known. */
    private static boolean exists(String name) {
        try {
            Fixtures.evaluate(name + "(" + "nothing, ".repeat(20) + "nothing)");
            throw new AssertionError(name + " took undefined arguments");
        } catch (InvalidDmlException invalid) {
            return !invalid.getMessage().contains("there is no function");
        }
    }
}
