package headwater.components;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.check.CheckResult;
import headwater.graph.check.Checker;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import headwater.runtime.job.Admission;
import headwater.runtime.job.Job;
import headwater.runtime.job.JobOptions;
import headwater.runtime.job.Start;
import headwater.runtime.journal.Disk;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.RunEvent;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Builds a graph in a scratch folder and runs it. A dataset's file is named after its label. */
final class Trial {
    private static final long MEMORY = 256 << 20;

    private final Path folder;
    private Map<String, String> environment = Map.of();
    private Graph graph = Graph.EMPTY;
    private JobOptions options = new JobOptions(2, MEMORY);

    Trial(Path folder) {
        this.folder = folder;
    }

    static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(compressed)) {
            out.write(bytes);
        }
        return compressed.toByteArray();
    }

    /** From so little that everything spills, to plenty. */
    static String anyMaxCore(Random random) {
        return pick(random, List.of("1k", "24k", "200k", "auto"));
    }

    /** Any number of cores, and batches from one record upward: results must not depend on either. */
    Trial underAnyConditions(Random random) {
        return under(1 + random.nextInt(4), pick(random, List.of(2, 100, 3000, 1 << 18)));
    }

    Trial under(int cores, int batchBytes) {
        return under(cores, batchBytes, MEMORY);
    }

    Trial under(int cores, int batchBytes, long memory) {
        options = new JobOptions(cores, memory, batchBytes);
        return this;
    }

    Trial withMemory(long bytes) {
        options = new JobOptions(options.cores(), bytes);
        return this;
    }

    /** Parameters come as name and value in turn. */
    Trial add(String label, String type, Object... parameters) {
        graph = graph.add(label, GraphComponent.of(type));
        return set(label, parameters);
    }

    Trial set(String label, Object... parameters) {
        for (int index = 0; index < parameters.length; index += 2) {
            graph = graph.setParameter(label, (String) parameters[index], Value.of("" + parameters[index + 1]));
        }
        return this;
    }

    Trial layout(String label, int partitions) {
        graph = graph.update(label, component -> component.withLayout(Value.of("" + partitions)));
        return this;
    }

    Trial format(String port, String format) {
        Endpoint end = Endpoint.parse(port).orElseThrow();
        graph = graph.setFormat(end.component(), end.port(), Value.of(format));
        return this;
    }

    Trial flow(String from, String to) {
        graph = graph.connect(
                new Flow(Endpoint.parse(from).orElseThrow(), Endpoint.parse(to).orElseThrow()));
        return this;
    }

    Trial reader(String label, String format, String to) {
        return add(label, "input-file", "url", label)
                .format(label + ".read", format)
                .flow(label + ".read", to);
    }

    Trial input(String label, String format, List<?> lines, String to) {
        write(label, lines.stream().map(line -> line + "\n").collect(Collectors.joining()));
        return reader(label, format, to);
    }

    Trial output(String label, String from) {
        return add(label, "output-file", "url", label).flow(from, label + ".write");
    }

    Trial output(String label, String from, String format) {
        return output(label, from).format(label + ".write", format);
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    Trial write(String name, String text) {
        return write(name, text.getBytes(UTF_8));
    }

    Trial write(String name, byte[] bytes) {
        try {
            Files.createDirectories(file(name).getParent());
            Files.write(file(name), bytes);
            return this;
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    String text(String name) {
        try {
            return Files.readString(file(name));
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    List<String> lines(String name) {
        return text(name).lines().toList();
    }

    /** Every file outside the state folder, hidden ones too. */
    List<String> userFiles() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> Files.isRegularFile(file) && !file.startsWith(file(".gde")))
                    .map(file -> folder.relativize(file).toString())
                    .sorted()
                    .toList();
        }
    }

    CheckResult check() {
        return check(Arguments.NONE);
    }

    private CheckResult check(Arguments arguments) {
        return new Checker(Library.catalog(), new Sandbox(folder, environment)).check(graph, arguments);
    }

    Trial phase(String label, int phase) {
        return edit(old -> old.update(label, component -> component.withPhase(Value.of("" + phase))));
    }

    Trial checkpoint(int phase) {
        return edit(old -> old.withJob(old.job().withCheckpoint(phase, true)));
    }

    Trial withStateIn(Path state) {
        environment = Map.of("GDE_STATE_DIR", state.toString());
        return this;
    }

    Trial edit(UnaryOperator<Graph> change) {
        graph = change.apply(graph);
        return this;
    }

    JobFiles files(String job) {
        return new JobFiles(new Sandbox(folder, environment), job);
    }

    Job job() {
        return job("trial", Start.CAREFULLY, new Disk(step -> {}));
    }

    Job job(String name, Start start, Disk disk) {
        return Admission.admit(files(name), start, options, disk, computed -> {
            CheckResult result = check(Arguments.NONE.withComputed(computed));
            assertThat(result.resolved()).as("%s", result.problems()).isPresent();
            return result.resolved().orElseThrow();
        });
    }

    RunEvent succeed() {
        RunEvent finish = job().run(progress -> {});
        assertThat(finish.status()).as("%s with %s", finish.failure(), options).isEqualTo(RunEvent.Status.OK);
        return finish;
    }

    /** The component and the message. */
    String fail() {
        RunEvent finish = job().run(progress -> {});
        assertThat(finish.status()).isEqualTo(RunEvent.Status.FAILED);
        return finish.failure().component() + ": " + finish.failure().message();
    }

    static ComponentProgress progressOf(RunEvent event, String label) {
        return event.components().stream()
                .filter(component -> component.name().equals(label))
                .findFirst()
                .orElseThrow();
    }
}
