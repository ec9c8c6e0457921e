package headwater.cli.remote;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.Status;
import headwater.graph.model.Graph;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;

/** A command that also takes {@code --host}. */
public final class OnHost implements Command {
    static final Option HOST =
            Command.option("host", "NAME", "does this on another computer, which is reached with ssh NAME");

    private final Command command;
    private final @Nullable Graph deployed;

    public OnHost(Command command) {
        this(command, null);
    }

    /** @param deployed the graph that the command runs in place of the file that it is given */
    public OnHost(Command command, @Nullable Graph deployed) {
        this.command = command;
        this.deployed = deployed;
    }

    @Override
    public String name() {
        return command.name();
    }

    @Override
    public String operands() {
        return command.operands();
    }

    @Override
    public String summary() {
        return command.summary();
    }

    @Override
    public Options options() {
        return command.options().addOption(HOST);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        String name = Command.value(line, HOST);
        if (name == null) {
            return command.run(line, console);
        }
        if (!Host.isName(name)) {
            // The text is not repeated, since it may hold a password.
            throw misuse("--host: expected " + Host.WANTED);
        }
        return new Visit(new Host(name), new Errand(this, line, deployed, console), console).run();
    }
}
