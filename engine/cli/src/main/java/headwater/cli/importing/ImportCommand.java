package headwater.cli.importing;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.components.Library;
import headwater.graph.file.TextFiles;
import headwater.graph.sandbox.Sandbox;
import headwater.project.importing.Importer;
import headwater.project.importing.foreign.Unreadable;
import java.io.IOException;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Imports graphs, deployed scripts, parameter sets and connections. */
public final class ImportCommand implements Command {

    private static final Option INTO =
            Command.option("into", "SANDBOX", "the sandbox to put them in, which is made if need be; required");

    @Override
    public String name() {
        return "import";
    }

    @Override
    public String operands() {
        return "FILE...";
    }

    @Override
    public String summary() {
        return "Converts Ab Initio .mp, .ksh, .pset and .dbc files, and lists what it could not carry over.";
    }

    @Override
    public Options options() {
        return new Options().addOption(INTO);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        String into = Command.value(line, INTO);
        if (into == null || line.getArgList().isEmpty()) {
            throw misuse(into == null ? "name the sandbox with --into" : "name the files to import");
        }
        Sandbox sandbox = new Sandbox(console.resolve(into), console.environment());
        try {
            Importer.Outcome outcome = new Importer(Library.catalog(), sandbox)
                    .run(line.getArgList().stream().map(console::resolve).toList(), console::show);
            console.out().print(outcome.report());
            console.err().println("This report is also in " + console.show(outcome.reportFile()));
            return Status.OK;
        } catch (Unreadable unreadable) {
            throw new Refusal(unreadable.getMessage() + "\nNothing was imported.");
        } catch (IOException problem) {
            console.err().println("gde import: cannot write to " + into + ": " + TextFiles.reason(problem));
            return Status.FAILED;
        }
    }
}
