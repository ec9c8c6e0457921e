package headwater.cli.tools;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.Status;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Options;

/** Prints what a custom component is compiled against. */
public final class ClasspathCommand implements Command {

    @Override
    public String name() {
        return "classpath";
    }

    @Override
    public String operands() {
        return "";
    }

    @Override
    public String summary() {
        return "Prints the engine's class path, for compiling a custom component.";
    }

    @Override
    public Options options() {
        return new Options();
    }

    @Override
    public Status run(CommandLine line, Console console) {
        if (!line.getArgList().isEmpty()) {
            throw misuse("it takes no arguments");
        }
        console.out().println(System.getProperty("java.class.path"));
        return Status.OK;
    }
}
