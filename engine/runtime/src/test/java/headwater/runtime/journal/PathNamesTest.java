package headwater.runtime.journal;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.parameters.Masker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PathNamesTest {
    @TempDir
    Path root;

    @Test
    void aLaterProcessFindsAndHidesEverySecretNameInOneFolder() throws IOException {
        Masker secrets = new Masker();
        secrets.add("hunter2");
        PathNames first = new PathNames(root);
        first.hide(secrets);
        List<Path> files =
                List.of(Files.createFile(root.resolve("a-hunter2")), Files.createFile(root.resolve("b-hunter2")));
        PathNames later = new PathNames(root);

        for (Path file : files) {
            assertThat(later.file(first.journalled(file))).isEqualTo(file);
            assertThat(later.shown(file)).doesNotContain("hunter2");
        }
    }
}
