package headwater.cli.jobs;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.GraphOptions;
import headwater.cli.command.Status;
import headwater.graph.json.InvalidFileException;
import headwater.graph.sandbox.Sandbox;
import headwater.runtime.history.History;
import headwater.runtime.history.Run;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.recovery.JobState;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Lists past runs, the latest first, or shows one of them. */
public final class HistoryCommand implements Command {
    private static final Option RUN = Command.option(
            "run", "RUN", "shows that run, or the last: its parameters, messages, counts and first thousand rejects");

    @Override
    public String name() {
        return "history";
    }

    @Override
    public String operands() {
        return "[GRAPH]";
    }

    @Override
    public String summary() {
        return "Lists past runs, the latest first, or shows one of them.";
    }

    @Override
    public Options options() {
        return GraphOptions.options().addOption(RUN);
    }

    @Override
    public Status run(CommandLine line, Console console) {

        if (line.getArgList().size() > 1) {
            throw misuse("expected at most one GRAPH");
        }
        Path place = console.resolve(
                line.getArgList().isEmpty() ? "" : line.getArgList().get(0));
        if (!Files.exists(place)) {
            throw misuse(console.show(place) + ": no such file or folder");
        }
        Sandbox sandbox = console.sandboxAround(place);
        boolean isOfOne = !Files.isDirectory(place) || line.hasOption("job");
        String job = isOfOne ? GraphOptions.job(line, place, console).name() : null;
        try {
            List<RunText> runs = new ArrayList<>();
            Set<String> met = new HashSet<>();
            for (Run run : new History(sandbox).runs()) {
                boolean isLatest = met.add(run.job());
                if (job == null
                        || run.job().equals(job)
                        || (!GraphOptions.namesJob(line) && run.job().startsWith(job + "."))) {
                    runs.add(new RunText(run, isLatest && new JobFiles(sandbox, run.job()).isRunning()));
                }
            }
            String wanted = Command.value(line, RUN);
            if (wanted != null) {
                show(find(runs, wanted), console);
            } else if (runs.isEmpty()) {
                console.err()
                        .println("There are no runs" + (job == null ? "" : " of " + job) + " in "
                                + console.show(sandbox.root()) + ".");
            } else {
                list(runs, console.out());
            }
            return Status.OK;
        } catch (IOException problem) {
            console.err().println("gde history: " + JobState.describe(problem));
        } catch (InvalidFileException invalid) {
            console.err().println(invalid.getMessage());
        }
        return Status.FAILED;
    }

    private RunText find(List<RunText> runs, String id) {
        return runs.stream()
                .filter(text -> id.equals("last") || text.run.id().equals(id))
                .findFirst()
                .orElseThrow(() -> misuse("there is no run " + id));
    }

    private static void list(List<RunText> runs, PrintStream out) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("RUN", "STARTED", "JOB", "STATUS", "SECONDS", "READ", "WRITTEN", "REJECTED"));
        for (RunText text : runs) {
            List<String> row = new ArrayList<>(
                    List.of(text.run.id(), text.started(), text.run.job(), text.status(), text.seconds()));
            row.addAll(text.counts());
            rows.add(row);
        }
        RunText.printTable(rows, 4, out);
    }

    private static void show(RunText text, Console console) throws InvalidFileException {
        PrintStream out = console.out();
        list(List.of(text), out);
        section(
                "Parameters",
                text.run.parameters().entrySet().stream().map(Object::toString).toList(),
                out);
        RunEvent event = text.event;
        if (event != null) {
            Failure failure = event.failure();
            if (failure != null) {
                section(
                        "Failure",
                        List.of((failure.component() == null ? "" : failure.component() + ": ") + failure.message()),
                        out);
            }
            section("Messages", event.messages(), out);
            section(
                    "Flows",
                    event.flows().stream()
                            .map(flow ->
                                    "%14s %s -> %s".formatted(RunText.number(flow.records()), flow.from(), flow.to()))
                            .toList(),
                    out);
        }
        section(
                "Rejects",
                text.run.rejects().stream()
                        .map(reject -> reject.component() + ": " + reject.message())
                        .toList(),
                out);
    }

    private static void section(String title, List<String> lines, PrintStream out) {
        if (!lines.isEmpty()) {
            out.println("\n" + title);
            lines.forEach(line -> out.println("  " + line.replace("\n", "\n  ")));
        }
    }
}
