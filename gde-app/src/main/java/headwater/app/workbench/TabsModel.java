package headwater.app.workbench;

import headwater.app.check.Setting;
import headwater.app.check.Spot;
import headwater.app.database.TableSource;
import headwater.app.document.DmlFileDocument;
import headwater.app.document.Document;
import headwater.app.document.EmbeddedDocument;
import headwater.app.document.GraphDocument;
import headwater.app.document.Navigator;
import headwater.app.document.Services;
import headwater.app.document.Signal;
import headwater.app.document.StoredFile;
import headwater.app.document.TextDocument;
import headwater.graph.file.GraphFile;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.model.Value;
import headwater.project.importing.Originals;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The open documents: opening, saving and closing them, and taking the user to places in them. */
public final class TabsModel implements Navigator {
    private final Services services;
    private final ObservableList<Document> documents = FXCollections.observableArrayList();
    private final ObjectProperty<@Nullable Document> active = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable GraphDocument> graph = new SimpleObjectProperty<>();
    private final ObservableValue<@Nullable GraphDocument> job = graph.map(GraphDocument::root);
    private final Signal<String> rejectRequests = new Signal<>();
    private final Signal<TableSource.Described> tableRequests = new Signal<>();
    private final Signal<Path> foreignGraphs = new Signal<>();
    private final Signal<TabsModel> fileChanges = new Signal<>();

    TabsModel(Services services) {
        this.services = services;
        active.subscribe(document ->
                Optional.ofNullable(document).flatMap(Document::graphDocument).ifPresent(graph::set));
    }

    public ObservableList<Document> documents() {
        return documents;
    }

    public ObjectProperty<@Nullable Document> active() {
        return active;
    }

    /** The graph that was last in front, which Run, the inspector and the panels are about. */
    public ReadOnlyObjectProperty<@Nullable GraphDocument> graph() {
        return graph;
    }

    /** The whole graph that {@link #graph} is, or is embedded in. */
    ObservableValue<@Nullable GraphDocument> job() {
        return job;
    }

    @Override
    public void enter(GraphDocument graph) {
        if (!documents.contains(graph)) {
            documents.add(graph);
        }
        active.set(graph);
    }

    @Override
    public void showRejects(String component) {
        rejectRequests.send(component);
    }

    Signal<String> rejectRequests() {
        return rejectRequests;
    }

    /** Connects, and has the Data panel show the rows. */
    void view(TableSource table) {
        table.describe(services, tableRequests::send);
    }

    Signal<TableSource.Described> tableRequests() {
        return tableRequests;
    }

    Signal<TabsModel> fileChanges() {
        return fileChanges;
    }

    /** Opens a file in a tab, or tells why not. A damaged graph opens as text, at the damage. */
    public void open(Path path) {
        CompletableFuture<Optional<Document>> opening = services.background()
                .<Optional<Supplier<Document>>>withFiles(() -> Originals.isForeignGraph(path)
                        ? Optional.empty()
                        : Optional.of(read(path.toAbsolutePath().normalize())))
                .thenApply(rest -> rest.map(Supplier::get));
        services.dialogs().tellIfFails("Could not open " + path.getFileName(), opening.thenAccept(opened -> {
            if (opened.isEmpty()) {
                foreignGraphs.send(path);
            }
        }));
    }

    /** Sends a graph of another tool's that the user tried to open. */
    Signal<Path> foreignGraphs() {
        return foreignGraphs;
    }

    CompletableFuture<Document> load(Path given) {
        return services.background()
                .withFiles(() -> read(given.toAbsolutePath().normalize()))
                .thenApply(Supplier::get);
    }

    @Override
    public void goTo(GraphDocument owner, Spot spot) {
        Setting setting = spot.setting();
        String box = spot.component() == null ? null : owner.findings().get().owner(spot.component());
        Optional<GraphDocument> inner =
                box == null || box.equals(spot.component()) ? Optional.empty() : owner.inside(box);
        if (inner.isPresent()) {
            enter(inner.get());
            goTo(inner.get(), spot.inside(box + "/"));
        } else if (spot.file() != null) {
            owner.reveal(Spot.of(spot.component()));
            goToFile(spot);
        } else if (setting != null && spot.line() > 0 && hasSeveralLines(owner, setting)) {
            owner.reveal(Spot.of(spot.component()));
            embedded(owner, setting).caretRequests().send(spot);
        } else {
            enter(owner);
            owner.reveal(spot);
        }
    }

    @Override
    public void goToFile(Spot spot) {
        Path file = Objects.requireNonNull(spot.file());
        services.dialogs()
                .tellIfFails("Could not open " + file.getFileName(), load(file).thenAccept(document -> {
                    if (document instanceof TextDocument text) {
                        text.caretRequests().send(spot);
                    }
                }));
    }

    @Override
    public void openEditor(GraphDocument owner, Setting setting) {
        if (owner.valueOf(setting) instanceof Value.File file) {
            services.dialogs()
                    .tellIfFails(
                            "Could not open " + file.path(),
                            owner.checking().fileOf(file).thenCompose(this::load));
        } else {
            embedded(owner, setting);
        }
    }

    @Override
    public void filesChanged() {
        graphsOf(documents).forEach(open -> open.checking().samples().refresh());
        documents.forEach(Document::recheck);
        fileChanges.send(this);
    }

    /** Takes up what other programs have done to the open files. */
    void reloadChangedFiles() {
        var unused = reload();
        filesChanged();
    }

    /** Makes the files and the window agree, so that what is run is what is shown. Gives whether they do. */
    CompletableFuture<Boolean> reloadAndSave() {
        return reload().thenCompose(reloaded -> save(List.copyOf(documents)));
    }

    /** A file that has become unreadable is left as it is. */
    private CompletableFuture<?> reload() {
        return CompletableFuture.allOf(filesOf(documents).stream()
                .map(file -> file.reloadIfUnedited().exceptionally(unreadable -> null))
                .toArray(CompletableFuture[]::new));
    }

    /** Keeps drafts of unsaved work. */
    CompletableFuture<?> autosave() {
        return CompletableFuture.allOf(
                filesOf(documents).stream().map(StoredFile::autosave).toArray(CompletableFuture[]::new));
    }

    /** Saves the documents that have unsaved edits, and gives whether all were saved. */
    CompletableFuture<Boolean> save(List<Document> chosen) {
        CompletableFuture<Boolean> all = CompletableFuture.completedFuture(true);
        for (StoredFile<?> file : unsavedOf(chosen)) {
            all = all.thenCompose(saved -> saved ? save(file) : CompletableFuture.completedFuture(false));
        }
        return all;
    }

    /** Closes documents, asking first about unsaved edits and running jobs, and gives whether they were closed. */
    CompletableFuture<Boolean> close(List<Document> chosen) {
        List<Document> owners =
                chosen.stream().filter(document -> !document.isPart()).toList();
        List<GraphDocument> running = graphsOf(owners).stream()
                .filter(document -> document.run().running().get())
                .toList();
        if (!running.isEmpty()
                && services.dialogs()
                        .choose(
                                "Stop the running job?",
                                names(filesOf(running)) + " is still running. Its output files stay as they were.",
                                "Stop and Close")
                        .isEmpty()) {
            return CompletableFuture.completedFuture(false);
        }
        return settleUnsaved(owners).thenCompose(settled -> {
            if (!settled) {
                return CompletableFuture.completedFuture(false);
            }
            List<StoredFile<?>> files = filesOf(owners);
            for (GraphDocument closed : graphsOf(owners)) {
                var unused = closed.job().preview().stop();
            }
            remove(document -> chosen.contains(document) || files.contains(document.file()));
            return CompletableFuture.allOf(Stream.concat(
                                    running.stream()
                                            .map(document -> document.run().stop()),
                                    files.stream().map(StoredFile::discardDraft))
                            .toArray(CompletableFuture[]::new))
                    .handle((done, leftDraft) -> true);
        });
    }

    private CompletableFuture<Boolean> settleUnsaved(List<Document> owners) {
        List<StoredFile<?>> unsaved = unsavedOf(owners);
        if (unsaved.isEmpty()) {
            return CompletableFuture.completedFuture(true);
        }
        Optional<String> choice = services.dialogs()
                .choose(
                        "Save your changes?",
                        "There are unsaved changes to " + names(unsaved) + ".",
                        "Save",
                        "Discard");
        return choice.equals(Optional.of("Save"))
                ? save(owners)
                : CompletableFuture.completedFuture(choice.isPresent());
    }

    private CompletableFuture<Boolean> save(StoredFile<?> file) {
        CompletableFuture<Boolean> saving = file.save(false).thenCompose(written -> {
            boolean replace = !written
                    && services.dialogs()
                            .choose(
                                    file.name() + " was changed by another program",
                                    "Saving replaces those changes with what is in this window.",
                                    "Replace")
                            .isPresent();
            return replace ? file.save(true) : CompletableFuture.completedFuture(written);
        });
        services.dialogs().tellIfFails("Could not save " + file.name(), saving);
        return saving.exceptionally(failure -> false).thenApply(written -> {
            filesChanged();
            // Should the draft not go now, the next autosave says so.
            var unused = file.autosave();
            return written;
        });
    }

    /** Runs on the files thread, and gives the rest of the work for the window's. */
    private Supplier<Document> read(Path path) throws IOException, InvalidFileException {
        Spot start = Spot.inFile(path, 1, 1);
        if (path.toString().endsWith(GraphFile.EXTENSION)) {
            try {
                StoredFile<Graph> file = GraphDocument.read(path, services.background());
                return () -> find(path).orElseGet(() -> add(newGraph(file)));
            } catch (InvalidFileException damaged) {
                start = Spot.inFile(path, damaged.line(), damaged.column());
            }
        }
        Spot caret = start;
        StoredFile<String> file = DmlFileDocument.read(path, services.background());
        return () -> find(path).orElseGet(() -> {
            DmlFileDocument text = add(new DmlFileDocument(file, services, graph));
            text.caretRequests().send(caret);
            return text;
        });
    }

    private GraphDocument newGraph(StoredFile<Graph> file) {
        GraphDocument document = new GraphDocument(file, services);
        file.history().current().subscribe((before, now) -> remove(other -> !other.exists()));
        return document;
    }

    private Optional<Document> find(Path path) {
        Optional<Document> open = documents.stream()
                .filter(document -> !document.isPart() && document.file().path().equals(path))
                .findFirst();
        open.ifPresent(active::set);
        return open;
    }

    private TextDocument embedded(GraphDocument owner, Setting setting) {
        for (Document document : documents) {
            if (document instanceof EmbeddedDocument text
                    && text.graphDocument().equals(Optional.of(owner))
                    && text.setting().equals(setting)) {
                active.set(text);
                return text;
            }
        }
        return add(new EmbeddedDocument(owner, setting));
    }

    private <D extends Document> D add(D document) {
        documents.add(document);
        active.set(document);
        return document;
    }

    private void remove(Predicate<Document> doomed) {
        if (documents.removeIf(doomed)) {
            if (!documents.contains(graph.get())) {
                graph.set(graphsOf(documents).stream()
                        .filter(documents::contains)
                        .min(Comparator.comparing(other -> !other.equals(job.getValue())))
                        .orElse(null));
            }
            if (!documents.contains(active.get())) {
                active.set(graph.get() != null || documents.isEmpty() ? graph.get() : documents.get(0));
            }
        }
    }

    private static boolean hasSeveralLines(GraphDocument owner, Setting setting) {
        return owner.valueOf(setting) instanceof Value.Lines;
    }

    private static List<StoredFile<?>> unsavedOf(List<Document> chosen) {
        graphsOf(chosen).forEach(document -> document.finishRequests().send(document));
        return filesOf(chosen).stream()
                .filter(file -> file.history().modified().get())
                .toList();
    }

    private static List<GraphDocument> graphsOf(List<Document> chosen) {
        return chosen.stream()
                .flatMap(document -> document.graphDocument().stream())
                .distinct()
                .toList();
    }

    private static List<StoredFile<?>> filesOf(List<? extends Document> chosen) {
        return chosen.stream().<StoredFile<?>>map(Document::file).distinct().toList();
    }

    private static String names(List<StoredFile<?>> files) {
        return files.stream().map(StoredFile::name).collect(Collectors.joining(", "));
    }
}
