package headwater.app.workbench;

import static headwater.app.action.Action.when;
import static headwater.app.action.Action.window;
import static java.util.Objects.requireNonNull;

import headwater.app.action.ActionRegistry;
import headwater.app.document.GraphDocument;
import headwater.app.document.Services;
import headwater.app.lineage.LineageModel;
import headwater.app.sandbox.SandboxTreeModel;
import headwater.app.sandbox.SandboxTreeView;
import headwater.app.versions.RepositoryModel;
import headwater.app.versions.VersionsModel;
import headwater.project.versions.Versions;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;

/** Joins versions, lineage and the searches of a whole sandbox to the rest of the workbench. */
final class SandboxTools implements RepositoryModel.Desk {
    final RepositoryModel repository;
    final VersionsModel versions;
    final LineageModel lineage;

    private final WorkbenchModel model;
    private final TabsModel tabs;
    private final Services services;
    private final SandboxSearches searches;

    SandboxTools(WorkbenchModel model) {
        this.model = model;
        tabs = model.tabs();
        services = model.services();
        searches = new SandboxSearches(model);
        repository = new RepositoryModel(
                services, model.tree().sandbox(), this, model.tree().marks()::set);
        versions = new VersionsModel(services, model.tree().sandbox(), tabs.active(), repository);
        lineage = new LineageModel(services, tabs.graph(), searches::inventory, searches::visit);
        tabs.fileChanges().subscribe(changed -> {
            repository.refresh();
            versions.refresh();
        });
    }

    void addTo(ActionRegistry registry) {
        BooleanExpression hasSandbox = model.tree().sandbox().isNotNull();
        BooleanExpression idle = Bindings.not(repository.busy());
        BooleanExpression ready = hasSandbox.and(idle);
        BooleanExpression hasFile = tabs.active().isNotNull();
        registry.addGroup(
                "Sandbox",
                window("Search Sandbox…", "Shortcut+Shift+F", hasSandbox, searches::search),
                window("What Uses This File?", "", hasFile, () -> searches.findUses(fileInFront())));
        registry.addGroup(
                "Sandbox",
                window("Check In…", "Shortcut+Shift+K", ready, repository::checkInAll),
                window("Check Out…", "", idle, repository::checkOut),
                window("Tag…", "", ready, () -> repository.tag(Versions.LATEST)),
                window("Push", "", ready, repository::push),
                window("Pull", "", ready, repository::pull));
        registry.addGroup(
                "Sandbox",
                window("Versions of This File", "", hasFile, () -> showVersions(fileInFront())),
                window(
                        "Versions of the Sandbox",
                        "",
                        hasSandbox,
                        () -> showVersions(
                                requireNonNull(model.tree().sandbox().get()).root())),
                window(
                        "Compare with Another Graph…",
                        "",
                        when(tabs.active().map(GraphDocument.class::isInstance)),
                        this::compare),
                window(
                        "Remove This File from the Repository…",
                        "",
                        hasFile.and(idle),
                        () -> repository.remove(fileInFront())));
    }

    SandboxTreeView extend(SandboxTreeView tree) {
        Predicate<SandboxTreeModel.Entry> isOnDisk = entry -> entry.isFile() || entry.isFolder();
        tree.offer("What Uses This File?", SandboxTreeModel.Entry::isEditable, searches::findUses);
        tree.offer("Versions", isOnDisk, this::showVersions);
        tree.offer("Check In…", isOnDisk, repository::checkIn);
        tree.offer("Remove from the Repository…", entry -> !model.tree().isFixed(entry), repository::remove);
        return tree;
    }

    @Override
    public CompletableFuture<Boolean> saveAll() {
        return tabs.reloadAndSave();
    }

    @Override
    public void reloadChangedFiles() {
        tabs.reloadChangedFiles();
    }

    @Override
    public void open(Path file) {
        tabs.open(file);
    }

    @Override
    public void closeTabsIn(Path path) {
        services.dialogs()
                .tellIfFails(
                        "Could not close the tab",
                        tabs.close(tabs.documents().stream()
                                .filter(document -> document.file().path().startsWith(path))
                                .toList()));
    }

    @Override
    public void switchTo(Path sandbox) {
        model.sandboxes().switchTo(sandbox);
    }

    private void showVersions(Path path) {
        versions.show(path);
        model.visit(WorkbenchModel.Panel.VERSIONS);
    }

    private void compare() {
        services.dialogs()
                .chooseFile("Choose the older graph", fileInFront(), false)
                .ifPresent(other -> {
                    versions.compareWith(other);
                    model.visit(WorkbenchModel.Panel.VERSIONS);
                });
    }

    private Path fileInFront() {
        return requireNonNull(tabs.active().get()).file().path();
    }
}
