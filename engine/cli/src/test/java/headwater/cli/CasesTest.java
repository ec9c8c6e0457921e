package headwater.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(120)
class CasesTest {
    @TempDir
    Path folder;

    static List<String> cases() throws Exception {
        return Stream.of(Session.resource("cases").toFile().list()).sorted().toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void play(String name) throws Exception {
        new Session(folder).play(Session.resource("cases/" + name));
    }

    @Test
    void aSortThatSpillsIsStableOnAnyCoresAndLeavesNoWorkFile() throws Exception {
        Session session = new Session(folder).play(Session.resource("large/sort-spills.case"));
        List<String> lines = IntStream.range(0, 200_000)
                .mapToObj(index -> "padding-padding-" + index + "," + index * 7919L % 10_007)
                .toList();
        writeInput(lines);
        List<String> sorted = lines.stream()
                .sorted(Comparator.comparing(line -> Integer.valueOf(line.substring(line.indexOf(',') + 1))))
                .toList();
        for (int cores = 1; cores <= 2; cores++) {
            session.run(0, "gde run mp/main.mp --events - --cores " + cores);
            assertThat(Files.readAllLines(folder.resolve("data/out.dat")).equals(sorted))
                    .as("in order")
                    .isTrue();
            assertThat(Session.lastEvent(session.out).components()).anyMatch(component -> component.spilledBytes() > 0);
        }
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(file -> file.toFile().length() > 100_000)
                            .map(file -> file.getFileName().toString()))
                    .containsExactlyInAnyOrder("in.dat", "out.dat");
        }
    }

    @Test
    void aSplitThatRejoinsFinishesInLittleMemory() throws Exception {
        Session session = new Session(folder).play(Session.resource("large/split-and-rejoin.case"));
        writeInput(
                IntStream.rangeClosed(1, 1_000_000).mapToObj(Integer::toString).toList());
        session.run(0, "gde run mp/main.mp --memory 32m");
        List<String> lines = Files.readAllLines(folder.resolve("data/out.dat"));
        assertThat(lines.size()).isEqualTo(1_000_000);
        assertThat(lines.get(999_999)).isEqualTo("499999500000");
    }

    private void writeInput(List<String> lines) throws IOException {
        Files.write(Files.createDirectories(folder.resolve("data")).resolve("in.dat"), lines);
    }
}
