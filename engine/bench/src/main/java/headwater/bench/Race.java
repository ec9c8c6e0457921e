package headwater.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;

/** Runs each job on both engines in turn, as whole processes, and prints the medians as a Markdown table. */
public final class Race {
    private static final List<String> PASSED_TO_GDE = List.of("memory", "cores", "spark");

    private static final List<String> MAIN_JOBS = List.of("join", "reformat", "rollup", "rollup-wide", "scan", "sort");
    private static final Pattern INPUT = Pattern.compile("\\$DATA/([\\w./]+)");

    /** The last clause, and not that of a window. */
    private static final Pattern ORDERED = Pattern.compile("order by[^()]*$");

    private final Path home = Path.of(System.getProperty("headwater.home"));
    private final Path sandbox = home.resolve("engine/bench/sandbox");
    private final CommandLine line;
    private final Path data;
    private final Path results;

    /** Whether the partitioned graphs run beside Spark SQL, and not the plain ones beside DuckDB. */
    private final boolean onSpark;

    private record Finished(double seconds, String printed) {}

    private Race(CommandLine line, Path results) throws IOException {
        this.line = line;
        onSpark = line.hasOption("spark");
        data = TpchFiles.at(home.resolve("engine/bench/target/data"), line.getOptionValue("scale", "1"), onSpark);
        this.results = results;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException, ParseException {
        Options options = new Options()
                .addOption(null, "scale", true, "the TPC-H scale factor")
                .addOption(null, "all", false, "every job, and not only the main six")
                .addOption(null, "key", true, "the field that the keys- jobs go by")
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
            Results.remove(results);
        }
    }

    private void runAll() throws IOException, InterruptedException {
        System.out.printf(
                "| Job | gde, s | MB/s | %s, s | Ratio | Its query alone, s |%n|---|--:|--:|--:|--:|--:|%n",
                onSpark ? "Spark SQL" : "DuckDB");
        List<Double> ratios = new ArrayList<>();
        for (String job :
                line.hasOption("all") ? allJobs() : line.getArgList().isEmpty() ? MAIN_JOBS : line.getArgList()) {
            run(job).ifPresent(ratios::add);
            Results.remove(results);
            Files.createDirectory(results);
        }
        ratios.stream()
                .mapToDouble(Math::log)
                .average()
                .ifPresent(
                        mean -> System.out.printf(Locale.ROOT, "| geometric mean | | | | %.2f | |%n", Math.exp(mean)));
    }

    private List<String> allJobs() throws IOException {
        try (Stream<Path> graphs = Files.list(sandbox.resolve("mp"))) {
            return graphs.filter(Files::isRegularFile)
                    .map(graph -> graph.getFileName().toString().replace(".mp", ""))
                    .sorted()
                    .toList();
        }
    }

    /** Returns the peer's time over ours, if SQL can do the job. */
    private OptionalDouble run(String job) throws IOException, InterruptedException {
        Path graph = sandbox.resolve((onSpark ? "mp/partitioned/" : "mp/") + job + ".mp");
        Path query = sandbox.resolve((onSpark ? "sql/spark/" : "sql/") + job + ".sql");
        double megabytes = makeInputs(graph) / 1e6;
        String ending = Files.readString(graph).contains("$OUT.gz") ? ".gz" : "";
        Path ours = results.resolve("gde" + ending);
        Path theirs = results.resolve("peer" + ending);
        List<Object> gde = gde(graph, results.resolve("gde"));
        if (line.hasOption("key")) {
            gde.addAll(List.of("-p", "KEY=" + line.getOptionValue("key")));
        }
        PASSED_TO_GDE.stream()
                .filter(line::hasOption)
                .forEach(name -> gde.add("--" + name + "=" + line.getOptionValue(name)));

        int runs = Integer.parseInt(line.getOptionValue("runs", "5"));
        double[][] seconds = new double[3][1 + runs];
        for (int round = 0; round <= runs; round++) {
            seconds[0][round] = time(gde, ours).seconds();
            if (Files.exists(query)) {
                Finished peer = time(peer(query, theirs), theirs);
                seconds[1][round] = peer.seconds();
                seconds[2][round] = Double.parseDouble(peer.printed());
            }
        }
        double own = median(seconds[0]);
        System.out.printf(Locale.ROOT, "| %s | %.2f | %.0f |", job, own, megabytes / own);
        if (!Files.exists(query)) {
            System.out.println(" | | |");
            return OptionalDouble.empty();
        }
        boolean isOrdered = ORDERED.matcher(Files.readString(query)).find();
        if (Results.checksum(ours, isOrdered) != Results.checksum(theirs, isOrdered)) {
            throw new IllegalStateException(job + ": the results differ");
        }
        double ratio = median(seconds[1]) / own;
        System.out.printf(Locale.ROOT, " %.2f | %.2f | %.2f |%n", median(seconds[1]), ratio, median(seconds[2]));
        return OptionalDouble.of(ratio);
    }

    /** Makes each file that the graph reads and TPC-H lacks, with the graph of its name, and returns the size of all. */
    private long makeInputs(Path graph) throws IOException, InterruptedException {
        long bytes = 0;
        for (String name : INPUT.matcher(Files.readString(graph))
                .results()
                .map(input -> input.group(1))
                .distinct()
                .toList()) {
            Path file = data.resolve(name);
            if (!Files.exists(file)) {
                var unused = time(gde(sandbox.resolve("mp/inputs/" + name + ".mp"), file), file);
            }
            bytes += Files.size(file);
        }
        return bytes;
    }

    private List<Object> gde(Path graph, Path result) {
        return new ArrayList<>(List.of(home.resolve("gde"), "run", graph, "-p", "DATA=" + data, "-p", "OUT=" + result));
    }

    private List<Object> peer(Path query, Path result) {
        String classpath = System.getProperty("java.class.path");
        if (!onSpark) {
            return List.of("java", "-cp", classpath, DuckDbJob.class.getName(), query, data, result);
        }
        return List.of(
                "java",
                "@" + home.resolve("engine/cli/src/launcher/lib/spark.options"),
                "-XX:+UseParallelGC",
                "-XX:MaxRAMPercentage=60",
                "-Dlog4j2.configurationFile="
                        + home.resolve("engine/spark/src/main/resources/headwater/spark/log4j2.properties"),
                "-Dheadwater.spark.log=" + results.resolve("log"),
                "-cp",
                classpath,
                SparkSqlJob.class.getName(),
                query,
                data,
                result,
                line.getOptionValue("spark"));
    }

    private static Finished time(List<Object> command, Path result) throws IOException, InterruptedException {
        Results.remove(result);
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
}
