package headwater.app.workbench;

import static java.util.Objects.requireNonNull;

import headwater.app.check.Spot;
import headwater.app.dialog.Dialogs;
import headwater.app.document.GraphDocument;
import headwater.app.document.Highlighter;
import headwater.app.document.Services;
import headwater.app.palette.PaletteModel;
import headwater.app.theme.Figures;
import headwater.graph.component.Catalog;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import headwater.project.search.Hit;
import headwater.project.search.Inventory;
import headwater.project.search.Search;
import headwater.project.search.Usage;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;

/** Searches a whole sandbox, and offers what is found in the palette. */
final class SandboxSearches {
    private static final int REMARK_SHOWN = 28;

    private final WorkbenchModel model;
    private final TabsModel tabs;
    private final Services services;

    SandboxSearches(WorkbenchModel model) {
        this.model = model;
        tabs = model.tabs();
        services = model.services();
    }

    void search() {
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

    void findUses(Path file) {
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

    CompletableFuture<?> visit(Path file, String component) {
        return tabs.load(file).thenAccept(document -> {
            if (document instanceof GraphDocument graph) {
                Highlighter.boxOf(component, graph.graph(), "").ifPresent(box -> graph.reveal(Spot.of(box)));
            }
        });
    }

    /** Open graphs count as they are in their tabs. */
    Inventory inventory(Sandbox sandbox) {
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
}
