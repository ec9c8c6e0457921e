package headwater.project.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import headwater.dml.value.DmlException;
import headwater.graph.component.Catalog;
import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.json.Json;
import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import headwater.project.testing.GraphTest.Expectation;
import headwater.runtime.job.Job;
import headwater.runtime.recovery.JobRefusal;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs tests one at a time, and judges them. */
public final class Tester {

    private static final long MOST_FILE_BYTES = 64 << 20;

    private final Catalog catalog;
    private final Sandbox sandbox;
    private final long mostSeconds;
    private volatile boolean isCancelled;

    public Tester(Catalog catalog, Sandbox sandbox, long mostSeconds) {
        this.catalog = catalog;
        this.sandbox = sandbox;
        this.mostSeconds = mostSeconds;
    }

    /** May be called from any thread. */
    public void cancel() {
        isCancelled = true;
    }

    public boolean isCancelled() {
        return isCancelled;
    }

    public Verdict run(Path file, String name, Arguments overrides) {
        long started = System.nanoTime();
        Verdict.Result result = Verdict.Result.ERROR;
        List<String> details;
        try {
            GraphTest test = TestFiles.read(file);
            try (TestRun run = new TestRun(test, sandbox, overrides)) {
                details = judge(test, run).stream().map(run::shown).toList();
            }
            result = details.isEmpty() ? Verdict.Result.PASS : Verdict.Result.FAIL;
        } catch (InvalidFileException invalid) {
            details = List.of(
                    (invalid.line() == 0 ? "" : invalid.line() + ":" + invalid.column() + ": ") + invalid.reason());
        } catch (UnusableTest | JobRefusal | InvalidPathException unusable) {
            details = List.of(sandbox.withoutOwnPath(String.valueOf(unusable.getMessage())));
        } catch (IOException problem) {
            details = List.of("cannot use the scratch folder: " + TextFiles.reason(problem));
        }
        return new Verdict(name, result, details, (System.nanoTime() - started) / 1e9);
    }

    /** Runs the job to its end, and gives its failure if it has one. A job that had to be stopped has one too. */
    @Nullable
    Failure finish(TestRun run) throws IOException {
        Job job = run.prepare(catalog);
        RunEvent finish = job.run(progress -> {
            if (isCancelled || progress.seconds() > (double) mostSeconds) {
                job.cancel();
            }
        });
        if (finish.status() == RunEvent.Status.CANCELLED) {
            throw new UnusableTest(
                    isCancelled
                            ? "it was stopped"
                            : "it was stopped after " + mostSeconds + " s; --timeout allows more");
        }
        return finish.failure();
    }

    Catalog catalog() {
        return catalog;
    }

    Sandbox sandbox() {
        return sandbox;
    }

    private List<String> judge(GraphTest test, TestRun run) throws IOException {
        Failure failure = finish(run);
        GraphTest.ExpectedFailure wanted = test.failure();
        if (wanted != null) {
            boolean isThatOne = failure != null
                    && (wanted.component().isEmpty() || wanted.component().equals(failure.component()))
                    && run.shown(failure.message()).contains(wanted.says());
            return isThatOne
                    ? List.of()
                    : List.of(
                            "expected a failure" + (wanted.component().isEmpty() ? "" : " in " + wanted.component())
                                    + " that says: " + wanted.says(),
                            "but " + (failure == null ? "the job succeeded" : describe(failure)));
        }
        if (failure != null) {
            return List.of(describe(failure));
        }
        List<String> differences = new ArrayList<>();
        for (Map.Entry<String, Expectation> place : test.expected().entrySet()) {
            String name = place.getKey();
            differences.addAll(
                    Comparison.of(name, suited(name, place.getValue(), run.formatAt(name)), run.recordsAt(name)));
        }
        for (Map.Entry<String, List<String>> file : test.expectedFiles().entrySet()) {
            differences.addAll(compareLines(file.getKey(), file.getValue(), run.fileNamed(file.getKey())));
        }
        return differences;
    }

    private static String describe(Failure failure) {
        return "the job failed" + (failure.component() == null ? "" : " in " + failure.component()) + ": "
                + failure.message();
    }

    /** A misspelt field is the test's mistake, and must not pass for one that is rightly absent or ignored. */
    private static Expectation suited(String name, Expectation written, Type format) {
        List<Json> records = new ArrayList<>();
        String where = "";
        try {
            for (String path : Stream.concat(written.ignored().stream(), written.only().stream())
                    .toList()) {
                requireField(format, path);
            }
            for (Json record : written.records()) {
                where = ", record " + (records.size() + 1);
                records.add(RecordView.tidy(record, format));
            }
        } catch (DmlException error) {
            throw new UnusableTest(name + where + ": " + error.reason());
        }
        return new Expectation(records, written.isOrdered(), written.ignored(), written.only());
    }

    private static void requireField(Type format, String path) {
        Type type = format instanceof RecordType ? format : new RecordType(List.of(Field.of("value", format)), false);
        for (String name : path.split("\\.", -1)) {
            while (type instanceof VectorType vector) {
                type = vector.element();
            }
            if (!(type instanceof RecordType record)) {
                throw new DmlException("there is no field '" + path + "'");
            }
            type = RecordView.fieldOf(record, name).type();
        }
    }

    private static List<String> compareLines(String name, List<String> expected, Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return List.of(name + ": no such file was written");
        }
        if (Files.size(file) > MOST_FILE_BYTES) {
            throw new UnusableTest(
                    name + ": it has more than " + (MOST_FILE_BYTES >> 20) + " MB, which is too much for a test");
        }
        List<String> actual =
                new String(Files.readAllBytes(file), UTF_8).lines().toList();
        return Comparison.of(name, new Expectation(asRecords(expected), true, List.of(), List.of()), asRecords(actual));
    }

    private static List<Json> asRecords(List<String> lines) {
        return lines.stream()
                .<Json>map(line -> new Json.Members(Map.of("line", new Json.Text(line))))
                .toList();
    }
}
