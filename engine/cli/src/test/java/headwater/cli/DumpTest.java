package headwater.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.cli.command.Console;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DumpTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeALongFileThatEndsBadly() throws IOException {
        Files.writeString(folder.resolve("f.dml"), "record string(\",\") k; decimal(\"\\n\") v; end");
        Files.writeString(folder.resolve("in.dat"), "a,1\n".repeat(100_000) + "short\n");
    }

    @Test
    void aTableHasEveryRecordBeforeAMalformedOne() {
        Session session = new Session(folder);
        session.run(1, "gde dump f.dml in.dat");
        assertThat(session.out.lines().count()).isEqualTo(100_001);
        assertThat(session.err).contains("line 100001");
    }

    @Test
    void readingStopsWhenTheOutputIsClosed() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        Console console = new Console(
                InputStream.nullInputStream(),
                new PrintStream(closed, true, UTF_8),
                new PrintStream(messages, true, UTF_8),
                folder,
                Map.of(),
                false);
        assertThat(new Main(console).run(List.of("dump", "f.dml", "in.dat"))).isEqualTo(1);
        assertThat(messages.toString(UTF_8)).contains("could not be written").doesNotContain("line");
    }
}
