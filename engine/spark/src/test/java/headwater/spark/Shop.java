package headwater.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.cli.Main;
import headwater.cli.command.Console;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.EventReader;
import headwater.runtime.tracking.RunEvent;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sandbox with made-up sales, in which commands run in this process. */
final class Shop {
    static final int SALES = 60_000;

    final Path root;

    Shop(Path root) throws Exception {
        this.root = root;
        Path source = Path.of(Shop.class.getResource("/shop").toURI());
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                write(source.relativize(file).toString(), Files.readString(file));
            }
        }
        List<String> names = List.of("0a", "0b", "1", "2");
        for (int file = 0; file < names.size(); file++) {
            write(
                    "data/sales-" + names.get(file) + ".dat",
                    lines(IntStream.range(file * SALES / 4, (file + 1) * SALES / 4)
                            .mapToObj(id -> id + "," + id % 997 + "," + (isBad(id) ? "x" : id % 50))));
        }
        write("data/customers.dat", lines(IntStream.range(0, 997).mapToObj(customer -> customer + "," + customer % 7)));
        write("data/regions.dat", lines(IntStream.range(0, 7).mapToObj(region -> region + ",region " + region)));
    }

    /** What the graph of that name should write, worked out here. */
    static String totals() {
        Map<Integer, Long> sums = IntStream.range(0, SALES)
                .filter(id -> !isBad(id) && 2 * (id % 50) >= 3)
                .boxed()
                .collect(Collectors.groupingBy(
                        id -> id % 997 % 7, TreeMap::new, Collectors.summingLong(id -> 2L * (id % 50))));
        return lines(sums.entrySet().stream().map(sum -> "region " + sum.getKey() + "," + sum.getValue()));
    }

    void write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), text);
    }

    String read(String name) throws IOException {
        return Files.readString(root.resolve(name));
    }

    /** All that is in a folder and below it, by name. */
    Map<String, String> files(String folder) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (Stream<Path> files = Files.walk(root.resolve(folder))) {
            for (Path file : files.skip(1).toList()) {
                texts.put(
                        root.resolve(folder).relativize(file).toString(),
                        Files.isDirectory(file) ? "" : Files.readString(file));
            }
        }
        return texts;
    }

    Run start(String graph, String... options) throws IOException {
        return new Run(
                Stream.concat(Stream.of("run", "mp/" + graph + ".mp", "--events=-", "--control=-"), Stream.of(options))
                        .toList());
    }

    Run run(int status, String graph, String... options) throws IOException {
        return start(graph, options).end(status);
    }

    private static boolean isBad(int id) {
        return id % 1000 == 17;
    }

    private static String lines(Stream<String> lines) {
        return lines.map(line -> line + "\n").collect(Collectors.joining());
    }

    final class Run {
        private final ByteArrayOutputStream events = new ByteArrayOutputStream();
        private final ByteArrayOutputStream messages = new ByteArrayOutputStream();
        private final PipedOutputStream control = new PipedOutputStream();
        private final CompletableFuture<Integer> status;

        Run(List<String> words) throws IOException {
            Console console = new Console(
                    new PipedInputStream(control),
                    new PrintStream(events, true, UTF_8),
                    new PrintStream(messages, true, UTF_8),
                    root,
                    Map.of("SPARK_CONF_DIR", root.toString()),
                    false);
            status = CompletableFuture.supplyAsync(() -> new Main(console).run(words));
        }

        /** Waits until the latest event shows the component so. */
        void await(String component, Predicate<ComponentProgress> wanted) throws Exception {
            while (latest().stream()
                    .flatMap(event -> event.components().stream())
                    .noneMatch(each -> each.name().equals(component) && wanted.test(each))) {
                assertThat(status).as("%s", messages()).isNotDone();
                Thread.sleep(20);
            }
        }

        void cancel() throws IOException {
            control.close();
        }

        Run end(int expected) throws IOException {
            assertThat(status.join()).as("%s", messages()).isEqualTo(expected);
            control.close();
            return this;
        }

        RunEvent finish() throws IOException {
            return latest().orElseThrow();
        }

        String messages() {
            return messages.toString(UTF_8);
        }

        private Optional<RunEvent> latest() throws IOException {
            String text = events.toString(UTF_8);
            int end = text.lastIndexOf('\n');
            return end < 0
                    ? Optional.empty()
                    : EventReader.parse(text.substring(text.lastIndexOf('\n', end - 1) + 1, end));
        }
    }
}
