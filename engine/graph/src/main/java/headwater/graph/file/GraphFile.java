package headwater.graph.file;

import headwater.graph.json.InvalidFileException;
import headwater.graph.json.JsonDocument;
import headwater.graph.json.JsonPrinter;
import headwater.graph.model.Graph;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A .mp file as it was read or last saved. Saving through it keeps the text of everything that did not change, so a
 * hand-written file keeps its layout.
 */
public final class GraphFile {
    public static final String EXTENSION = ".mp";

    private final Path path;
    private final JsonDocument document;
    private final Graph graph;

    private GraphFile(Path path, JsonDocument document) throws InvalidFileException {
        this.path = path;
        this.document = document;
        graph = new GraphReader(document).graph();
    }

    public static GraphFile open(Path path) throws IOException, InvalidFileException {
        return parse(path, TextFiles.read(path));
    }

    /** Reads text that need not be on disk, such as the clipboard's. */
    public static GraphFile parse(Path path, String text) throws InvalidFileException {
        return new GraphFile(path, new JsonDocument(path, text));
    }

    /** Writes a graph in canonical form, replacing any file at the path. */
    public static GraphFile create(Path path, Graph graph) throws IOException {
        return write(path, canonicalText(graph));
    }

    public static String canonicalText(Graph graph) {
        return JsonPrinter.print(GraphWriter.toJson(graph));
    }

    public Path path() {
        return path;
    }

    public Graph graph() {
        return graph;
    }

    public String text() {
        return document.text();
    }

    /** What {@link #save} would write. */
    public String textOf(Graph edited) {
        return JsonPrinter.reprint(document, GraphWriter.toJson(graph), GraphWriter.toJson(edited));
    }

    /** Replaces the file atomically, and returns it as it now is. */
    public GraphFile save(Graph edited) throws IOException {
        return write(path, textOf(edited));
    }

    private static GraphFile write(Path path, String text) throws IOException {
        try {
            GraphFile saved = parse(path, text);
            TextFiles.replace(path, text);
            return saved;
        } catch (InvalidFileException unreadable) {
            throw new IOException("the graph could not be opened again: " + unreadable.reason(), unreadable);
        }
    }
}
