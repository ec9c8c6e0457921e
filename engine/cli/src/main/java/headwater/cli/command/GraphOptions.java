package headwater.cli.command;

import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import headwater.runtime.recovery.JobFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;

/** The options of every command that takes a graph. */
public final class GraphOptions {
    private static final Option PARAMETER = Option.builder("p")
            .hasArg()
            .argName("NAME=VALUE")
            .desc("gives a parameter its value; may be repeated")
            .get();
    private static final Option SET =
            Command.option("pset", "FILE", "takes parameters from a file shaped like sandbox.json");
    private static final Option JOB =
            Command.option("job", "NAME", "names the job, in place of the graph and parameter set");

    private GraphOptions() {}

    public static Options options() {
        return parameterOptions().addOption(JOB);
    }

    /** For a command that takes parameters, and no graph. */
    public static Options parameterOptions() {
        return new Options().addOption(PARAMETER).addOption(SET);
    }

    public static Arguments arguments(Command command, CommandLine line, Console console) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String assignment : Objects.requireNonNullElse(line.getOptionValues(PARAMETER), new String[0])) {
            int equals = assignment.indexOf('=');
            if (equals <= 0) {
                // The text is not repeated, since it may be a secret.
                throw command.misuse("-p needs NAME=VALUE, with no blank around the =");
            }
            values.put(assignment.substring(0, equals), assignment.substring(equals + 1));
        }
        String set = Command.value(line, SET);
        return new Arguments(values, set == null ? null : console.resolve(set), console.folder());
    }

    /** The job that {@code --job} names, or else the graph's: its path under {@code mp/}, and its parameter set. */
    public static JobFiles job(CommandLine line, Path graph, Console console) {
        if (Files.isDirectory(graph)) {
            throw Graphs.absent(graph, console);
        }
        Sandbox sandbox = console.sandboxAround(graph);
        String given = Command.value(line, JOB);
        String set = Command.value(line, SET);
        return new JobFiles(
                sandbox, given != null ? given : jobName(graph, sandbox, set == null ? null : Path.of(set)));
    }

    /** Whether the options name one of a graph's jobs. */
    public static boolean namesJob(CommandLine line) {
        return line.hasOption(JOB) || line.hasOption(SET);
    }

    /** The name of the job that runs a graph with a parameter set, or with none. */
    public static String jobName(Path graph, Sandbox sandbox, @Nullable Path set) {
        return Sandbox.graphName(sandbox.relative(graph)) + (set == null ? "" : "." + stem(set));
    }

    private static String stem(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }
}
