package headwater.cli.versions;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.GraphOptions;
import headwater.cli.command.Graphs;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.graph.check.Checker;
import headwater.graph.check.FileUse;
import headwater.graph.component.Catalog;
import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.sandbox.Sandbox;
import headwater.project.diff.Change;
import headwater.project.diff.GraphDiff;
import headwater.project.versions.Baseline;
import headwater.project.versions.Versions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Says what has changed in a graph. */
public final class DiffCommand implements Command {
    private static final Option FROM = Command.option(
            "from", "REVISION", "with one graph: the version or tag to compare with, in place of the latest");

    @Override
    public String name() {
        return "diff";
    }

    @Override
    public String operands() {
        return "OLD.mp NEW.mp | GRAPH";
    }

    @Override
    public String summary() {
        return "Lists what differs between two graphs, or in one since it was checked in.";
    }

    @Override
    public Options options() {
        return GraphOptions.options().addOption(FROM);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        List<Path> files = line.getArgList().stream()
                .map(console::resolve)
                .map(Path::normalize)
                .toList();
        if (files.size() != 1 && (files.size() != 2 || line.hasOption(FROM))) {
            throw misuse("expected two graphs, or one and perhaps --from");
        }
        Graphs graphs = new Graphs(console, false);
        Path file = files.get(files.size() - 1);
        Graph graph = graphs.open(file);
        List<Change> changes = files.size() == 2
                ? GraphDiff.between(graphs.open(files.get(0)), graph, graphs.catalog(file))
                : sinceVersion(file, graph, graphs.catalog(file), line, console);
        for (Change change : changes) {
            console.out().println(change.heading());
            change.lines().forEach(detail -> console.out().println(("    " + detail).stripTrailing()));
        }
        return Status.OK;
    }

    private List<Change> sinceVersion(Path file, Graph graph, Catalog catalog, CommandLine line, Console console) {
        Sandbox sandbox = console.sandboxAround(file);
        List<FileUse> uses =
                new Checker(catalog, sandbox).fileUses(graph, GraphOptions.arguments(this, line, console), () -> {});
        try (Versions versions = Versions.of(sandbox)) {
            String revision = Objects.requireNonNullElse(Command.value(line, FROM), Versions.LATEST);
            return Baseline.of(versions.archive(), revision, file, uses, sandbox)
                    .changesIn(graph, uses, sandbox, catalog);
        } catch (IOException failure) {
            throw new Refusal("gde diff: " + TextFiles.reason(failure));
        } catch (InvalidFileException damaged) {
            throw new Refusal(String.valueOf(damaged.getMessage()));
        }
    }
}
