package headwater.cli.lineage;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.GraphOptions;
import headwater.cli.command.Graphs;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.graph.check.Checker;
import headwater.graph.check.Problem;
import headwater.graph.component.Catalog;
import headwater.graph.parameters.Arguments;
import headwater.project.lineage.Lineage;
import headwater.project.lineage.Trace;
import headwater.project.search.Inventory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Follows a field upstream or downstream. */
public final class LineageCommand implements Command {
    private static final Option DOWNSTREAM =
            Command.flag("downstream", "lists the dataset fields that it reaches instead");

    @Override
    public String name() {
        return "lineage";
    }

    @Override
    public String operands() {
        return "GRAPH COMPONENT FIELD";
    }

    @Override
    public String summary() {
        return "Lists the dataset fields that a field comes from, in this graph and others.";
    }

    @Override
    public Options options() {
        return GraphOptions.options().addOption(DOWNSTREAM).addOption(Graphs.LOAD_JARS);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        List<String> given = line.getArgList();
        if (given.size() != 3) {
            throw misuse("expected a graph, a component and a field");
        }
        Path file = console.resolve(given.get(0)).normalize();
        Arguments arguments = GraphOptions.arguments(this, line, console);
        Graphs graphs = new Graphs(console, line.hasOption(Graphs.LOAD_JARS));
        Catalog catalog = graphs.catalog(file);
        Inventory inventory = new Inventory(console.sandboxAround(file), Map.of());
        Checker checker = inventory.checker(catalog);
        List<Problem> errors = checker.check(graphs.open(file), arguments).problems().stream()
                .filter(Problem::blocksRun)
                .toList();
        graphs.describe(file, errors).forEach(console.err()::println);
        boolean downstream = line.hasOption(DOWNSTREAM);
        Trace trace;
        try {
            trace = new Lineage(inventory, catalog, arguments, file, checker.circuit(), downstream)
                    .from(given.get(1), given.get(2));
        } catch (Lineage.NoSuchField missing) {
            throw new Refusal(console.show(file) + ": " + missing.getMessage());
        }
        for (Trace.End end : trace.ends()) {
            console.out()
                    .println(end.name()
                            + (end.graph().equals(file) ? "" : "\t" + console.show(end.graph()))
                            + (end.unknown() == null ? "" : "\tunknown: " + end.unknown()));
        }
        trace.remarks().forEach(console.err()::println);
        if (trace.ends().isEmpty()) {
            console.err().println(given.get(2) + (downstream ? " reaches" : " comes from") + " no dataset");
        }
        return errors.isEmpty() ? Status.OK : Status.REFUSED;
    }
}
