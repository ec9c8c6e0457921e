package headwater.app.parameters;

import headwater.app.dialog.Dialogs;
import headwater.app.document.GraphDocument;
import headwater.app.document.NewFiles;
import headwater.app.document.Services;
import headwater.app.document.Skeletons;
import headwater.app.sandbox.SandboxTreeModel;
import headwater.graph.sandbox.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** Which parameter set the current graph is checked and run with. */
public final class ParameterSetsModel {
    private final Services services;
    private final ObservableValue<@Nullable GraphDocument> graph;
    private final Consumer<Path> open;
    private final ObservableValue<@Nullable Path> active;
    private final ObservableList<Path> known = FXCollections.observableArrayList();

    public ParameterSetsModel(Services services, ObservableValue<@Nullable GraphDocument> graph, Consumer<Path> open) {
        this.services = services;
        this.graph = graph;
        this.open = open;
        active = graph.flatMap(document -> document.setup().parameterSet());
        graph.subscribe(document -> refresh());
    }

    static Path folderOf(Sandbox sandbox) {
        return sandbox.resolve("pset");
    }

    public static String nameOf(Path set) {
        return String.valueOf(set.getFileName()).replaceFirst("\\.json$", "");
    }

    public ObservableValue<@Nullable Path> active() {
        return active;
    }

    /** The sets in the sandbox's folder for them. */
    public ObservableList<Path> known() {
        return known;
    }

    public void refresh() {
        GraphDocument document = graph.getValue();
        if (document != null) {
            Path folder = folderOf(document.file().sandbox());
            services.dialogs()
                    .tellIfFails(
                            "Could not list " + folder,
                            services.background()
                                    .withFiles(() -> SandboxTreeModel.list(folder).stream()
                                            .filter(entry -> !entry.isFolder()
                                                    && entry.name().endsWith(".json"))
                                            .map(SandboxTreeModel.Entry::path)
                                            .toList())
                                    .thenAccept(found -> {
                                        if (!found.equals(known)) {
                                            known.setAll(found);
                                        }
                                    }));
        }
    }

    /** Null for none. */
    public void choose(@Nullable Path set) {
        Optional.ofNullable(graph.getValue())
                .ifPresent(document -> document.setup().parameterSet().set(set));
    }

    public void edit() {
        Optional.ofNullable(active.getValue()).ifPresent(open);
    }

    /** Makes a set, chooses it and opens it. */
    public void create() {
        GraphDocument document = graph.getValue();
        if (document != null) {
            services.dialogs()
                    .askOne(
                            "New parameter set",
                            "Create",
                            new Dialogs.Question("Name", "", "", false),
                            NewFiles::objectionToName)
                    .map(name -> folderOf(document.file().sandbox()).resolve(nameOf(Path.of(name)) + ".json"))
                    .ifPresent(file -> services.dialogs()
                            .tellIfFails(
                                    "Could not make " + file.getFileName(),
                                    NewFiles.create(services.background(), file, Skeletons.PARAMETERS)
                                            .thenRun(() -> {
                                                choose(file);
                                                refresh();
                                                open.accept(file);
                                            })));
        }
    }

    /** Opens the sandbox's own parameters, whose file is made if there is none. */
    public void editSandbox(Sandbox sandbox) {
        Path file = sandbox.resolve(Sandbox.SETTINGS_FILE);
        services.dialogs()
                .tellIfFails(
                        "Could not open " + file,
                        services.background()
                                .withFiles(() -> Files.exists(file))
                                .thenCompose(exists -> exists
                                        ? CompletableFuture.completedFuture(file)
                                        : NewFiles.create(services.background(), file, Skeletons.PARAMETERS))
                                .thenAccept(open));
    }
}
