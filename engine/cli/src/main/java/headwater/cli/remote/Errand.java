package headwater.cli.remote;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.Graphs;
import headwater.cli.run.RunOptions;
import headwater.graph.file.GraphFile;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** A command line, and what must change in it for a host, where the sandbox is in another place. */
final class Errand {
    /** The options that name a file of this computer for the command to read. */
    private static final List<String> ATTACHED = List.of("pset", "debug", "draft", "request");

    /** Those that are this end's business. */
    private static final List<String> LOCAL = List.of("host", "events", "control");

    final RunOptions options;
    final Sandbox sandbox;

    private final Command command;
    private final CommandLine line;
    private final @Nullable Graph deployed;
    private final Console console;
    /** The graph or folder that the first operand names, if it names one. */
    private final @Nullable Path subject;

    Errand(Command command, CommandLine line, @Nullable Graph deployed, Console console) {
        this.command = command;
        this.line = line;
        this.deployed = deployed;
        this.console = console;
        options = new RunOptions(command, line);
        List<String> operands = line.getArgList();
        boolean namesJob = command.name().equals("stop")
                && operands.stream().noneMatch(name -> name.endsWith(GraphFile.EXTENSION));
        subject = operands.isEmpty() || namesJob
                ? null
                : console.resolve(operands.get(0)).normalize();
        sandbox = console.sandboxAround(subject == null ? console.folder() : subject);
        refuseWhatCannotTravel();
    }

    /** Whether the command runs a graph, and can be cancelled. */
    boolean runsGraph() {
        return command.options().hasLongOption("control");
    }

    /** 0 for the host's default. */
    long heapBytes() {
        return line.hasOption("memory") ? options.jobOptions().memoryBytes() : 0;
    }

    Map<String, Parcel> files() throws IOException, InvalidFileException {
        return Definitions.of(sandbox, fileOf("pset"));
    }

    Request request() throws IOException {
        Path base = Objects.requireNonNull(sandbox.root().getParent());
        Path folder = console.folder().startsWith(sandbox.root()) ? console.folder() : sandbox.root();
        List<Request.Attachment> attachments = new ArrayList<>();
        for (String option : ATTACHED) {
            Path file = fileOf(option);
            if (file != null) {
                attachments.add(new Request.Attachment(
                        option, String.valueOf(file.getFileName()), new Graphs(console, false).read(file)));
            }
        }
        return new Request(
                Parcel.nameOf(base, sandbox.root()),
                Parcel.nameOf(base, folder),
                words(folder),
                attachments,
                secrets(),
                deployed == null ? "" : GraphFile.canonicalText(deployed),
                console.isTerminal());
    }

    private void refuseWhatCannotTravel() {
        if (line.hasOption("spark")) {
            throw command.misuse("give --host or --spark, not both");
        }
        if (line.hasOption("debug") && !options.isControlled()) {
            throw command.misuse("with --host, --debug needs --control -");
        }
        // The host has one output, which a preview's records and its events cannot share.
        if (command.name().equals("preview") && options.events() != null && !"-".equals(options.events())) {
            throw command.misuse("with --host, --events takes only -");
        }
    }

    private List<String> words(Path folder) {
        List<String> words = new ArrayList<>(List.of(command.name()));
        for (Option option : line.getOptions()) {
            if (!option.hasLongOpt()) {
                words.addAll(List.of(Command.spelling(option), option.getValue()));
            } else if (!LOCAL.contains(option.getLongOpt()) && !ATTACHED.contains(option.getLongOpt())) {
                words.add(Command.spelling(option) + (option.hasArg() ? "=" + option.getValue() : ""));
            }
        }
        if (runsGraph()) {
            words.add("--control=-");
        }
        if (options.events() != null) {
            words.add("--events=-");
        }
        List<String> operands = new ArrayList<>(line.getArgList());
        if (subject != null) {
            operands.set(0, Parcel.nameOf(folder, subject));
        }
        words.add("--");
        words.addAll(operands);
        return words;
    }

    /** Of this environment only the values of the graph's secret parameters go along, since they have no other safe way. */
    private Map<String, String> secrets() {
        Map<String, String> secrets = new HashMap<>();
        if (runsGraph() && subject != null) {
            Graph graph = deployed != null
                    ? deployed
                    : new Graphs(console, false).open(Objects.requireNonNullElse(fileOf("draft"), subject));
            graph.parameters().forEach((name, parameter) -> {
                String value = console.environment().get(name);
                if (parameter.secret() && value != null) {
                    secrets.put(name, value);
                }
            });
        }
        return secrets;
    }

    private @Nullable Path fileOf(String option) {
        String[] names = line.getOptionValues(option);
        return names == null ? null : console.resolve(names[names.length - 1]);
    }
}
