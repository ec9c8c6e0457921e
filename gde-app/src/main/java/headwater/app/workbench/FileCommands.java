package headwater.app.workbench;

import headwater.app.database.TableSource;
import headwater.app.dialog.Dialogs;
import headwater.app.document.Document;
import headwater.app.document.NewFiles;
import headwater.app.document.Services;
import headwater.app.document.Skeletons;
import headwater.app.sandbox.SandboxTreeView;
import headwater.graph.database.ConnectionFile;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Makes, renames and deletes the files of the sandbox tree. */
record FileCommands(Services services, TabsModel tabs) implements SandboxTreeView.Commands {
    @Override
    public void open(Path file) {
        tabs.open(file);
    }

    @Override
    public void view(TableSource table) {
        tabs.view(table);
    }

    @Override
    public void newFile(Path folder) {
        String kind = String.valueOf(folder.getFileName());
        String ending = List.of(Sandbox.GRAPH_FOLDER, "dml", "xfr").contains(kind)
                ? "." + kind
                : kind.equals("db") ? ConnectionFile.ENDING : "";
        askName("New file in " + kind, "Create", "")
                .map(name -> folder.resolve(name.contains(".") ? name : name + ending))
                .ifPresent(file -> finish(
                        "Could not make " + file.getFileName(),
                        NewFiles.create(services.background(), file, Skeletons.of(file))
                                .thenCompose(tabs::load)));
    }

    @Override
    public void newFolder(Path folder) {
        askName("New folder in " + folder.getFileName(), "Create", "")
                .ifPresent(name -> finish(
                        "Could not make " + name,
                        services.background().withFiles(() -> Files.createDirectory(folder.resolve(name)))));
    }

    /** Its tabs are closed first, which settles their unsaved edits, and opened again under the new name. */
    @Override
    public void rename(Path path) {
        String old = String.valueOf(path.getFileName());
        askName("Rename " + old, "Rename", old)
                .filter(name -> !name.equals(old))
                .ifPresent(name -> {
                    Path target = path.resolveSibling(name);
                    List<Document> open = openIn(path);
                    finish(
                            "Could not rename " + old,
                            tabs.close(open)
                                    .thenCompose(closed -> !closed
                                            ? CompletableFuture.completedFuture(path)
                                            : services.background()
                                                    .withFiles(() -> Files.move(path, target))
                                                    .whenComplete((moved, failure) -> open.forEach(
                                                            document -> tabs.open((failure == null ? target : path)
                                                                    .resolve(path.relativize(document.file()
                                                                            .path())))))));
                });
    }

    /** A folder must be empty, so that one click never loses more than it names. */
    @Override
    public void delete(Path path) {
        String name = String.valueOf(path.getFileName());
        if (services.dialogs()
                .choose(
                        "Delete " + name + "?",
                        "It is removed from the disk, and Undo does not bring it back.",
                        "Delete")
                .isPresent()) {
            List<Document> open = openIn(path).stream()
                    .filter(document -> document.file().path().equals(path))
                    .toList();
            finish(
                    "Could not delete " + name,
                    tabs.close(open)
                            .thenCompose(closed -> services.background().withFiles(() -> {
                                try {
                                    return closed && Files.deleteIfExists(path);
                                } catch (DirectoryNotEmptyException full) {
                                    throw new IOException("the folder is not empty; delete what it holds first", full);
                                }
                            })));
        }
    }

    private List<Document> openIn(Path path) {
        return tabs.documents().stream()
                .filter(document -> !document.isPart() && document.file().path().startsWith(path))
                .toList();
    }

    private Optional<String> askName(String title, String verb, String suggestion) {
        return services.dialogs()
                .askOne(title, verb, new Dialogs.Question("Name", "", suggestion, false), NewFiles::objectionToName);
    }

    private void finish(String failureTitle, CompletableFuture<?> work) {
        services.dialogs().tellIfFails(failureTitle, work.thenRun(tabs::filesChanged));
    }
}
