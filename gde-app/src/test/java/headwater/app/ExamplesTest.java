package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExamplesTest {
    @Test
    void copiesCanBeWrittenAndKeepTheUsersChanges(@TempDir Path installed, @TempDir Path own) throws IOException {
        Path graph =
                Files.writeString(Files.createDirectory(installed.resolve("mp")).resolve("a.mp"), "as shipped");
        Files.setPosixFilePermissions(graph, PosixFilePermissions.fromString("r--r--r--"));
        Examples.copyMissing(installed, own);
        Path copy = own.resolve("mp/a.mp");
        assertThat(copy).hasContent("as shipped");
        assertThat(Files.getPosixFilePermissions(copy)).contains(PosixFilePermission.OWNER_WRITE);
        Files.writeString(copy, "changed");
        Examples.copyMissing(installed, own);
        assertThat(copy).hasContent("changed");
    }
}
