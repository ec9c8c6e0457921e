package headwater.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;

/** Runs each job on both engines in turn, as whole processes, and prints the medians as a Markdown table. */
public final class Race {
    private static final List<String> PASSED_TO_GDE = List.of("memory", "cores");

    private final Path home = Path.of(System.getProperty("headwater.home"));
    private final Path sandbox = home.resolve("engine/bench/sandbox");
    private final CommandLine line;
    private final Path data;
    private final Path ours;
    private final Path theirs;

    private record Finished(double seconds, String printed) {}

    private Race(CommandLine line, Path results) throws IOException {
        this.line = line;
        data = TpchFiles.at(home.resolve("engine/bench/target/data"), line.getOptionValue("scale", "1"));
        ours = results.resolve("gde");
        theirs = results.resolve("duckdb");
    }

    public static void main(String[] arguments) throws IOException, InterruptedException, ParseException {
        Options options = new Options()
                .addOption(null, "scale", true, "the TPC-H scale factor")
                .addOption(null, "runs", true, "how many runs are counted, after one that is not");
        PASSED_TO_GDE.forEach(name -> options.addOption(null, name, true, "as for gde run"));
        // Results go to memory where they can, so that the disk is not what is measured.
        Path memory = Path.of("/dev/shm");
        Path results = Files.createTempDirectory(
                Files.isDirectory(memory) ? memory : Path.of(System.getProperty("java.io.tmpdir")), "race");
        Race race = new Race(new DefaultParser().parse(options, arguments), results);
        try {
            race.runAll();
        } finally {
            Files.deleteIfExists(race.ours);
            Files.deleteIfExists(race.theirs);
            Files.delete(results);
        }
    }

    private void runAll() throws IOException, InterruptedException {
        System.out.println("| Job | gde, s | DuckDB, s | Ratio | DuckDB's query alone, s |\n|---|--:|--:|--:|--:|");
        List<String> jobs = line.getArgList().isEmpty() ? allJobs() : line.getArgList();
        double product = 1;
        for (String job : jobs) {
            product *= run(job);
        }
        System.out.printf(Locale.ROOT, "| geometric mean | | | %.2f | |%n", Math.pow(product, 1.0 / jobs.size()));
    }

    private List<String> allJobs() throws IOException {
        try (Stream<Path> graphs = Files.list(sandbox.resolve("mp"))) {
            return graphs.map(graph -> graph.getFileName().toString().replace(".mp", ""))
                    .sorted()
                    .toList();
        }
    }

    /** Returns DuckDB's time over ours. */
    private double run(String job) throws IOException, InterruptedException {
        Path query = sandbox.resolve("sql/" + job + ".sql");
        List<Object> gde = new ArrayList<>(List.of(home.resolve("gde"), "run", sandbox.resolve("mp/" + job + ".mp")));
        gde.addAll(List.of("-p", "DATA=" + data, "-p", "OUT=" + ours));
        PASSED_TO_GDE.stream()
                .filter(line::hasOption)
                .forEach(name -> gde.add("--" + name + "=" + line.getOptionValue(name)));
        List<Object> duckDb = List.of(
                "java", "-cp", System.getProperty("java.class.path"), DuckDbJob.class.getName(), query, data, theirs);
        int runs = Integer.parseInt(line.getOptionValue("runs", "5"));
        double[][] seconds = new double[3][1 + runs];
        for (int round = 0; round <= runs; round++) {
            seconds[0][round] = time(gde, ours).seconds();
            Finished peer = time(duckDb, theirs);
            seconds[1][round] = peer.seconds();
            seconds[2][round] = Double.parseDouble(peer.printed());
        }
        boolean agree = Files.readString(query).contains("order by")
                ? Files.mismatch(ours, theirs) < 0
                : checksumInAnyOrder(ours) == checksumInAnyOrder(theirs);
        if (!agree) {
            throw new IllegalStateException(job + ": the results differ");
        }
        double ratio = median(seconds[1]) / median(seconds[0]);
        System.out.printf(
                Locale.ROOT,
                "| %s | %.2f | %.2f | %.2f | %.2f |%n",
                job,
                median(seconds[0]),
                median(seconds[1]),
                ratio,
                median(seconds[2]));
        return ratio;
    }

    private static Finished time(List<Object> command, Path result) throws IOException, InterruptedException {
        Files.deleteIfExists(result);
        long started = System.nanoTime();
        Process process = new ProcessBuilder(
                        command.stream().map(Object::toString).toList())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(command.get(0) + " failed: " + printed);
        }
        return new Finished((System.nanoTime() - started) / 1e9, printed);
    }

    /** Leaves out the first run, which warms the file cache. */
    private static double median(double[] seconds) {
        double[] counted = Arrays.copyOfRange(seconds, 1, seconds.length);
        Arrays.sort(counted);
        return counted[counted.length / 2];
    }

    private static long checksumInAnyOrder(Path file) throws IOException {
        try (Stream<String> lines = Files.lines(file)) {
            return lines.mapToLong(text -> {
                        CRC32C checksum = new CRC32C();
                        checksum.update(text.getBytes(UTF_8));
                        return checksum.getValue() * checksum.getValue();
                    })
                    .sum();
        }
    }
}
