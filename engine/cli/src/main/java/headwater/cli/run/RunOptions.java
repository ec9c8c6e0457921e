package headwater.cli.run;

import headwater.cli.command.Command;
import headwater.cli.command.GraphOptions;
import headwater.graph.component.Kind;
import headwater.graph.file.GraphFile;
import headwater.runtime.job.JobOptions;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;

/** The options of the commands that run components. */
public record RunOptions(Command command, CommandLine line) {
    private static final long LEAST_MEMORY = 32L << 20;
    private static final int MOST_CORES = 1024;
    private static final Option CORES = Command.option("cores", "N", "uses at most this many cores; by default, all");
    private static final Option MEMORY = Command.option(
            "memory", "SIZE", "limits the whole job's memory, such as 512m or 4g; by default, 60% of the machine's");
    private static final Option EVENTS =
            Command.option("events", "FILE", "writes progress as JSON Lines; - is standard output");
    private static final Option CONTROL = Command.option(
            "control", "-", "reads commands as JSON Lines from standard input, whose end cancels the job");

    public static Options options() {
        return GraphOptions.options()
                .addOption(CORES)
                .addOption(MEMORY)
                .addOption(EVENTS)
                .addOption(CONTROL);
    }

    public JobOptions jobOptions() {
        return new JobOptions(
                (int) command.count(
                        line, CORES, MOST_CORES, Runtime.getRuntime().availableProcessors()),
                memory());
    }

    public boolean isControlled() {
        String control = Command.value(line, CONTROL);
        if (control != null && !control.equals("-")) {
            throw command.misuse("--control takes only -, for standard input");
        }
        return control != null;
    }

    public @Nullable String events() {
        String name = Command.value(line, EVENTS);
        if (name != null && name.endsWith(GraphFile.EXTENSION)) {
            throw command.misuse("--events would overwrite the graph " + name);
        }
        return name;
    }

    private long memory() {
        String given = Command.value(line, MEMORY);
        if (given == null) {
            return Runtime.getRuntime().maxMemory();
        }
        long bytes = Kind.Size.bytes(given).orElse(0);
        if (bytes < LEAST_MEMORY) {
            throw command.misuse("--memory: expected a size of " + (LEAST_MEMORY >> 20)
                    + "m or more, such as 512m or 4g, not \"" + given + "\"");
        }
        return bytes;
    }
}
