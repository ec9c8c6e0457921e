package headwater.cli.run;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.GraphOptions;
import headwater.cli.command.Status;
import headwater.graph.component.Kind;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.runtime.job.Job;
import headwater.runtime.job.JobOptions;
import headwater.runtime.job.Start;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.tracking.RunEvent;
import java.nio.file.Path;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;

/** Runs a graph. */
public final class RunCommand implements Command {
    private static final long LEAST_MEMORY = 32L << 20;
    private static final int MOST_CORES = 1024;
    private static final Option CORES = Command.option("cores", "N", "uses at most this many cores; by default, all");
    private static final Option MEMORY = Command.option(
            "memory", "SIZE", "limits the whole job's memory, such as 512m or 4g; by default, 60% of the machine's");
    private static final Option EVENTS =
            Command.option("events", "FILE", "writes progress as JSON Lines; - is standard output");
    private static final Option CONTROL = Command.option(
            "control", "-", "reads commands as JSON Lines from standard input, whose end cancels the job");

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
        return GraphOptions.options()
                .addOption(CORES)
                .addOption(MEMORY)
                .addOption(RESUME)
                .addOption(RESTART)
                .addOption(EVENTS)
                .addOption(CONTROL);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        Path file = console.resolve(onlyOperand(line));
        Arguments arguments = GraphOptions.arguments(this, line, console);
        JobOptions options = new JobOptions(cores(line), memory(line));
        String control = Command.value(line, CONTROL);
        if (control != null && !control.equals("-")) {
            throw misuse("--control takes only -, for standard input");
        }
        String eventsName = Command.value(line, EVENTS);
        if (eventsName != null && eventsName.endsWith(GraphFile.EXTENSION)) {
            throw misuse("--events would overwrite the graph " + eventsName);
        }
        if (line.hasOption(RESUME) && line.hasOption(RESTART)) {
            throw misuse("give --resume or --restart, not both");
        }
        Start start = line.hasOption(RESUME) ? Start.RESUME : line.hasOption(RESTART) ? Start.RESTART : Start.CAREFULLY;
        JobFiles files = GraphOptions.job(line, file, console);
        try (EventLog events = EventLog.open(eventsName, console)) {
            Job job = new Launch(file, arguments, events, console).admit(deployed, files, start, options);
            if (control != null) {
                Control.listen(console, job::cancel);
            }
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

    private int cores(CommandLine line) {
        String given = Command.value(line, CORES);
        if (given == null) {
            return Runtime.getRuntime().availableProcessors();
        }
        String objection = new Kind.WholeNumber(1, MOST_CORES).objection(given);
        if (objection != null) {
            throw misuse("--cores: " + objection);
        }
        return Integer.parseInt(given.strip());
    }

    private long memory(CommandLine line) {
        String given = Command.value(line, MEMORY);
        if (given == null) {
            return Runtime.getRuntime().maxMemory();
        }
        long bytes = Kind.Size.bytes(given).orElse(0);
        if (bytes < LEAST_MEMORY) {
            throw misuse("--memory: expected a size of " + (LEAST_MEMORY >> 20)
                    + "m or more, such as 512m or 4g, not \"" + given + "\"");
        }
        return bytes;
    }
}
