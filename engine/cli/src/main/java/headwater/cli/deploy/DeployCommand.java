package headwater.cli.deploy;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.GraphOptions;
import headwater.cli.command.Graphs;
import headwater.cli.command.Installation;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.graph.file.TextFiles;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.project.deploy.Deployment;
import headwater.project.deploy.NotDeployable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Writes the scripts that run a graph as it is now. */
public final class DeployCommand implements Command {
    private static final Option BUNDLE = Command.option(
            "bundle", "FILE", "also writes a .tar.gz or .zip of the scripts, the sandbox's definitions and the engine");

    @Override
    public String name() {
        return "deploy";
    }

    @Override
    public String operands() {
        return "GRAPH";
    }

    @Override
    public String summary() {
        return "Writes run/NAME.sh and run/NAME.bat, which run the graph as it is now.";
    }

    @Override
    public Options options() {
        return GraphOptions.options().addOption(BUNDLE);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        Path file = console.resolve(onlyOperand(line));
        Arguments arguments = GraphOptions.arguments(this, line, console);
        Graphs graphs = new Graphs(console, true);
        Graph graph = graphs.open(file);
        String bundle = Command.value(line, BUNDLE);
        try {
            Deployment deployment =
                    Deployment.of(file, graph, console.sandboxAround(file), graphs.catalog(file), arguments);
            graphs.describe(file, deployment.warnings()).forEach(console.err()::println);
            if (bundle != null) {
                writeBundle(deployment, console.resolve(bundle), console);
            }
            for (Path script : deployment.writeScripts()) {
                console.err().println("Wrote " + console.show(script));
            }
        } catch (NotDeployable refused) {
            List<String> lines = graphs.describe(file, refused.problems());
            throw new Refusal(
                    lines.isEmpty() ? console.show(file) + ": " + refused.getMessage() : String.join("\n", lines));
        } catch (IOException problem) {
            String place = problem instanceof FileSystemException system ? system.getFile() + ": " : "";
            console.err().println("gde deploy: " + place + TextFiles.reason(problem));
            return Status.FAILED;
        }
        if (!arguments.values().isEmpty() || GraphOptions.namesJob(line)) {
            console.err().println("The scripts do not keep -p, --pset or --job; give those when you run one.");
        }
        return Status.OK;
    }

    private static void writeBundle(Deployment deployment, Path archive, Console console)
            throws IOException, NotDeployable {
        List<Path> lacking = deployment.writeBundle(archive, Installation.folder("gde deploy: --bundle"));
        console.err().println("Wrote " + console.show(archive));
        for (Path file : lacking) {
            console.err().println("  It does not hold " + console.show(file) + ", which the graph uses.");
        }
    }
}
