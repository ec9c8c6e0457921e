package headwater.cli.lineage;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.SandboxOption;
import headwater.cli.command.Status;
import headwater.project.search.Inventory;
import headwater.project.search.Search;
import java.util.Map;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Options;

/** Searches the names and metadata of a sandbox. */
public final class SearchCommand implements Command {
    @Override
    public String name() {
        return "search";
    }

    @Override
    public String operands() {
        return "WORD...";
    }

    @Override
    public String summary() {
        return "Finds graphs, components and fields by name, description, owner:NAME or category:NAME.";
    }

    @Override
    public Options options() {
        return new Options().addOption(SandboxOption.OPTION);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        if (line.getArgList().isEmpty()) {
            throw misuse("give a word to look for");
        }
        Inventory inventory = new Inventory(SandboxOption.sandbox(line, console.folder(), console), Map.of());
        Hits.print(
                new Search(inventory).find(String.join(" ", line.getArgList())),
                "Nothing matches.",
                inventory,
                console);
        return Status.OK;
    }
}
