package headwater.graph.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SandboxTest {
    @TempDir
    Path root;

    @Test
    void aFileBelongsToTheNearestFolderThatHoldsGraphs() throws IOException {
        Files.createDirectories(root.resolve("mp"));
        Files.createDirectories(root.resolve("inner/mp/daily"));
        assertThat(Sandbox.around(root.resolve("inner/mp/daily/a.mp")).root()).isEqualTo(root.resolve("inner"));
        assertThat(Sandbox.around(root.resolve("dml/a.dml")).root()).isEqualTo(root);
        assertThat(Sandbox.around(root).root()).isEqualTo(root);
    }

    @Test
    void creatingKeepsWhatIsThere() throws Exception {
        Files.writeString(root.resolve(".gitignore"), "mine");
        Sandbox sandbox = new Sandbox(root, Map.of());
        sandbox.create(Sandbox.legacyParameters());
        assertThat(root.resolve(".gitignore")).hasContent("mine");
        assertThat(root.resolve("xfr")).isDirectory();
        assertThat(SandboxParameters.read(sandbox).find("CENTURY").value()).isEqualTo(Value.of("1950"));
    }

    @Test
    void aFileInsideIsNamedWithoutTheSandboxsOwnPath() {
        Sandbox sandbox = new Sandbox(root, Map.of());
        assertThat(sandbox.portable(root.resolve("dml/a$b.dml"))).isEqualTo("$AI_DML/a\\$b.dml");
        assertThat(sandbox.portable(root.resolve("data/in.dat"))).isEqualTo("data/in.dat");
    }

    @Test
    void theStateFolderCanBeMoved() {
        assertThat(new Sandbox(root, Map.of()).stateFolder()).isEqualTo(root.resolve(".gde"));
        assertThat(new Sandbox(root, Map.of("GDE_STATE_DIR", "/state")).stateFolder())
                .isEqualTo(Path.of("/state"));
    }
}
