package headwater.cli.command;

import headwater.components.Library;
import headwater.dml.text.Place;
import headwater.dml.text.Suggestions;
import headwater.graph.check.CheckResult;
import headwater.graph.check.Checker;
import headwater.graph.check.Problem;
import headwater.graph.component.Catalog;
import headwater.graph.file.GraphFile;
import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;

/** Opens and checks graph files, and words what is wrong with them. */
public final class Graphs {
    public static final Option LOAD_JARS =
            Command.flag("load-jars", "Loads the custom components in the sandbox's lib/, which runs their code.");

    private final Console console;
    private final boolean loadsJars;

    /** @param loadsJars whether the code in a sandbox's jars may be run */
    public Graphs(Console console, boolean loadsJars) {
        this.loadsJars = loadsJars;
        this.console = console;
    }

    /** Throws {@link Refusal} if the file cannot be read as a graph. */
    public CheckResult check(Path file, Arguments arguments) {
        return checker(file).check(open(file), arguments);
    }

    public Graph open(Path file) {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw absent(file, console);
        }
        try {
            return GraphFile.parse(Path.of(console.show(file)), read(file)).graph();
        } catch (InvalidFileException invalid) {
            if (file.toString().endsWith(".dml") || file.toString().endsWith(".xfr")) {
                throw new Refusal(console.show(file) + ": expected a graph, and this is DML");
            }
            throw new Refusal(String.valueOf(invalid.getMessage()));
        }
    }

    /** For a graph's path that leads to a folder or to nothing. It names the graphs that may be meant. */
    static Refusal absent(Path file, Console console) {
        Path folder = console.sandboxAround(file).resolve(Sandbox.GRAPH_FOLDER);
        List<String> names = Stream.of(
                        Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(name -> name.endsWith(GraphFile.EXTENSION))
                .sorted()
                .toList();
        if (Files.isDirectory(file)) {
            return new Refusal(console.show(file) + ": it is a folder; name a graph"
                    + (names.isEmpty() ? "" : ", such as " + console.show(folder.resolve(names.get(0)))));
        }
        String asked = String.valueOf(file.getFileName());
        return new Refusal(console.show(file) + ": cannot be read: no such file"
                + Suggestions.nearest(asked.endsWith(GraphFile.EXTENSION) ? asked : asked + GraphFile.EXTENSION, names)
                        .map(name -> "; did you mean " + console.show(folder.resolve(name)) + "?")
                        .orElse(""));
    }

    public Checker checker(Path file) {
        return new Checker(catalog(file), console.sandboxAround(file));
    }

    public Catalog catalog(Path file) {
        Sandbox sandbox = console.sandboxAround(file);
        Catalog catalog = Library.catalog();
        List<Path> jars = sandbox.jars();
        if (loadsJars) {
            catalog = catalog.withJars(jars);
        } else if (!jars.isEmpty()) {
            catalog = catalog.advising(
                    "if it is in one of the sandbox's jars, and you trust their code, add --load-jars");
        }
        return catalog;
    }

    public String read(Path file) {
        try {
            return TextFiles.read(file);
        } catch (IOException failure) {
            throw new Refusal(console.show(file) + ": cannot be read: " + TextFiles.reason(failure));
        }
    }

    /** A line for each problem, starting with the file that it is in. */
    public List<String> describe(Path checked, List<Problem> problems) {
        List<String> lines = new ArrayList<>();
        for (Problem problem : problems) {
            Place place = problem.place();
            String file = place == null ? null : place.file();
            String text = problem.toString();
            boolean isInFile = file != null && Path.of(file).isAbsolute();
            lines.add(
                    file != null && isInFile
                            ? console.show(Path.of(file)) + text.substring(file.length())
                            : console.show(checked) + ": " + text);
        }
        return lines;
    }
}
