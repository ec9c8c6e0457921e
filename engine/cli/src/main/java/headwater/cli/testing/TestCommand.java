package headwater.cli.testing;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.GraphOptions;
import headwater.cli.command.Graphs;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.cli.run.Signals;
import headwater.graph.file.GraphFile;
import headwater.graph.file.TextFiles;
import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import headwater.project.testing.JunitReport;
import headwater.project.testing.TestFiles;
import headwater.project.testing.TestRecorder;
import headwater.project.testing.Tester;
import headwater.project.testing.UnusableTest;
import headwater.project.testing.Verdict;
import headwater.runtime.recovery.JobState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;

/** Runs graph tests, or saves a run as one. */
public final class TestCommand implements Command {

    private static final long USUAL_SECONDS = 300;

    private static final Option JUNIT = Command.option("junit", "FILE", "also writes the results as JUnit XML");
    private static final Option TIMEOUT =
            Command.option("timeout", "SECONDS", "stops a test that takes longer; by default, " + USUAL_SECONDS);
    private static final Option SAVE = Command.option(
            "save", "NAME", "makes test/NAME.test from the inputs of the graph PATH, and what it makes of them");
    private static final Option RECORDS = Command.option(
            "records",
            "N",
            "with --save, the most records to take from each input; by default, " + TestRecorder.USUAL_RECORDS);
    private static final Option OUTSIDE =
            Command.flag("allow-outside", "with --save, lets it query databases and run programs for their records");

    @Override
    public String name() {
        return "test";
    }

    @Override
    public String operands() {
        return "[PATH]";
    }

    @Override
    public String summary() {
        return "Runs the graph tests of a sandbox, folder or graph, or one test, apart from all real data.";
    }

    @Override
    public Options options() {
        return GraphOptions.parameterOptions()
                .addOption(JUNIT)
                .addOption(TIMEOUT)
                .addOption(SAVE)
                .addOption(RECORDS)
                .addOption(OUTSIDE);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        Path path = console.resolve(line.getArgList().isEmpty() ? "" : onlyOperand(line))
                .normalize();
        if (!Files.exists(path)) {
            throw new Refusal("gde test: there is no " + console.show(path));
        }
        Arguments arguments = GraphOptions.arguments(this, line, console);
        Sandbox sandbox = console.sandboxAround(path);
        Tester tester = new Tester(
                new Graphs(console, true).catalog(path),
                sandbox,
                count(line, TIMEOUT, Integer.MAX_VALUE, USUAL_SECONDS));
        String name = Command.value(line, SAVE);
        if (name == null ? line.hasOption(RECORDS) || line.hasOption(OUTSIDE) : line.hasOption(JUNIT)) {
            throw misuse("--records and --allow-outside go with --save, and --junit does not");
        }
        return Signals.cancelling(tester::cancel, () -> {
            try {
                if (name != null) {
                    return save(name, path, arguments, new TestRecorder(tester), line, console);
                }
                List<Verdict> verdicts = new ArrayList<>();
                for (Path test : testsAt(path, sandbox, console)) {
                    Verdict verdict = tester.run(test, console.show(test), arguments);
                    if (tester.isCancelled()) {
                        console.err().println("Stopped");
                        return Status.FAILED;
                    }
                    verdicts.add(verdict);
                    console.out().print(verdict.text());
                    console.out().flush();
                }
                return conclude(verdicts, Command.value(line, JUNIT), sandbox, console);
            } catch (IOException problem) {
                console.err().println("gde test: " + JobState.describe(problem));
                return Status.FAILED;
            }
        });
    }

    private List<Path> testsAt(Path path, Sandbox sandbox, Console console) throws IOException {
        Path all = sandbox.resolve(TestFiles.FOLDER);
        List<Path> tests;
        if (Files.isDirectory(path)) {
            tests = TestFiles.in(path.startsWith(all) ? path : all);
        } else if (path.toString().endsWith(GraphFile.EXTENSION)) {
            tests = TestFiles.in(all).stream()
                    .filter(test -> TestFiles.mayBeOf(test, path, sandbox))
                    .toList();
        } else {
            tests = List.of(path);
        }
        if (tests.isEmpty()) {
            throw new Refusal("gde test: there is no test " + (Files.isDirectory(path) ? "" : "of that graph ") + "in "
                    + console.show(all) + "; gde test GRAPH --save NAME makes one");
        }
        return tests;
    }

    private static Status conclude(List<Verdict> verdicts, @Nullable String junit, Sandbox sandbox, Console console)
            throws IOException {
        long passed = verdicts.stream()
                .filter(verdict -> verdict.result() == Verdict.Result.PASS)
                .count();
        long unusable = verdicts.stream()
                .filter(verdict -> verdict.result() == Verdict.Result.ERROR)
                .count();
        long failed = verdicts.size() - passed - unusable;
        console.err()
                .println(passed + " passed" + (failed == 0 ? "" : ", " + failed + " failed")
                        + (unusable == 0 ? "" : ", " + unusable + " could not run"));
        if (junit != null) {
            TextFiles.replace(
                    console.resolve(junit),
                    JunitReport.of(String.valueOf(sandbox.root().getFileName()), verdicts));
        }
        return passed == verdicts.size() ? Status.OK : unusable == verdicts.size() ? Status.REFUSED : Status.FAILED;
    }

    private Status save(
            String name, Path graph, Arguments arguments, TestRecorder recorder, CommandLine line, Console console)
            throws IOException {
        if (!graph.toString().endsWith(GraphFile.EXTENSION)) {
            throw misuse("--save needs a graph, as in gde test mp/daily.mp --save daily");
        }
        Path folder = console.sandboxAround(graph).resolve(TestFiles.FOLDER);
        Path file = folder.resolve(name.endsWith(TestFiles.EXTENSION) ? name : name + TestFiles.EXTENSION)
                .normalize();
        if (!file.startsWith(folder)) {
            throw misuse("--save takes a name inside " + console.show(folder));
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal("gde test: " + console.show(file) + " exists already");
        }
        try {
            TestRecorder.Recording recording = recorder.record(
                    graph,
                    arguments,
                    new TestRecorder.Limits(
                            (int) count(line, RECORDS, TestRecorder.MOST_RECORDS, TestRecorder.USUAL_RECORDS),
                            line.hasOption(OUTSIDE)));
            TextFiles.replace(file, recording.text());
            console.err()
                    .println("Saved " + console.show(file)
                            + ". It holds real records, so look at it before you share it.");
            recording.remarks().forEach(console.err()::println);
            return Status.OK;
        } catch (UnusableTest unusable) {
            throw new Refusal(String.valueOf(unusable.getMessage()));
        }
    }
}
