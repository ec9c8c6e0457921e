package headwater.cli.jobs;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.Status;
import headwater.graph.sandbox.Sandbox;
import headwater.runtime.history.History;
import headwater.runtime.history.Run;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.recovery.JobState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;

/** Lists the jobs that are running, or have failed and not been rolled back. */
public final class JobsCommand implements Command {

    @Override
    public String name() {
        return "jobs";
    }

    @Override
    public String operands() {
        return "[SANDBOX]";
    }

    @Override
    public String summary() {
        return "Lists the jobs that are running, or have failed and not been rolled back.";
    }

    @Override
    public Options options() {
        return new Options();
    }

    @Override
    public Status run(CommandLine line, Console console) {

        if (line.getArgList().size() > 1) {
            throw misuse("expected at most one SANDBOX");
        }
        Path place = console.resolve(
                line.getArgList().isEmpty() ? "" : line.getArgList().get(0));
        if (!Files.exists(place)) {
            throw misuse(console.show(place) + ": no such file or folder");
        }
        Sandbox sandbox = console.sandboxAround(place);
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("JOB", "STATUS", "STARTED", "PHASE", "CHECKPOINT", "READ", "WRITTEN", "REJECTED"));
        try {
            Map<String, Run> latest = new HashMap<>();
            for (Run run : new History(sandbox).runs()) {
                latest.putIfAbsent(run.job(), run);
            }
            for (JobFiles job : JobFiles.all(sandbox)) {
                rows.add(row(job, latest.get(job.name())));
            }
        } catch (IOException problem) {
            console.err().println("gde jobs: " + JobState.describe(problem));
            return Status.FAILED;
        }
        if (rows.size() == 1) {
            console.err().println("No job of " + console.show(sandbox.root()) + " is running or has failed.");
        } else {
            RunText.printTable(rows, 5, console.out());
        }
        return Status.OK;
    }

    private static List<String> row(JobFiles job, @Nullable Run latest) throws IOException {
        boolean isRunning = job.isRunning();
        String checkpoint = Objects.requireNonNullElse(job.checkpoint(), "none");
        if (latest == null) {
            return List.of(job.name(), isRunning ? "running" : "failed", "", "", checkpoint, "", "", "");
        }
        RunText run = new RunText(latest, isRunning);
        List<String> row = new ArrayList<>(
                List.of(job.name(), isRunning ? "running" : run.status(), run.started(), run.phase(), checkpoint));
        row.addAll(run.counts());
        return row;
    }
}
