package headwater.cli;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.cli.databases.DbCommand;
import headwater.cli.deploy.DeployCommand;
import headwater.cli.deploy.DeployedScript;
import headwater.cli.deploy.Timestamps;
import headwater.cli.files.DumpCommand;
import headwater.cli.files.InferCommand;
import headwater.cli.files.MfsCommand;
import headwater.cli.importing.ImportCommand;
import headwater.cli.inquiry.RecordsCommand;
import headwater.cli.inquiry.ViewCommand;
import headwater.cli.jobs.HistoryCommand;
import headwater.cli.jobs.JobsCommand;
import headwater.cli.jobs.RollbackCommand;
import headwater.cli.jobs.StopCommand;
import headwater.cli.lineage.LineageCommand;
import headwater.cli.lineage.SearchCommand;
import headwater.cli.lineage.UsesCommand;
import headwater.cli.remote.Agent;
import headwater.cli.remote.OnHost;
import headwater.cli.run.HeadStart;
import headwater.cli.run.PreviewCommand;
import headwater.cli.run.RunCommand;
import headwater.cli.testing.TestCommand;
import headwater.cli.tools.CheckCommand;
import headwater.cli.tools.ClasspathCommand;
import headwater.cli.tools.EvalCommand;
import headwater.cli.tools.HelpCommand;
import headwater.cli.tools.NewCommand;
import headwater.cli.versions.DiffCommand;
import headwater.cli.versions.RepoCommand;
import headwater.dml.text.Suggestions;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Graph;
import headwater.runtime.recovery.JobRefusal;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.jspecify.annotations.Nullable;

/** The entry point of every command but the workbench. */
public final class Main {
    private final Console console;
    private final Map<String, Command> commands = new LinkedHashMap<>();

    /** Those that only the workbench uses, which help does not list. */
    private final Map<String, Command> unlisted = new LinkedHashMap<>();

    public Main(Console console) {
        this(console, null);
    }

    private Main(Console console, @Nullable Graph deployed) {
        this.console = console;
        for (Command command : List.of(
                new OnHost(new RunCommand(deployed)),
                new OnHost(new PreviewCommand()),
                new OnHost(new JobsCommand()),
                new OnHost(new StopCommand()),
                new OnHost(new RollbackCommand()),
                new OnHost(new HistoryCommand()),
                new DeployCommand(),
                new CheckCommand(),
                new TestCommand(),
                new LineageCommand(),
                new UsesCommand(),
                new SearchCommand(),
                new DiffCommand(),
                new RepoCommand(),
                new EvalCommand(),
                new DumpCommand(),
                new InferCommand(),
                new NewCommand(),
                new ImportCommand(),
                new MfsCommand(),
                new DbCommand(),
                new ClasspathCommand(),
                new HelpCommand(commands))) {
            commands.put(command.name(), command);
        }
        unlisted.put(ViewCommand.NAME, new OnHost(new ViewCommand()));
        unlisted.put(RecordsCommand.NAME, new OnHost(new RecordsCommand()));
    }

    public static void main(String[] arguments) {
        if (arguments.length > 0 && List.of("run", DeployedScript.COMMAND).contains(arguments[0])) {
            HeadStart.begin();
        }
        System.exit(new Main(Console.ofProcess()).run(List.of(arguments)));
    }

    /** Runs a command line and returns its exit status. */
    public int run(List<String> arguments) {
        boolean isScript = arguments.size() > 1 && arguments.get(0).equals(DeployedScript.COMMAND);
        if (isScript) {
            Console stamped = Timestamps.on(console);
            return guarded(stamped, () -> runScript(arguments.get(1), arguments.subList(2, arguments.size()), stamped));
        }
        if (arguments.size() > 1 && arguments.get(0).equals(Agent.COMMAND)) {
            return new Agent(console, (words, deployed, given) -> new Main(given, deployed).run(words))
                    .serve(console.resolve(arguments.get(1)));
        }
        return guarded(console, () -> dispatch(arguments));
    }

    private static int guarded(Console console, Supplier<Status> work) {
        Status status;
        try {
            status = work.get();
        } catch (Refusal refusal) {
            console.err().println(refusal.getMessage());
            status = Status.REFUSED;
        } catch (JobRefusal refusal) {
            console.err().println("gde: " + refusal.getMessage());
            status = Status.REFUSED;
        } catch (InvalidPathException invalid) {
            console.err().println("gde: that is not a path: " + invalid.getMessage());
            status = Status.REFUSED;
        } catch (OutOfMemoryError full) {
            console.err().println("gde: out of memory");
            status = Status.FAILED;
        } catch (RuntimeException | StackOverflowError bug) {
            StackTraceElement[] trace = bug.getStackTrace();
            console.err()
                    .println("gde: internal error, please report it: " + bug
                            + (trace.length == 0 ? "" : " in " + trace[0]));
            status = Status.FAILED;
        }
        if (console.out().checkError() && status == Status.OK && !console.readerHasLeft()) {
            console.err().println("gde: standard output could not be written");
            status = Status.FAILED;
        }
        return status.code();
    }

    private static Status runScript(String file, List<String> arguments, Console console) {
        DeployedScript script = new DeployedScript(console.resolve(file));
        List<String> translated = script.translate(arguments);
        if (translated == null) {
            script.printHelp(console.out());
            return Status.OK;
        }
        return script.command().run(parse(script.command(), translated), console);
    }

    private Status dispatch(List<String> arguments) {
        String name = arguments.isEmpty() ? "help" : arguments.get(0);
        List<String> rest = arguments.isEmpty() ? arguments : arguments.subList(1, arguments.size());
        if (name.equals("--version")) {
            String version = Main.class.getPackage().getImplementationVersion();
            console.out().println("Headwater " + Objects.requireNonNullElse(version, "(unpackaged)"));
            return Status.OK;
        }
        if (isHelp(name)) {
            return dispatch(rest.isEmpty() || isHelp(rest.get(0)) ? List.of("help") : List.of("help", rest.get(0)));
        }
        if (name.equals("open")) {
            throw new Refusal("usage: gde open PATH, where PATH is one sandbox or graph");
        }
        Command command = commands.getOrDefault(name, unlisted.get(name));
        if (command == null) {
            String hint = name.endsWith(GraphFile.EXTENSION)
                    ? "; to run a graph, use gde run " + name
                    : Suggestions.hint(name, commands.keySet());
            throw new Refusal("gde: unknown command '" + name + "'" + (hint.isEmpty() ? "; see gde help" : hint));
        }
        if (!rest.isEmpty() && isHelp(rest.get(rest.size() - 1))) {
            return dispatch(List.of("help", name));
        }
        return command.run(parse(command, rest), console);
    }

    private static boolean isHelp(String argument) {
        return argument.equals("--help") || argument.equals("-h");
    }

    private static CommandLine parse(Command command, List<String> arguments) {
        Options options = command.options();
        DefaultParser parser = DefaultParser.builder()
                .setAllowPartialMatching(false)
                .setStripLeadingAndTrailingQuotes(false)
                .get();
        try {
            // With no options to look for, an argument such as -1 is an operand.
            return parser.parse(
                    options,
                    arguments.toArray(new String[0]),
                    options.getOptions().isEmpty());
        } catch (UnrecognizedOptionException unknown) {
            List<String> known = new ArrayList<>();
            for (Option option : options.getOptions()) {
                known.add(Command.spelling(option));
            }
            String hint = options.hasOption("p") && unknown.getOption().matches("-[A-Z]\\w+")
                    ? "; to give a parameter, write -p " + unknown.getOption().substring(1) + "=VALUE"
                    : Suggestions.hint(unknown.getOption(), known);
            throw command.misuse("unknown option " + unknown.getOption() + hint);
        } catch (MissingArgumentException missing) {
            throw command.misuse(Command.spelling(missing.getOption()) + " needs "
                    + missing.getOption().getArgName());
        } catch (ParseException other) {
            throw command.misuse(String.valueOf(other.getMessage()));
        }
    }
}
