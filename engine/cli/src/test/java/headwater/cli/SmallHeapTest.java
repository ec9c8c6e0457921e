package headwater.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The lists that order very short records outweigh the records, so this fails if the budget overlooks any. */
class SmallHeapTest {
    private static final int KEYS = 1000;
    private static final int EACH = 3000;
    private static final String GRAPH = """
            {"format": 1,
             "components": {
               "In": {"type": "input-file", "parameters": {"url": "in"}, "formats": {"read": "record decimal('\\\\n') n; end"}},
               "Sort": {"type": "sort", "parameters": {"key": "{n}"}},
               "Out": {"type": "output-file", "parameters": {"url": "out"}}},
             "flows": [{"from": "In.read", "to": "Sort.in"}, {"from": "Sort.out", "to": "Out.write"}]}
            """;

    @ParameterizedTest
    @ValueSource(strings = {"1", "8"})
    void sortsShortRecordsThatDoNotFit(String cores, @TempDir Path folder) throws Exception {
        Files.writeString(Files.createDirectory(folder.resolve("mp")).resolve("main.mp"), GRAPH);
        Files.writeString(
                folder.resolve("in"),
                lines(IntStream.range(0, KEYS).map(index -> index * 7919 % KEYS), 1)
                        .repeat(EACH));

        Process gde = OwnProcess.gde(
                        folder,
                        List.of("-Xms32m", "-Xmx32m", "-XX:+UseParallelGC"),
                        "run",
                        "mp/main.mp",
                        "--memory",
                        "32m",
                        "--cores",
                        cores)
                .redirectErrorStream(true)
                .start();

        String said = new String(gde.getInputStream().readAllBytes(), UTF_8);
        assertThat(gde.waitFor()).as(said).isZero();
        assertThat(folder.resolve("out"))
                .hasBinaryContent(lines(IntStream.range(0, KEYS), EACH).getBytes(UTF_8));
    }

    private static String lines(IntStream keys, int times) {
        return keys.mapToObj(key -> (key + "\n").repeat(times)).collect(Collectors.joining());
    }
}
