package headwater.project.deploy;

import static java.util.Objects.requireNonNull;

import headwater.graph.file.GraphFile;
import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * What a deployed script holds. The graph follows the script's commands as comments, so no text in it is ever read by a
 * shell.
 *
 * @param source the graph's file, from the sandbox, with forward slashes
 */
public record Script(String source, Graph graph) {
    static final String ENGINE_FOLDER = "engine";

    private static final String RUN_FOLDER = "run";
    private static final String SOURCE_MARK = "= ";
    private static final String GRAPH_MARK = "| ";

    static Script of(Path file, Graph graph, Sandbox sandbox) throws NotDeployable {
        String source = sandbox.relative(file);
        if (source.chars().anyMatch(Character::isISOControl)) {
            throw new NotDeployable("the graph's name holds a control character");
        }
        return new Script(source, graph);
    }

    /** Reads a script of either kind. */
    public static Script read(Path file) throws IOException, NotDeployable {
        String source = null;
        StringBuilder graph = new StringBuilder();
        for (String line : TextFiles.read(file).split("\n", -1)) {
            int mark = line.startsWith(Dialect.BAT.comment) ? 2 : line.startsWith(Dialect.SH.comment) ? 1 : -1;
            if (line.startsWith(SOURCE_MARK, mark)) {
                source = line.substring(mark + SOURCE_MARK.length(), line.length() - (line.endsWith("\r") ? 1 : 0));
            }
            // Every line is kept, so that a place in the graph is a place in the script.
            graph.append(line.startsWith(GRAPH_MARK, mark) ? line.substring(mark + GRAPH_MARK.length()) : "")
                    .append('\n');
        }
        if (source == null) {
            throw new NotDeployable(file + " is not a script that gde deploy wrote");
        }
        try {
            return new Script(source, GraphFile.parse(file, graph.toString()).graph());
        } catch (InvalidFileException invalid) {
            throw new NotDeployable(String.valueOf(invalid.getMessage()));
        }
    }

    /** The folder of the sandbox, going by where the script is. It may be reached through links, and renamed. */
    public Path sandboxOf(Path file) throws IOException, NotDeployable {
        Path script = Files.isSymbolicLink(file) ? file.toRealPath() : file.toAbsolutePath();
        Path place = Path.of(path(Dialect.SH)).getParent();
        Path folder = requireNonNull(script.getParent());
        // Where run/ is itself a link, only the path as it was given leads back to the sandbox.
        for (Path candidate : List.of(folder.toRealPath(), folder.normalize())) {
            if (place != null && candidate.endsWith(place)) {
                Path root = candidate;
                for (int up = 0; up < place.getNameCount(); up++) {
                    root = requireNonNull(root.getParent());
                }
                return root.toRealPath();
            }
        }
        throw new NotDeployable(
                file + " must be in its sandbox's " + place + " folder; from elsewhere, link to it there");
    }

    String name() {
        return Sandbox.graphName(source);
    }

    /** From the sandbox. */
    String path(Dialect dialect) {
        return RUN_FOLDER + "/" + name() + dialect.extension;
    }

    String text(Dialect dialect, boolean isBundled) {
        String engine = "../".repeat(Path.of(name()).getNameCount()) + ENGINE_FOLDER + "/";
        StringBuilder text = new StringBuilder(dialect.program(isBundled ? engine : null));
        text.append('\n')
                .append(dialect.comment)
                .append(SOURCE_MARK)
                .append(source)
                .append('\n');
        GraphFile.canonicalText(graph).lines().forEach(line -> text.append(dialect.comment + GRAPH_MARK + line + "\n"));
        return text.toString().replace("\n", dialect.lineEnd);
    }
}
