package headwater.cli.command;

import headwater.graph.sandbox.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;

/** How a command that works on a whole sandbox finds it. */
public final class SandboxOption {
    public static final Option OPTION = Command.option(
            "sandbox", "DIR", "names the sandbox, in place of the one around the path or the current folder");

    private SandboxOption() {}

    /** The one that the option names, or else the one around a path. Throws {@link Refusal} if there is none. */
    public static Sandbox sandbox(CommandLine line, Path path, Console console) {
        String named = Command.value(line, OPTION);
        Path start = named == null ? path : console.resolve(named);
        Sandbox sandbox = console.sandboxAround(start);
        if (!Files.isDirectory(sandbox.resolve(Sandbox.GRAPH_FOLDER))
                && !Files.exists(sandbox.resolve(Sandbox.SETTINGS_FILE))) {
            throw new Refusal(
                    "gde: " + console.show(start) + " is not in a sandbox; go to one, or name it with --sandbox");
        }
        return sandbox;
    }
}
