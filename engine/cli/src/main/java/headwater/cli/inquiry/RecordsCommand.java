package headwater.cli.inquiry;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.GraphOptions;
import headwater.cli.command.Packets;
import headwater.cli.command.Status;
import headwater.graph.json.InvalidFileException;
import headwater.runtime.recovery.JobState;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Answers one of the questions of {@link JobRecords}; with no option, that for the runs. */
public final class RecordsCommand implements Command {
    public static final String NAME = "job-records";
    public static final Option CHECKPOINT = Command.flag("checkpoint", "gives the phase after which it would resume");
    public static final Option DETAILS =
            Command.option("details", "MILLISECONDS", "gives a run's parameters and rejects");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String operands() {
        return "GRAPH";
    }

    @Override
    public String summary() {
        return "Reads a job's history for the workbench.";
    }

    @Override
    public Options options() {
        return GraphOptions.options().addOption(CHECKPOINT).addOption(DETAILS);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        JobRecords records = new LocalJobRecords(GraphOptions.job(line, console.resolve(onlyOperand(line)), console));
        String since = Command.value(line, DETAILS);
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(console.out()));
        try {
            if (line.hasOption(CHECKPOINT)) {
                Packets.writeText(out, records.checkpoint());
            } else if (since != null) {
                records.details(Long.parseLong(since)).write(out);
            } else {
                Packets.writeList(out, records.runs(), PastRun::write);
            }
            out.flush();
            return Status.OK;
        } catch (IOException problem) {
            console.err().println(JobState.describe(problem));
        } catch (InvalidFileException invalid) {
            console.err().println(invalid.getMessage());
        }
        return Status.FAILED;
    }
}
