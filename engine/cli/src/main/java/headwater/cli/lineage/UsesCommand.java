package headwater.cli.lineage;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.GraphOptions;
import headwater.cli.command.Graphs;
import headwater.cli.command.Refusal;
import headwater.cli.command.SandboxOption;
import headwater.cli.command.Status;
import headwater.graph.component.Catalog;
import headwater.graph.sandbox.Sandbox;
import headwater.project.search.Hit;
import headwater.project.search.Inventory;
import headwater.project.search.Usage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Options;

/** Answers "What uses this file?". */
public final class UsesCommand implements Command {
    @Override
    public String name() {
        return "uses";
    }

    @Override
    public String operands() {
        return "FILE";
    }

    @Override
    public String summary() {
        return "Lists the components and files that use a .dml, an .xfr or a subgraph.";
    }

    @Override
    public Options options() {
        return GraphOptions.parameterOptions().addOption(SandboxOption.OPTION).addOption(Graphs.LOAD_JARS);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        Path file = console.resolve(onlyOperand(line));
        Sandbox sandbox = SandboxOption.sandbox(line, file, console);
        Inventory inventory = new Inventory(sandbox, Map.of());
        Catalog catalog = new Graphs(console, line.hasOption(Graphs.LOAD_JARS)).catalog(sandbox.root());
        List<Hit> hits = Usage.of(file, inventory, catalog, GraphOptions.arguments(this, line, console));
        if (hits.isEmpty() && !Files.isRegularFile(file)) {
            throw new Refusal(console.show(file) + ": no such file");
        }
        Hits.print(hits, "Nothing in the sandbox uses " + console.show(file) + ".", inventory, console);
        return Status.OK;
    }
}
