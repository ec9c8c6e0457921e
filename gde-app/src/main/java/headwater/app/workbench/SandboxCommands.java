package headwater.app.workbench;

import headwater.app.dialog.Dialogs;
import headwater.app.document.Services;
import headwater.app.palette.PaletteModel;
import headwater.app.workbench.WorkbenchModel.Example;
import headwater.graph.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The ways to go to another sandbox or file. */
final class SandboxCommands {
    private final WorkbenchModel model;
    private final Services services;

    SandboxCommands(WorkbenchModel model) {
        this.model = model;
        services = model.services();
    }

    void openSandbox() {
        services.dialogs().chooseFolder("Open a sandbox", startFolder()).ifPresent(this::switchTo);
    }

    void openRecent() {
        model.palette()
                .open(
                        "Open a recent sandbox",
                        model.remembered().sandboxes().stream()
                                .map(folder -> new PaletteModel.Entry(
                                        String.valueOf(folder.getFileName()),
                                        folder.toString(),
                                        null,
                                        () -> switchTo(folder)))
                                .toList());
    }

    void openExample() {
        model.palette()
                .open(
                        "Open an example",
                        model.examples().stream()
                                .map(example -> new PaletteModel.Entry(
                                        example.name(), example.summary(), null, () -> switchTo(example)))
                                .toList());
    }

    void switchTo(Example example) {
        afterClosingAll(
                "Could not open " + example.name(),
                () -> services.background().withFiles(example.folder()).thenAccept(model::open));
    }

    void switchTo(Path folder) {
        afterClosingAll("Could not open " + folder, () -> {
            model.open(folder);
            return CompletableFuture.completedFuture(folder);
        });
    }

    void openFile() {
        services.dialogs()
                .chooseFile("Open a graph or DML file", startFolder(), false)
                .ifPresent(model::open);
    }

    void newSandbox() {
        Path home = Path.of(System.getProperty("user.home"));
        Dialogs.Question folder =
                new Dialogs.Question("Folder", "", home.resolve("my_sandbox").toString(), false);
        services.dialogs()
                .askOne(
                        "New sandbox",
                        "Create",
                        folder,
                        text -> text.isEmpty() ? Optional.of("Name the folder that will hold it.") : Optional.empty())
                .map(text -> new Sandbox(home.resolve(text.replaceFirst("^~/", "")), System.getenv()))
                .ifPresent(sandbox -> afterClosingAll(
                        "Could not make " + sandbox.root(),
                        () -> services.background()
                                .withFiles(() -> {
                                    sandbox.create(Map.of());
                                    return sandbox;
                                })
                                .thenAccept(made -> {
                                    model.tree().show(made);
                                    model.newGraph();
                                })));
    }

    private void afterClosingAll(String failureTitle, Supplier<CompletableFuture<?>> work) {
        services.dialogs()
                .tellIfFails(
                        failureTitle,
                        model.closeAll()
                                .thenCompose(closed -> closed
                                        ? work.get().thenApply(done -> true)
                                        : CompletableFuture.completedFuture(false)));
    }

    private Path startFolder() {
        Sandbox sandbox = model.tree().sandbox().get();
        return sandbox == null ? Path.of("") : sandbox.root();
    }
}
