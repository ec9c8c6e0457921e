package headwater.app.document;

import headwater.app.background.Background;
import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;

/** A file that is open for editing: its history, and how that is saved, reloaded and kept safe from a crash. */
public final class StoredFile<T> {

    /** Turns a file's text into a value and back. */
    interface Codec<T> {
        T read(String text) throws InvalidFileException;

        /** The new text, as like the old as it can be. */
        String write(String oldText, T value) throws InvalidFileException;
    }

    private final Path path;
    private final Sandbox sandbox;
    private final Codec<T> codec;
    private final Background background;
    private final History<T> history;

    /** What the file held when last read or written. Only the files thread uses it. */
    private String knownText;

    private @Nullable T drafted;
    private final ReadOnlyBooleanWrapper conflicted = new ReadOnlyBooleanWrapper();

    /** Reads a file, so it belongs on the files thread. */
    StoredFile(Path path, Codec<T> codec, Background background) throws IOException, InvalidFileException {
        this.path = path;
        this.codec = codec;
        this.background = background;
        sandbox = Sandbox.around(path);
        knownText = TextFiles.read(path);
        history = new History<>(codec.read(knownText), System::nanoTime);
    }

    public Path path() {
        return path;
    }

    public String name() {
        return String.valueOf(path.getFileName());
    }

    public Sandbox sandbox() {
        return sandbox;
    }

    public History<T> history() {
        return history;
    }

    /** Whether another program has changed the file while it had unsaved edits here. */
    public ReadOnlyBooleanProperty conflicted() {
        return conflicted.getReadOnlyProperty();
    }

    /** Writes the file and gives true, unless someone else has changed it and their work is not to be replaced. */
    public CompletableFuture<Boolean> save(boolean replaceOutsideChanges) {
        T value = history.get();
        return background
                .withFiles(() -> {
                    if (!replaceOutsideChanges && changedText().isPresent()) {
                        return false;
                    }
                    String text = codec.write(knownText, value);
                    // Never write what could not be opened again.
                    codec.read(text);
                    TextFiles.replace(path, text);
                    knownText = text;
                    return true;
                })
                .thenApply(written -> {
                    conflicted.set(!written);
                    if (written) {
                        history.markSaved(value);
                    }
                    return written;
                });
    }

    /** Takes up changes made outside, as an edit that can be undone, unless there are unsaved edits here. */
    public CompletableFuture<Void> reloadIfUnedited() {
        return reload(false);
    }

    /** Takes up changes made outside in place of the unsaved edits, which undo brings back. */
    public CompletableFuture<Void> reloadOverEdits() {
        return reload(true);
    }

    private CompletableFuture<Void> reload(boolean overEdits) {
        record Reading<V>(String replaces, String text, V value) {}
        return background
                .withFiles(() -> {
                    Optional<String> text = changedText();
                    return text.isEmpty() ? null : new Reading<>(knownText, text.get(), codec.read(text.get()));
                })
                .thenAccept(reading -> {
                    conflicted.set(reading != null && history.modified().get() && !overEdits);
                    if (reading != null && !conflicted.get()) {
                        background.files().execute(() -> {
                            knownText = knownText.equals(reading.replaces()) ? reading.text() : knownText;
                        });
                        history.edit(old -> reading.value());
                        history.markSaved(reading.value());
                    }
                });
    }

    /** Brings the draft in line with the unsaved edits, or removes it if there are none. */
    public CompletableFuture<?> autosave() {
        return keepDraft(history.modified().get() ? history.get() : null);
    }

    public CompletableFuture<?> discardDraft() {
        return keepDraft(null);
    }

    /** Makes the draft that a crash left behind an unsaved edit. */
    public CompletableFuture<Void> restoreDraft() {
        return background
                .withFiles(() -> codec.read(TextFiles.read(Drafts.of(sandbox, path))))
                .thenAccept(value -> {
                    drafted = value;
                    history.edit(old -> value);
                });
    }

    private CompletableFuture<?> keepDraft(@Nullable T value) {
        if (Objects.equals(value, drafted)) {
            return CompletableFuture.completedFuture(true);
        }
        drafted = value;
        return background.withFiles(() -> {
            Path draft = Drafts.of(sandbox, path);
            if (value == null) {
                return Files.deleteIfExists(draft);
            }
            TextFiles.replace(draft, codec.write(knownText, value));
            return true;
        });
    }

    private Optional<String> changedText() throws IOException {
        return Files.exists(path)
                ? Optional.of(TextFiles.read(path)).filter(text -> !text.equals(knownText))
                : Optional.empty();
    }
}
