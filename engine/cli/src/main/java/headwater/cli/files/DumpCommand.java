package headwater.cli.files;

import static java.util.Objects.requireNonNull;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.Graphs;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.components.csv.CsvRecords;
import headwater.components.csv.Dialect;
import headwater.components.datasets.Dataset;
import headwater.components.json.JsonRecords;
import headwater.components.reading.FileReader;
import headwater.dml.codec.RecordLayout;
import headwater.dml.host.RunHost;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Routine;
import headwater.dml.text.Diagnostic;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.type.Type;
import headwater.graph.check.CheckResult;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.ParameterException;
import headwater.graph.parameters.Scope;
import headwater.project.infer.ReaderLine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Prints the records of a data file, with the parameters and settings of its format's sandbox. */
public final class DumpCommand implements Command {
    private static final String MULTIFILE = "mfile:";
    private static final Option AS = Command.option("as", "table|json|csv", "how to print them; by default as a table");
    private static final Option START = Command.option("start", "N", "begins at the file's Nth record, from 1");
    private static final Option END = Command.option("end", "N", "stops after the file's Nth record");
    private static final Option SELECT =
            Command.option("select", "EXPR", "prints only the records for which a DML expression is true");
    private static final Option CSV = Command.flag(
            "csv", "reads as Read CSV does, with the settings that gde infer put in the format's first line");

    @Override
    public String name() {
        return "dump";
    }

    @Override
    public String operands() {
        return "FORMAT.dml DATA";
    }

    @Override
    public String summary() {
        return "Prints the records of a data file.";
    }

    @Override
    public Options options() {
        return new Options()
                .addOption(AS)
                .addOption(START)
                .addOption(END)
                .addOption(SELECT)
                .addOption(CSV);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        List<String> operands = line.getArgList();
        if (operands.size() != 2) {
            throw misuse("expected a format's file and a data file");
        }
        if (operands.get(1).endsWith(".dml") && !operands.get(0).endsWith(".dml")) {
            throw misuse("the format comes first, and then the data");
        }
        long start = count(line, START, Long.MAX_VALUE, 1);
        long end = count(line, END, Long.MAX_VALUE, Long.MAX_VALUE);
        if (end < start) {
            throw misuse("--end comes before --start");
        }
        Path file = console.resolve(operands.get(0));
        Scope scope = console.scopeAround(file);
        Source text = Scope.sourceOf(file, new Graphs(console, false).read(file));
        Type format = checked("", () -> scope.dml().format(scope.expand(text)));
        String test = Command.value(line, SELECT);
        Routine select = test == null
                ? null
                : checked("--select: ", () -> scope.dml().condition(scope.expand(Source.of(test)), format))
                        .newInstance(RunHost.NONE)
                        .routine(EntryPoint.MAIN);
        scope.takeWarnings().forEach(warning -> console.err().println("gde dump: warning: " + warning));
        RecordLayout layout = RecordLayout.of(format);
        Optional<Map<String, String>> settings =
                checked("the format's first line: ", () -> ReaderLine.settingsIn(text.text()));
        FileReader reader = line.hasOption(CSV) ? csvReader(file, settings.orElse(Map.of()), console) : null;
        if (reader == null && settings.isPresent()) {
            console.err().println("gde dump: this format was made for Read CSV; to read as that does, add --csv");
        }
        return new Dump(
                        console,
                        files(operands.get(1), console),
                        layout,
                        reader,
                        listing(line, layout),
                        select,
                        start,
                        end)
                .run();
    }

    private static FileReader csvReader(Path format, Map<String, String> settings, Console console) {
        String label = "Read CSV";
        Map<String, Value> parameters = new HashMap<>(Map.of("url", Value.of("any")));
        settings.forEach((name, value) -> parameters.put(name, Value.of(value)));
        Value read = Value.file(console.sandboxAround(format).portable(format));
        Graph graph = Graph.EMPTY
                .add(label, new GraphComponent("read-csv", parameters, Map.of("read", read), null, null, null))
                .add("End", GraphComponent.of("trash"))
                .connect(Flow.of(label, "read", "End", "in"));
        Graphs graphs = new Graphs(console, false);
        CheckResult result = graphs.checker(format).check(graph, Arguments.NONE);
        return result.resolved()
                .flatMap(resolved -> Dataset.of(
                        requireNonNull(result.components().get(label)).settings()))
                .orElseThrow(() -> new Refusal(String.join("\n", graphs.describe(format, result.problems()))))
                .reader();
    }

    private static List<Path> files(String url, Console console) {
        if (!url.startsWith(MULTIFILE)) {
            return List.of(console.resolve(url));
        }
        try {
            return Multifile.at(console.resolve(url.substring(MULTIFILE.length())))
                    .parts();
        } catch (IOException | InvalidFileException problem) {
            throw new Refusal(url + ": " + problem.getMessage());
        }
    }

    private Listing listing(CommandLine line, RecordLayout layout) {
        String style = Objects.requireNonNullElse(Command.value(line, AS), "table");
        return switch (style) {
            case "table" -> new TableListing(layout);
            case "json" -> new Listing.Encoded(new JsonRecords(layout, true));
            case "csv" -> new Listing.Encoded(new CsvRecords(layout, Dialect.STANDARD, true, true));
            default -> throw misuse("--as must be table, json or csv, not '" + style + "'");
        };
    }

    private static <T> T checked(String subject, Supplier<T> check) {
        try {
            return check.get();
        } catch (InvalidDmlException invalid) {
            throw new Refusal(subject + invalid.diagnostics().get(0));
        } catch (ParameterException failure) {
            throw new Refusal(subject + new Diagnostic(failure.place(), failure.reason()));
        }
    }
}
