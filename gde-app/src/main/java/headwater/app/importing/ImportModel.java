package headwater.app.importing;

import headwater.app.dialog.Dialogs;
import headwater.app.document.Services;
import headwater.graph.sandbox.Sandbox;
import headwater.project.importing.Importer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Asks where a file is to be imported to, imports it, and opens the graph and the report. */
public final class ImportModel {

    private final Services services;
    private final Consumer<Path> opener;

    public ImportModel(Services services, Consumer<Path> opener) {
        this.services = services;
        this.opener = opener;
    }

    /** Lets the user pick the file. */
    public void choose(@Nullable Sandbox current) {
        services.dialogs()
                .chooseFile(
                        "Import an Ab Initio .mp, .ksh, .pset or .dbc file",
                        current == null ? Path.of("") : current.root(),
                        false)
                .ifPresent(file -> offer(file, current));
    }

    /** The sandbox that is being worked in, if there is one, is suggested. */
    public void offer(Path file, @Nullable Sandbox current) {
        Path original = file.toAbsolutePath().normalize();
        CompletableFuture<Path> suggestion = services.background().withFiles(() -> suggestion(original, current));
        services.dialogs()
                .tellIfFails(
                        "Could not import " + original.getFileName(),
                        suggestion.thenCompose(folder -> ask(original, folder)
                                .map(sandbox -> run(original, sandbox))
                                .orElseGet(() -> CompletableFuture.completedFuture(null))));
    }

    private Optional<Sandbox> ask(Path original, Path suggestion) {
        return services.dialogs()
                .askOne(
                        "Import " + original.getFileName() + " from Ab Initio?",
                        "Import",
                        new Dialogs.Question(
                                "Into the sandbox",
                                "it is made if need be. No file is replaced, and the original is not changed",
                                suggestion.toString(),
                                false),
                        folder -> folder.isEmpty() ? Optional.of("Name the sandbox's folder.") : Optional.empty())
                .map(folder -> folder.startsWith("~/")
                        ? Path.of(System.getProperty("user.home"), folder.substring(2))
                        : suggestion.resolveSibling(folder))
                .map(folder -> new Sandbox(folder, System.getenv()));
    }

    private CompletableFuture<Void> run(Path original, Sandbox sandbox) {
        Importer importer = new Importer(services.catalogs().of(null), sandbox);
        return services.background()
                .scan(() -> importer.run(List.of(original), file -> String.valueOf(file.getFileName())))
                .thenAccept(outcome -> {
                    outcome.graphs().forEach(opener);
                    opener.accept(outcome.reportFile());
                });
    }

    /** The original's own sandbox is never suggested, since the two tools' graphs would get mixed. */
    private static Path suggestion(Path original, @Nullable Sandbox current) {
        Path own = Sandbox.around(original).root();
        if (current != null && !current.root().equals(own)) {
            return current.root();
        }
        return Files.isDirectory(own.resolve(Sandbox.GRAPH_FOLDER))
                ? own.resolveSibling(own.getFileName() + "-imported")
                : own.resolve("imported");
    }
}
