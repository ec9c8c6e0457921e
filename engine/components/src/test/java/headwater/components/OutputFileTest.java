package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class OutputFileTest extends Seeded {
    private static final String NUMBER = "record decimal(\"\\n\") n; end";

    @Test
    void aFailedJobChangesNoFileAndLeavesNoneBehind() throws IOException {
        Trial trial = doubling("1", "2", "x")
                .write("out", "old\n")
                .output("log", "Copy.out")
                .set("log", "append", true)
                .write("log", "before\n")
                .output("fresh", "Copy.out");
        assertThat(trial.fail()).startsWith("Double: record 3");
        assertThat(trial.text("out")).isEqualTo("old\n");
        assertThat(trial.text("log")).isEqualTo("before\n");
        assertThat(trial.userFiles()).containsExactlyInAnyOrder("in", "out", "log");
    }

    @Test
    void anAppendEndsTheLastLineFirst() {
        Trial trial = doubling("1").set("out", "append", true).write("out", "0");
        trial.succeed();
        trial.succeed();
        assertThat(trial.text("out")).isEqualTo("0\n2\n2\n");
    }

    @Test
    void aGraphMayReplaceItsOwnInput() {
        Trial trial = doubling("1", "2").set("out", "url", "in");
        trial.succeed();
        assertThat(trial.lines("in")).containsExactly("2", "4");
    }

    @Test
    void gzipIsWrittenAndAppendedTo() {
        Trial trial = doubling("1").set("out", "url", "deep/er/out.gz", "append", true);
        trial.succeed();
        trial.succeed();
        trial.set("in", "url", "deep/er/out.gz").set("out", "url", "out").succeed();
        assertThat(trial.lines("out")).containsExactly("4", "4");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReplacedFileKeepsItsPermissionsAndALinkStaysALink() throws IOException {
        Trial trial = doubling("1").write("real", "old\n");
        Files.setPosixFilePermissions(trial.file("real"), PosixFilePermissions.fromString("rw-r-----"));
        Files.createSymbolicLink(trial.file("out"), Path.of("real"));
        trial.succeed();
        assertThat(trial.file("out")).isSymbolicLink();
        assertThat(trial.text("real")).isEqualTo("2\n");
        assertThat(Files.getPosixFilePermissions(trial.file("real")))
                .isEqualTo(PosixFilePermissions.fromString("rw-r-----"));
        trial.set("out", "url", "private", "protection", "0600").succeed();
        assertThat(Files.getPosixFilePermissions(trial.file("private")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aValueThatCouldNotBeReadBackFailsTheJob() {
        Trial trial = new Trial(folder)
                .add("Copy", "reformat")
                .reader("in", "record string(\"|\") a; string(\"|\") b; end", "Copy.in")
                .output("out", "Copy.out", "record string(\",\") a; string(\"\\n\") b; end");
        trial.write("in", "a|b,c|").succeed();
        assertThat(trial.write("in", "a|b|c,d|e|").fail()).contains("record 2", "'a' holds its own delimiter");
        assertThat(trial.write("in", "a\nb|c|").fail()).contains("'a' holds a line end");
        assertThat(trial.write("in", "a|b\r|").fail()).contains("'b' holds a line end");
        assertThat(trial.text("out")).isEqualTo("a,b,c\n");
    }

    private Trial doubling(String... numbers) {
        return new Trial(folder)
                .add("Copy", "replicate")
                .add("Double", "reformat", "transform", "out :: reformat(in) = begin out.n :: 2 * in.n; end;")
                .input("in", NUMBER, List.of(numbers), "Copy.in")
                .flow("Copy.out", "Double.in")
                .output("out", "Double.out", NUMBER);
    }
}
