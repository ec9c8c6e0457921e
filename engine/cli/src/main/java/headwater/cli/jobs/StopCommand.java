package headwater.cli.jobs;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.GraphOptions;
import headwater.cli.command.Status;
import headwater.dml.text.Suggestions;
import headwater.graph.file.GraphFile;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.recovery.JobState;
import java.io.IOException;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Options;

/** Cancels a running job, named as gde jobs names it or by its graph, and waits for it to end. */
public final class StopCommand implements Command {
    private static final int POLL_MILLIS = 20;
    private static final int PATIENCE_SECONDS = 60;

    @Override
    public String name() {
        return "stop";
    }

    @Override
    public String operands() {
        return "JOB";
    }

    @Override
    public String summary() {
        return "Cancels a running job, named as gde jobs names it or by its graph, and waits for it to end.";
    }

    @Override
    public Options options() {
        return GraphOptions.options();
    }

    @Override
    public Status run(CommandLine line, Console console) {

        String name = onlyOperand(line);
        JobFiles job = name.endsWith(GraphFile.EXTENSION)
                ? GraphOptions.job(line, console.resolve(name), console)
                : new JobFiles(console.sandboxAround(console.folder()), name);
        try {
            if (!job.isRunning()) {
                List<String> known = JobFiles.all(job.sandbox()).stream()
                        .map(JobFiles::name)
                        .filter(other -> !other.equals(job.name()))
                        .toList();
                console.err()
                        .println("gde stop: no job named " + job.name() + " is running in "
                                + console.show(job.sandbox().root()) + Suggestions.hint(job.name(), known));
                return Status.FAILED;
            }
            job.askToStop();
            for (int waited = 0; job.isRunning(); waited++) {
                if (waited == PATIENCE_SECONDS * 1000 / POLL_MILLIS) {
                    console.err().println("gde stop: " + job.name() + " has been told to stop, and is still ending");
                    return Status.FAILED;
                }
                Thread.sleep(POLL_MILLIS);
            }
            job.withdrawStop();
            console.err().println(job.name() + " has ended.");
            return Status.OK;
        } catch (IOException problem) {
            console.err().println("gde stop: " + JobState.describe(problem));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        return Status.FAILED;
    }
}
