package headwater.project.testing;

import static java.util.Objects.requireNonNull;

import headwater.components.json.JsonRecords;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Type;
import headwater.graph.check.CheckResult;
import headwater.graph.check.Checker;
import headwater.graph.check.Problem;
import headwater.graph.component.Catalog;
import headwater.graph.file.GraphFile;
import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.json.Json;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Masker;
import headwater.graph.parameters.ParameterException;
import headwater.graph.parameters.Scope;
import headwater.graph.resolved.ResolvedFlow;
import headwater.graph.resolved.ResolvedGraph;
import headwater.graph.sandbox.Sandbox;
import headwater.runtime.debug.Debugger;
import headwater.runtime.debug.KeptRecords;
import headwater.runtime.debug.Marks;
import headwater.runtime.debug.Watcher;
import headwater.runtime.job.Admission;
import headwater.runtime.job.Job;
import headwater.runtime.job.JobOptions;
import headwater.runtime.job.Start;
import headwater.runtime.journal.Disk;
import headwater.runtime.recovery.JobFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** One run of a test's graph, in a scratch folder. Its methods throw {@link UnusableTest}. */
final class TestRun implements AutoCloseable {

    static final int MOST_RECORDS = 100_000;

    private final GraphTest test;
    private final Sandbox sandbox;
    private final Scratch scratch;
    private final Arguments arguments;
    private final JobFiles job;
    private final Map<String, List<ResolvedFlow>> places = new LinkedHashMap<>();
    private Graph graph = Graph.EMPTY;
    private Masker masker = new Masker();

    /** @param overrides come before the test's own parameters and parameter set */
    TestRun(GraphTest test, Sandbox sandbox, Arguments overrides) throws IOException {
        this.test = test;
        this.sandbox = sandbox;
        Map<String, String> values = new LinkedHashMap<>(test.parameters());
        values.putAll(overrides.values());
        Path set = test.parameterSet() == null ? null : sandbox.resolve(test.parameterSet());
        arguments = new Arguments(
                values, overrides.parameterSet() == null ? set : overrides.parameterSet(), sandbox.root());
        scratch = new Scratch(sandbox);
        job = new JobFiles(scratch.sandbox(), "test");
    }

    static Graph open(Path file) {
        try {
            return GraphFile.open(file).graph();
        } catch (IOException problem) {
            throw new UnusableTest("cannot read " + file + ": " + TextFiles.reason(problem));
        } catch (InvalidFileException invalid) {
            throw new UnusableTest(String.valueOf(invalid.getMessage()));
        }
    }

    static CheckResult requireRunnable(CheckResult checked) {
        if (!checked.graph().ports().isEmpty()) {
            throw new UnusableTest(
                    "the graph has \"ports\", so it runs only as a subgraph; test a graph that holds it");
        }
        if (checked.resolved().isEmpty()) {
            throw new UnusableTest(checked.problems().stream()
                    .filter(Problem::blocksRun)
                    .map(Problem::toString)
                    .collect(Collectors.joining("\n")));
        }
        return checked;
    }

    /** Makes the job ready, with a watcher on each place that the test looks at. */
    Job prepare(Catalog catalog) throws IOException {
        graph = open(sandbox.resolve(test.graph()));
        for (Map.Entry<String, List<String>> file : test.files().entrySet()) {
            Path path = fileNamed(file.getKey());
            Files.createDirectories(requireNonNull(path.getParent()));
            Files.writeString(
                    path, file.getValue().stream().map(line -> line + "\n").collect(Collectors.joining()));
        }
        Checker checker = new Checker(catalog, sandbox, scratch);
        CheckResult asDrawn = requireRunnable(checker.check(graph, arguments));
        masker = asDrawn.resolved().orElseThrow().masker();
        CheckResult checked = requireRunnable(
                checker.check(Places.withFlowsFor(test.expected().keySet(), asDrawn), arguments));
        Set<Flow> watched = new HashSet<>();
        for (String name : test.expected().keySet()) {
            List<ResolvedFlow> flows = Places.flowsAt(name, checked);
            places.put(name, flows);
            flows.forEach(flow -> watched.add(flow.written()));
        }
        ResolvedGraph isolated = new Isolation(test, checked).in(scratch);
        Job admitted = Admission.admit(job, Start.CAREFULLY, options(), Disk.PLAIN, computed -> isolated);
        admitted.attach(new Debugger(new Marks(watched, Map.of()), isolated, job));
        return admitted;
    }

    static JobOptions options() {
        return new JobOptions(
                Runtime.getRuntime().availableProcessors(), Runtime.getRuntime().maxMemory());
    }

    Type formatAt(String place) {
        return requireNonNull(places.get(place)).get(0).format();
    }

    /** After the run: flow by flow, and partition by partition. */
    List<Json> recordsAt(String place) throws IOException {
        RecordLayout layout = RecordLayout.of(formatAt(place));
        JsonRecords writer = new JsonRecords(layout, true);
        List<Json> records = new ArrayList<>();
        for (ResolvedFlow flow : requireNonNull(places.get(place))) {
            for (Path file : Watcher.files(job, flow.written())) {
                KeptRecords.read(file, layout, buffer -> {
                    if (records.size() + buffer.count > MOST_RECORDS) {
                        throw new UnusableTest(
                                place + ": more than " + MOST_RECORDS + " records came, which is too many for a test");
                    }
                    for (int record = 0; record < buffer.count; record++) {
                        records.add(RecordView.parse(
                                scratch.withoutPaths(RecordView.jsonOf(writer, buffer, record)), layout.type()));
                    }
                    return true;
                });
            }
        }
        return records;
    }

    /** Where a path that the test names is in the scratch folder. */
    Path fileNamed(String path) {
        try {
            String expanded = new Scope(sandbox, graph.parameters(), arguments, scratch).text(Value.of(path));
            return scratch.dataFile(sandbox.resolve(expanded.replaceFirst("^file:", "")));
        } catch (ParameterException failure) {
            throw new UnusableTest(path + ": " + failure.reason());
        }
    }

    /** A message with no secret, and no path that depends on where the test ran. */
    String shown(String message) {
        return scratch.withoutPaths(masker.mask(message));
    }

    @Override
    public void close() throws IOException {
        scratch.close();
    }
}
