package headwater.app.workbench;

import static headwater.app.workbench.WorkbenchActions.window;
import static java.util.Objects.requireNonNull;

import headwater.app.action.ActionRegistry;
import headwater.app.check.Spot;
import headwater.app.dialog.Dialogs;
import headwater.app.document.GraphDocument;
import headwater.app.document.Highlighter;
import headwater.app.document.Services;
import headwater.app.lineage.LineageModel;
import headwater.app.palette.PaletteModel;
import headwater.app.sandbox.SandboxTreeModel;
import headwater.app.sandbox.SandboxTreeView;
import headwater.app.theme.Figures;
import headwater.app.versions.RepositoryModel;
import headwater.app.versions.VersionsModel;
import headwater.graph.component.Catalog;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import headwater.project.search.Hit;
import headwater.project.search.Inventory;
import headwater.project.search.Search;
import headwater.project.search.Usage;
import headwater.project.versions.Versions;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;

/** Joins versions, lineage and the searches of a whole sandbox to the rest of the workbench. */
final class SandboxTools implements RepositoryModel.Desk {
    private static final int REMARK_SHOWN = 28;

    final RepositoryModel repository;
    final VersionsModel versions;
    final LineageModel lineage;

    private final WorkbenchModel model;
    private final TabsModel tabs;
    private final Services services;

    SandboxTools(WorkbenchModel model) {
        this.model = model;
        tabs = model.tabs();
        services = model.services();
        repository = new RepositoryModel(
                services, model.tree().sandbox(), this, model.tree().marks()::set);
        versions = new VersionsModel(services, model.tree().sandbox(), tabs.active(), repository);
        lineage = new LineageModel(services, tabs.graph(), this::inventory, this::visit);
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
                window("Search Sandbox…", "Shortcut+Shift+F", hasSandbox, this::search),
                window("What Uses This File?", "", hasFile, () -> findUses(fileInFront())));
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
                        () -> showVersions(sandbox().root())),
                window(
                        "Compare with Another Graph…",
                        "",
                        WorkbenchActions.when(tabs.active().map(GraphDocument.class::isInstance)),
                        this::compare),
                window(
                        "Remove This File from the Repository…",
                        "",
                        hasFile.and(idle),
                        () -> repository.remove(fileInFront())));
    }

    SandboxTreeView extend(SandboxTreeView tree) {
        Predicate<SandboxTreeModel.Entry> isOnDisk = entry -> entry.isFile() || entry.isFolder();
        tree.offer("What Uses This File?", SandboxTreeModel.Entry::isEditable, this::findUses);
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
        model.switchTo(sandbox);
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

    private void search() {
        Dialogs.Question words = new Dialogs.Question(
                "Words", "from a name or a description, or owner:NAME or category:NAME", "", false);
        services.dialogs()
                .askOne(
                        "Search graphs, components and fields",
                        "Search",
                        words,
                        text -> text.isEmpty() ? Optional.of("Give a word to look for.") : Optional.empty())
                .ifPresent(text -> offer(
                        "Matches for " + text,
                        "Nothing matches " + text,
                        inventory -> new Search(inventory).find(text)));
    }

    private void findUses(Path file) {
        Catalog catalog = services.catalogs().of(sandbox());
        Arguments arguments = Optional.ofNullable(tabs.graph().get())
                .map(graph -> graph.setup().arguments())
                .orElse(Arguments.NONE);
        offer(
                "What uses " + file.getFileName(),
                "Nothing uses " + file.getFileName(),
                inventory -> Usage.of(file, inventory, catalog, arguments));
    }

    private void offer(String title, String ifNone, Function<Inventory, List<Hit>> search) {
        Inventory inventory = inventory(sandbox());
        services.dialogs()
                .tellIfFails(
                        "Could not search the sandbox",
                        services.background()
                                .scan(() -> search.apply(inventory))
                                .thenAccept(hits -> {
                                    if (hits.isEmpty()) {
                                        services.dialogs()
                                                .tell(
                                                        ifNone,
                                                        String.join(
                                                                "\n",
                                                                Stream.concat(
                                                                                Stream.of(
                                                                                        "The sandbox's graphs and DML files were searched."),
                                                                                inventory.cautions().stream()
                                                                                        .limit(10))
                                                                        .toList()));
                                        return;
                                    }
                                    Stream<PaletteModel.Entry> cautions = inventory.cautions().stream()
                                            .map(caution -> new PaletteModel.Entry(
                                                    caution,
                                                    "",
                                                    null,
                                                    () -> services.dialogs()
                                                            .tell("The list may be incomplete", caution)));
                                    model.palette()
                                            .open(
                                                    title + " (" + Figures.count(hits.size()) + ")",
                                                    Stream.concat(
                                                                    hits.stream()
                                                                            .map(hit -> entry(hit, inventory)),
                                                                    cautions)
                                                            .toList());
                                }));
    }

    private PaletteModel.Entry entry(Hit hit, Inventory inventory) {
        String file = inventory.nameOf(hit.file());
        String said =
                hit.remark().length() > REMARK_SHOWN ? hit.remark().substring(0, REMARK_SHOWN) + "…" : hit.remark();
        return new PaletteModel.Entry(
                (hit.subject().isEmpty() ? file : hit.subject()) + (said.isEmpty() ? "" : "  ·  " + said),
                hit.subject().isEmpty() ? "" : file,
                hit.remark(),
                null,
                () -> {
                    if (hit.line() > 0) {
                        tabs.goToFile(Spot.inFile(hit.file(), hit.line(), 1));
                    } else {
                        services.dialogs().tellIfFails("Could not open " + file, visit(hit.file(), hit.component()));
                    }
                });
    }

    private CompletableFuture<?> visit(Path file, String component) {
        return tabs.load(file).thenAccept(document -> {
            if (document instanceof GraphDocument graph) {
                Highlighter.boxOf(component, graph.graph(), "").ifPresent(box -> graph.reveal(Spot.of(box)));
            }
        });
    }

    /** Open graphs count as they are in their tabs. */
    private Inventory inventory(Sandbox sandbox) {
        Map<Path, Graph> drafts = new HashMap<>();
        tabs.documents()
                .forEach(document -> document.graphDocument()
                        .ifPresent(graph ->
                                drafts.put(graph.file().path(), graph.root().graph())));
        return new Inventory(sandbox, drafts);
    }

    private Sandbox sandbox() {
        return requireNonNull(model.tree().sandbox().get());
    }

    private Path fileInFront() {
        return requireNonNull(tabs.active().get()).file().path();
    }
}
