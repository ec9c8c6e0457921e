package headwater.cli.run;

import headwater.cli.command.Clusters;
import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.GraphOptions;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.runtime.debug.Marks;
import headwater.runtime.job.Cluster;
import headwater.runtime.job.Job;
import headwater.runtime.job.JobOptions;
import headwater.runtime.job.Start;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.tracking.RunEvent;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;

/** Runs a graph. */
public final class RunCommand implements Command {
    private static final Option DEBUG = Command.option(
            "debug", "FILE", "sets the watchers and breakpoints that the file lists; a breakpoint needs --control");
    private static final Option RESUME =
            Command.flag("resume", "goes on from a failed attempt's checkpoint even if the work before it has changed");
    private static final Option RESTART =
            Command.flag("restart", "begins at the first phase, without undoing what a checkpoint made final");

    private final @Nullable Graph deployed;

    public RunCommand() {
        this(null);
    }

    /** Runs this graph, as the job of the file that it is given. That file is not read. */
    public RunCommand(@Nullable Graph deployed) {
        this.deployed = deployed;
    }

    @Override
    public String name() {
        return "run";
    }

    @Override
    public String operands() {
        return "GRAPH";
    }

    @Override
    public String summary() {
        return "Runs a graph, or resumes it after its last checkpoint. If it fails, its files are put back.";
    }

    @Override
    public Options options() {
        return RunOptions.options()
                .addOption(RESUME)
                .addOption(RESTART)
                .addOption(DEBUG)
                .addOption(Clusters.SPARK);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        Path file = console.resolve(onlyOperand(line));
        Arguments arguments = GraphOptions.arguments(this, line, console);
        RunOptions given = new RunOptions(this, line);
        JobOptions options = given.jobOptions();
        boolean isControlled = given.isControlled();
        Marks marks = marks(line, isControlled, console);
        if (line.hasOption(RESUME) && line.hasOption(RESTART)) {
            throw misuse("give --resume or --restart, not both");
        }
        Start start = line.hasOption(RESUME) ? Start.RESUME : line.hasOption(RESTART) ? Start.RESTART : Start.CAREFULLY;
        JobFiles files = GraphOptions.job(line, file, console);
        for (String local : List.of("debug", "cores")) {
            if (line.hasOption(Clusters.SPARK) && line.hasOption(local)) {
                throw misuse("--" + local + " is for a run on one machine, and cannot go with --spark");
            }
        }
        try (EventLog events = EventLog.open(given.events(), console);
                Cluster cluster = Clusters.connect(line, files)) {
            Job job = new Launch(file, arguments, events, console)
                    .admit(deployed, files, start, options, new Attachments(isControlled, marks, cluster));
            Report report = new Report(files.name(), job.graph(), console);
            return Signals.cancelling(job::cancel, () -> execute(job, events, report));
        }
    }

    private static Status execute(Job job, EventLog events, Report report) {
        RunEvent finish = job.run(new Job.Listener() {
            @Override
            public void progress(RunEvent event) {
                events.write(event);
                report.progress(event);
            }

            @Override
            public void say(String message) {
                report.say(message);
            }
        });
        events.write(finish);
        report.finish(finish);
        return finish.status() == RunEvent.Status.OK ? Status.OK : Status.FAILED;
    }

    private @Nullable Marks marks(CommandLine line, boolean isControlled, Console console) {
        String name = Command.value(line, DEBUG);
        try {
            Marks marks = name == null ? null : Marks.read(console.resolve(name));
            if (marks != null && !marks.breakpoints().isEmpty() && !isControlled) {
                throw misuse("a breakpoint waits for a command, so it needs --control -");
            }
            return marks;
        } catch (InvalidFileException invalid) {
            throw new Refusal(String.valueOf(invalid.getMessage()));
        }
    }
}
