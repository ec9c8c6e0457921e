package headwater.cli.tools;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.graph.file.TextFiles;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Makes a sandbox. */
public final class NewCommand implements Command {
    private static final Option LEGACY = Command.flag(
            "legacy", "sets the defaults that older DML relies on: Latin-1 text, cut strings and two-digit years");

    @Override
    public String name() {
        return "new";
    }

    @Override
    public String operands() {
        return "DIR";
    }

    @Override
    public String summary() {
        return "Makes a sandbox, keeping anything that is in the folder already.";
    }

    @Override
    public Options options() {
        return new Options().addOption(LEGACY);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        String name = onlyOperand(line);
        Sandbox sandbox = new Sandbox(console.resolve(name), console.environment());
        if (Files.exists(sandbox.resolve(Sandbox.SETTINGS_FILE))) {
            throw new Refusal("gde new: " + name + " is a sandbox already");
        }
        Map<String, String> parameters = line.hasOption(LEGACY) ? Sandbox.legacyParameters() : Map.of();
        try {
            sandbox.create(parameters);
        } catch (IOException failure) {
            console.err().println("gde new: cannot make " + name + ": " + TextFiles.reason(failure));
            return Status.FAILED;
        }
        console.err().println("Made the sandbox " + name + "; gde open shows it in the workbench.");
        parameters.forEach((parameter, value) ->
                console.err().println(Sandbox.SETTINGS_FILE + " sets " + parameter + " to " + value));
        return Status.OK;
    }
}
