package headwater.app.editing;

import static java.util.Objects.requireNonNull;

import headwater.app.document.DmlFileDocument;
import headwater.app.document.Document;
import headwater.app.document.GraphDocument;
import headwater.app.document.History;
import headwater.app.document.Navigator;
import headwater.app.document.Services;
import headwater.app.document.StoredFile;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.project.rename.Contents;
import headwater.project.rename.Renaming;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A renaming as one step of undo across files. It edits and saves them all or, if one has changed since, none; the
 * graph's check reads its files from disk, so a renaming that was only partly saved would break it.
 */
final class RenameStep implements History.Companion {
    private final Services services;
    private final Renaming renaming;
    private final List<Document> documents;
    private final Navigator navigator;
    private final @Nullable History<?> bystander;
    private boolean isBusy;

    /** One file's part. */
    private record Swap<T>(StoredFile<T> file, T from, T to) {
        boolean isReady() {
            return file.history().get().equals(from);
        }

        void make(RenameStep step, @Nullable Boolean back) {
            if (back == null) {
                file.history().editWith(step, to);
            } else if (!file.history().stepWith(step, back)) {
                file.history().edit(old -> to);
            }
        }
    }

    /** @param bystander of a graph that the renaming leaves as it is, but in which Undo should find it */
    RenameStep(
            Services services,
            Renaming renaming,
            List<Document> documents,
            Navigator navigator,
            @Nullable History<?> bystander) {
        this.services = services;
        this.renaming = renaming;
        this.documents = documents;
        this.navigator = navigator;
        this.bystander = bystander;
    }

    void make() {
        swap("Could not rename " + renaming.from(), renaming.before(), renaming.after(), null);
    }

    @Override
    public void step(boolean back) {
        swap(
                "Could not " + (back ? "undo" : "redo") + " the renaming of " + renaming.from(),
                back ? renaming.after() : renaming.before(),
                back ? renaming.before() : renaming.after(),
                back);
    }

    /** @param back null the first time */
    private void swap(String failureTitle, Contents from, Contents to, @Nullable Boolean back) {
        if (isBusy) {
            return;
        }
        isBusy = true;
        Map<Path, StoredFile<Graph>> graphs = new HashMap<>();
        Map<Path, StoredFile<String>> texts = new HashMap<>();
        for (Document document : documents) {
            document.graphDocument().ifPresent(graph -> graphs.put(graph.file().path(), graph.file()));
            if (document instanceof DmlFileDocument text) {
                texts.put(text.file().path(), text.file());
            }
        }
        CompletableFuture<?> work = services.background()
                .withFiles(() -> swaps(from, to, graphs, texts))
                .thenCompose(swaps -> {
                    Optional<Swap<?>> unready =
                            swaps.stream().filter(swap -> !swap.isReady()).findFirst();
                    if (unready.isPresent()) {
                        services.dialogs()
                                .tell(
                                        failureTitle,
                                        unready.get().file().name()
                                                + " has been changed since. Nothing was done; undo that change first.");
                        return CompletableFuture.completedFuture(null);
                    }
                    swaps.forEach(swap -> swap.make(this, back));
                    if (bystander != null && back == null) {
                        bystander.join(this);
                    } else if (bystander != null && back != null) {
                        bystander.stepWith(this, back);
                    }
                    return CompletableFuture.allOf(swaps.stream()
                            .map(swap -> save(swap.file(), failureTitle))
                            .toArray(CompletableFuture[]::new));
                })
                .whenComplete((done, failure) -> {
                    isBusy = false;
                    navigator.filesChanged();
                });
        services.dialogs().tellIfFails(failureTitle, work);
    }

    private CompletableFuture<?> save(StoredFile<?> file, String failureTitle) {
        return file.save(false).thenCompose(written -> {
            if (!written) {
                services.dialogs()
                        .tell(failureTitle, file.name() + " was changed by another program, so it was not saved.");
            }
            return file.autosave();
        });
    }

    /** Reads the files that are not open. */
    private List<Swap<?>> swaps(
            Contents from, Contents to, Map<Path, StoredFile<Graph>> graphs, Map<Path, StoredFile<String>> texts)
            throws IOException, InvalidFileException {
        List<Swap<?>> swaps = new ArrayList<>();
        for (Map.Entry<Path, Graph> graph : from.graphs().entrySet()) {
            StoredFile<Graph> open = graphs.get(graph.getKey());
            swaps.add(new Swap<>(
                    open != null ? open : GraphDocument.read(graph.getKey(), services.background()),
                    graph.getValue(),
                    requireNonNull(to.graphs().get(graph.getKey()))));
        }
        for (Map.Entry<Path, String> text : from.texts().entrySet()) {
            StoredFile<String> open = texts.get(text.getKey());
            swaps.add(new Swap<>(
                    open != null ? open : DmlFileDocument.read(text.getKey(), services.background()),
                    DmlFileDocument.asEdited(text.getValue()),
                    DmlFileDocument.asEdited(requireNonNull(to.texts().get(text.getKey())))));
        }
        for (Swap<?> swap : swaps) {
            if (!Files.isWritable(swap.file().path())) {
                throw new AccessDeniedException(swap.file().path().toString());
            }
        }
        return swaps;
    }
}
