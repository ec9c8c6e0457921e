package headwater.app.document;

import headwater.app.background.Background;
import headwater.app.check.Checks;
import headwater.app.check.Finding;
import headwater.app.check.Inspection;
import headwater.app.check.Spot;
import headwater.dml.assist.Analysis;
import headwater.graph.check.Trial;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** An open text file: a record format, a transform, or a graph too damaged to draw. */
public final class DmlFileDocument implements TextDocument {
    /** The editor knows only line feeds, so a file's carriage returns are taken off and put back. */
    private static final StoredFile.Codec<String> CODEC = new StoredFile.Codec<>() {
        @Override
        public String read(String text) {
            return asEdited(text);
        }

        @Override
        public String write(String oldText, String text) {
            return oldText.contains("\r\n") ? text.replace("\n", "\r\n") : text;
        }
    };

    private final StoredFile<String> file;
    private final ObservableValue<@Nullable GraphDocument> graph;
    private final Checks checks;
    private final ObjectProperty<Inspection> inspection = new SimpleObjectProperty<>(Inspection.NONE);
    private final ObservableValue<List<Finding>> problems;
    private final Newest<Inspection> checking;
    private final Subscription subscriptions;
    private final Signal<Spot> caretRequests = new Signal<>();
    private Trial.@Nullable Site preferred;

    /** A file's text as the editor holds it. */
    public static String asEdited(String text) {
        return text.replace("\r\n", "\n");
    }

    /** Reads a file, so it belongs on the files thread. */
    public static StoredFile<String> read(Path path, Background background) throws IOException, InvalidFileException {
        return new StoredFile<>(path, CODEC, background);
    }

    /** The graph, if it uses this file, supplies parameters and the problems that only a caller can show. */
    public DmlFileDocument(StoredFile<String> file, Services services, ObservableValue<@Nullable GraphDocument> graph) {
        this.file = file;
        this.graph = graph;
        checks = new Checks(services.catalogs(), file.sandbox());
        checking = new Newest<>(services, "Could not check " + file.name(), inspection::set);
        problems = inspection.map(Inspection::findings);
        subscriptions = Subscription.combine(
                file.history().current().subscribe(text -> recheck()),
                graph.map(GraphDocument::root).flatMap(GraphDocument::findings).subscribe((before, now) -> recheck()));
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
        if (!isDml()) {
            checking.request(() -> new Inspection(Analysis.NONE, checks.text(file.path(), text), null, List.of()));
            return;
        }
        GraphDocument user = graph.getValue();
        Graph parameters = user == null ? Graph.EMPTY : user.graph();
        Checks ofGraph = user == null ? checks : user.root().checking().checks();
        Trial.Site site = preferred;
        checking.request(() -> {
            Inspection inUse = Inspection.ofFile(ofGraph, file.path(), text, site);
            return inUse.equals(Inspection.NONE) ? Inspection.alone(checks, file.path(), text, parameters) : inUse;
        });
    }

    /** Chooses which of the graph's uses of the file it is checked for. */
    public void prefer(Trial.@Nullable Site site) {
        preferred = site;
        recheck();
    }

    @Override
    public boolean isDml() {
        return isFormat() || file.name().endsWith(".xfr");
    }

    @Override
    public boolean isFormat() {
        return file.name().endsWith(".dml");
    }

    @Override
    public ObservableValue<Inspection> inspection() {
        return inspection;
    }

    @Override
    public @Nullable GraphDocument user() {
        return graph.getValue();
    }

    @Override
    public void close() {
        subscriptions.unsubscribe();
    }

    @Override
    public ObservableValue<String> text() {
        return file.history().current();
    }

    @Override
    public void edit(Object topic, String newText) {
        file.history().edit(topic, old -> newText);
    }

    @Override
    public Signal<Spot> caretRequests() {
        return caretRequests;
    }
}
