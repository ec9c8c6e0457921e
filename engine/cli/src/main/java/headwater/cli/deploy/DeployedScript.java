package headwater.cli.deploy;

import headwater.cli.command.Command;
import headwater.cli.command.Page;
import headwater.cli.command.Refusal;
import headwater.cli.remote.OnHost;
import headwater.cli.run.RunCommand;
import headwater.dml.type.Literals;
import headwater.graph.file.TextFiles;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import headwater.graph.sandbox.Sandbox;
import headwater.project.deploy.NotDeployable;
import headwater.project.deploy.Script;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** What a deployed script asks for with {@code gde deployed SCRIPT ARGUMENT...}, turned into a run of its graph. */
public final class DeployedScript {
    public static final String COMMAND = "deployed";

    private final Path file;
    private final Script script;
    private final Path sandbox;
    private final Command run;

    /** Throws {@link Refusal} if the file cannot be run. */
    public DeployedScript(Path file) {
        this.file = file;
        try {
            script = Script.read(file);
            sandbox = script.sandboxOf(file);
            // It is what marks a sandbox, for this run and for gde jobs, and a copy may have left it out.
            if (!Files.isDirectory(sandbox.resolve(Sandbox.GRAPH_FOLDER))) {
                Files.createDirectory(sandbox.resolve(Sandbox.GRAPH_FOLDER));
            }
        } catch (NotDeployable refused) {
            throw new Refusal(String.valueOf(refused.getMessage()));
        } catch (IOException problem) {
            String place = problem instanceof FileSystemException system ? system.getFile() : file.toString();
            throw new Refusal(place + ": " + TextFiles.reason(problem));
        }
        run = new OnHost(new RunCommand(script.graph()), script.graph());
    }

    public Command command() {
        return run;
    }

    /** The arguments of {@code gde run}; null if help is wanted. */
    public @Nullable List<String> translate(List<String> arguments) {
        List<String> translated =
                new ArrayList<>(List.of(sandbox.resolve(script.source()).toString()));
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            if (word.equals("--help")
                    || (word.equals("-h") && !script.graph().parameters().containsKey("h"))) {
                return null;
            }
            if (word.startsWith("--") || word.equals("-p")) {
                translated.add(word);
                Option option = run.options().getOption(word);
                // The value of a misspelt option goes with it, so that the parser is the one to complain.
                if ((option == null ? !word.contains("=") : option.hasArg()) && rest.hasNext()) {
                    translated.add(rest.next());
                }
            } else if (word.length() < 2 || !word.startsWith("-") || word.contains("=") || !rest.hasNext()) {
                // The word is not repeated, since it may be a secret.
                throw new Refusal(name() + ": give each parameter as -NAME VALUE, in two words; see --help");
            } else {
                translated.addAll(List.of("-p", word.substring(1) + "=" + rest.next()));
            }
        }
        return translated;
    }

    public void printHelp(PrintStream out) {
        Map<String, String> parameters = new LinkedHashMap<>();
        script.graph()
                .parameters()
                .forEach((name, parameter) -> parameters.put("-" + name + " VALUE", describe(parameter)));
        new Page(out)
                .paragraphs("usage: " + name() + " [-NAME VALUE]... [OPTION]...")
                .paragraphs("Runs " + script.source() + " as it was when it was deployed.")
                .table("Parameters", parameters)
                .options(run)
                .paragraphs("Exit status: 0 for success, 1 if the run failed, 2 if nothing ran.");
    }

    private String name() {
        return String.valueOf(file.getFileName());
    }

    private static String describe(GraphParameter parameter) {
        StringJoiner notes = new StringJoiner("; ", "(", ")");
        if (!parameter.choices().isEmpty()) {
            notes.add(String.join(", ", parameter.choices()));
        } else if (parameter.type() != GraphParameter.Type.STRING) {
            notes.add(parameter.type().word());
        }
        Value usual = parameter.defaultValue();
        if (usual == null || parameter.secret()) {
            notes.add((usual == null ? "required" : "has a default") + (parameter.secret() ? "; secret" : ""));
        } else {
            notes.add("default " + (usual instanceof Value.File ? "from " : "") + Literals.quote(usual.text()));
        }
        return (parameter.description().replace('\n', ' ') + " " + notes).strip();
    }
}
