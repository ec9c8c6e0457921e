package headwater.app.document;

import headwater.app.background.Background;
import headwater.app.check.Checks;
import headwater.app.check.Finding;
import headwater.app.check.Spot;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** An open text file: a record format, a transform, or a graph too damaged to draw. */
public final class DmlFileDocument implements TextDocument {
    /** The editor knows only line feeds, so a file's carriage returns are taken off and put back. */
    private static final StoredFile.Codec<String> CODEC = new StoredFile.Codec<>() {
        @Override
        public String read(String text) {
            return text.replace("\r\n", "\n");
        }

        @Override
        public String write(String oldText, String text) {
            return oldText.contains("\r\n") ? text.replace("\n", "\r\n") : text;
        }
    };

    private final StoredFile<String> file;
    private final ObservableValue<@Nullable GraphDocument> graph;
    private final Checks checks;
    private final ObjectProperty<List<Finding>> alone = new SimpleObjectProperty<>(List.of());
    private final ObservableValue<List<Finding>> problems;
    private final Newest<List<Finding>> checking;
    private final Signal<Spot> caretRequests = new Signal<>();

    /** Reads a file, so it belongs on the files thread. */
    public static StoredFile<String> read(Path path, Background background) throws IOException, InvalidFileException {
        return new StoredFile<>(path, CODEC, background);
    }

    /** The graph, if it uses this file, supplies parameters and the problems that only a caller can show. */
    public DmlFileDocument(StoredFile<String> file, Services services, ObservableValue<@Nullable GraphDocument> graph) {
        this.file = file;
        this.graph = graph;
        checks = new Checks(services.catalogs(), file.sandbox());
        checking = new Newest<>(services, "Could not check " + file.name(), alone::set);
        ObservableValue<List<Finding>> inGraph =
                graph.flatMap(GraphDocument::problems).orElse(List.of());
        ObservableBooleanValue modified = file.history().modified();
        // The graph's check reads the saved text, so its places mean nothing in an edited one.
        problems = Bindings.createObjectBinding(
                () -> alone.get().isEmpty() && !modified.get()
                        ? inGraph.getValue().stream()
                                .filter(finding ->
                                        file.path().equals(finding.spot().file()))
                                .toList()
                        : alone.get(),
                alone,
                inGraph,
                modified);
        file.history().current().subscribe(text -> recheck());
    }

    @Override
    public String title() {
        return file.name();
    }

    @Override
    public StoredFile<String> file() {
        return file;
    }

    @Override
    public Optional<GraphDocument> graphDocument() {
        return Optional.empty();
    }

    @Override
    public ObservableValue<List<Finding>> problems() {
        return problems;
    }

    @Override
    public void recheck() {
        String text = file.history().get();
        Graph user =
                Optional.ofNullable(graph.getValue()).map(GraphDocument::graph).orElse(Graph.EMPTY);
        checking.request(() -> checks.text(file.path(), text, user));
    }

    @Override
    public ObservableValue<String> text() {
        return file.history().current();
    }

    @Override
    public void type(String newText) {
        file.history().edit(this, old -> newText);
    }

    @Override
    public Signal<Spot> caretRequests() {
        return caretRequests;
    }
}
