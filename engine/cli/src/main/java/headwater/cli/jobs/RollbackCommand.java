package headwater.cli.jobs;

import headwater.cli.command.Clusters;
import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.GraphOptions;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.job.Cluster;
import headwater.runtime.journal.Checkpoint;
import headwater.runtime.journal.Disk;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.recovery.JobState;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Returns a failed job's files to its last checkpoint, and forgets the job. */
public final class RollbackCommand implements Command {
    private static final Option KEEP = Command.flag(
            "keep", "accepts, as they are, files that someone else has changed since, and drops their old contents");

    @Override
    public String name() {
        return "rollback";
    }

    @Override
    public String operands() {
        return "GRAPH";
    }

    @Override
    public String summary() {
        return "Returns a failed job's files to its last checkpoint, and forgets the job.";
    }

    @Override
    public Options options() {
        return GraphOptions.options().addOption(KEEP).addOption(Clusters.SPARK);
    }

    @Override
    public Status run(CommandLine line, Console console) {

        String name = onlyOperand(line);
        JobFiles job = GraphOptions.job(line, console.resolve(name), console);
        if (!job.exists()) {
            if (!Files.exists(console.resolve(name))) {
                throw new Refusal(name + ": no such file");
            }
            console.err().println(job.name() + " has nothing to roll back.");
            return Status.OK;
        }
        try (Cluster unused = Clusters.connect(line, job);
                JobState state = JobState.open(job, Disk.PLAIN)) {
            for (String conflict : state.rollBack(line.hasOption(KEEP))) {
                console.err().println("left as it is: " + conflict);
            }
            for (String sentence : state.commits.sentences()) {
                console.err().println("not undone, but " + sentence);
            }
            Checkpoint checkpoint = state.transaction.checkpoint();
            state.forget();
            console.err()
                    .println(job.name() + ": its files are as they were "
                            + (checkpoint == null
                                    ? "at its start"
                                    : "at its last checkpoint (" + checkpoint.phase() + ")")
                            + ". The next run begins at the first phase.");
            return Status.OK;
        } catch (JobFailure | UncheckedIOException failure) {
            console.err()
                    .println("gde rollback: " + JobFailure.from(failure).cause().reason());
        } catch (IOException problem) {
            console.err().println("gde rollback: " + JobState.describe(problem));
        }
        return Status.FAILED;
    }
}
