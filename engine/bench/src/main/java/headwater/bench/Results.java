package headwater.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.GZIPInputStream;

/** What a job wrote: a file, or a folder of parts that are in order by name. */
final class Results {
    private Results() {}

    static long checksum(Path result, boolean isOrdered) throws IOException {
        long sum = 0;
        for (Path file : files(result)) {
            try (InputStream bytes = Files.newInputStream(file);
                    BufferedReader reader = new BufferedReader(new InputStreamReader(
                            file.toString().endsWith(".gz") ? new GZIPInputStream(bytes) : bytes, UTF_8))) {
                for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                    CRC32C checksum = new CRC32C();
                    checksum.update(line.getBytes(UTF_8));
                    sum = (isOrdered ? 31 * sum : sum) + checksum.getValue() * checksum.getValue();
                }
            }
        }
        return sum;
    }

    static void remove(Path result) throws IOException {
        if (Files.exists(result)) {
            try (Stream<Path> all = Files.walk(result)) {
                for (Path file : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private static List<Path> files(Path result) throws IOException {
        try (Stream<Path> all = Files.walk(result)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
