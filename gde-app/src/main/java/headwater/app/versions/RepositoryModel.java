package headwater.app.versions;

import static java.util.Objects.requireNonNull;

import headwater.app.dialog.Dialogs;
import headwater.app.document.Newest;
import headwater.app.document.Services;
import headwater.graph.component.Catalog;
import headwater.graph.file.TextFiles;
import headwater.graph.sandbox.Sandbox;
import headwater.project.versions.Declined;
import headwater.project.versions.FileState;
import headwater.project.versions.Remote;
import headwater.project.versions.Repositories;
import headwater.project.versions.Version;
import headwater.project.versions.Versions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** What can be done to the sandbox's repository, one thing at a time, and the marks of the sandbox tree. */
public final class RepositoryModel {
    private static final int NAMES_SHOWN = 12;

    private final Services services;
    private final ObservableValue<@Nullable Sandbox> sandbox;
    private final Desk desk;
    private final Newest<Map<Path, FileState>> marking;
    private final BooleanProperty marksInSight = new SimpleBooleanProperty();
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final StringProperty message = new SimpleStringProperty("");

    /** What it needs of the window's tabs. */
    public interface Desk {
        /** Gives whether every file now is as its tab shows it. */
        CompletableFuture<Boolean> saveAll();

        void reloadChangedFiles();

        void open(Path file);

        void closeTabsIn(Path path);

        void switchTo(Path sandbox);
    }

    private interface Work<T> {
        T on(Versions versions) throws IOException;
    }

    public RepositoryModel(
            Services services,
            ObservableValue<@Nullable Sandbox> sandbox,
            Desk desk,
            Consumer<Map<Path, FileState>> marks) {
        this.services = services;
        this.sandbox = sandbox;
        this.desk = desk;
        marking = new Newest<>(services, "Could not read the repository", marks);
        marksInSight.subscribe((before, now) -> refresh());
        sandbox.subscribe((before, now) -> {
            message.set("");
            refresh();
        });
    }

    public BooleanProperty marksInSight() {
        return marksInSight;
    }

    public ObservableBooleanValue busy() {
        return busy;
    }

    /** What is being done, or was done last. */
    public ReadOnlyStringProperty message() {
        return message;
    }

    public void refresh() {
        Sandbox current = sandbox.getValue();
        if (current != null && marksInSight.get()) {
            marking.requestApart(() -> marksOf(current));
        }
    }

    public void checkInAll() {
        checkIn(requireNonNull(sandbox.getValue()).root());
    }

    public void checkIn(Path path) {
        Sandbox current = requireNonNull(sandbox.getValue());
        perform(
                "Could not check in",
                () -> services.background().scan(() -> waiting(current, path)).thenCompose(files -> {
                    if (files.isEmpty()) {
                        return done("Nothing to check in.");
                    }
                    return ask("Check in " + path.getFileName(), "Check In", "Message", files)
                            .map(why -> services.background().scan(() -> {
                                try (Versions versions = Versions.ofOrNew(current)) {
                                    return versions.checkIn(List.of(path), why)
                                            .map(id -> "Checked in as version " + id + ".")
                                            .orElse("Nothing to check in.");
                                }
                            }))
                            .orElse(done(""));
                }));
    }

    public void checkOut() {
        List<Dialogs.Question> questions = List.of(
                new Dialogs.Question("Repository", "a URL, or a folder", "", false),
                new Dialogs.Question(
                        "Folder",
                        "a new one, for the sandbox",
                        Path.of(System.getProperty("user.home"), "my_sandbox").toString(),
                        false));
        services.dialogs()
                .ask(
                        "Check out a sandbox",
                        "Check Out",
                        questions,
                        typed -> typed.values().stream()
                                .filter(String::isBlank)
                                .findAny()
                                .map(blank -> "Give both."))
                .ifPresent(typed -> perform("Could not check out", () -> {
                    message.set("Checking out…");
                    return services.background()
                            .scan(() -> {
                                Path folder = Path.of(System.getProperty("user.home"))
                                        .resolve(typed.getOrDefault("Folder", "")
                                                .strip()
                                                .replaceFirst("^~/", ""));
                                Remote.checkOut(
                                        typed.getOrDefault("Repository", "").strip(),
                                        folder,
                                        null,
                                        System.getenv(),
                                        false);
                                return folder;
                            })
                            .thenApply(folder -> {
                                desk.switchTo(folder);
                                return "Checked out into " + folder + ".";
                            });
                }));
    }

    public void remove(Path path) {
        String name = String.valueOf(path.getFileName());
        if (services.dialogs()
                .choose(
                        "Remove " + name + "?",
                        "It leaves the sandbox, and that is checked in. Its versions stay, and can be restored.",
                        "Remove")
                .isPresent()) {
            perform(
                    "Could not remove " + name,
                    () -> with(versions -> versions.remove(List.of(path), "Remove " + name))
                            .thenApply(id -> {
                                desk.closeTabsIn(path);
                                return "Removed " + name + " in version " + id + ".";
                            }));
        }
    }

    public void tag(String revision) {
        ask(
                        "Tag " + (revision.equals(Versions.LATEST) ? "the latest version" : "version " + revision),
                        "Tag",
                        "Name",
                        "such as v1.2")
                .ifPresent(name -> perform(
                        "Could not tag",
                        () -> with(versions ->
                                "Tagged version " + versions.tag(name, revision, name) + " as " + name + ".")));
    }

    public void push() {
        exchange("Push", (remote, url) -> remote.push(url));
    }

    public void pull() {
        Catalog catalog = services.catalogs().of(sandbox.getValue());
        exchange("Pull", (remote, url) -> remote.pull(url, catalog));
    }

    void restore(Path path, Version version) {
        String name = String.valueOf(path.getFileName());
        Function<Boolean, CompletableFuture<String>> restoring =
                setAside -> with(versions -> "Restored " + name + " from version " + version.id()
                        + versions.restore(List.of(path), version.id(), setAside)
                                .map(folder -> "; your changes are in " + folder)
                                .orElse("."));
        perform(
                "Could not restore " + name,
                () -> restoring.apply(false).exceptionallyCompose(failure -> {
                    if (!(failure instanceof Declined.Uncommitted)) {
                        return CompletableFuture.failedFuture(failure);
                    }
                    return services.dialogs()
                            .choose(
                                    "Set your changes aside?",
                                    "By itself, " + failure.getMessage()
                                            + ". That work can first be copied to .gde/set-aside.",
                                    "Set Aside and Restore")
                            .map(choice -> restoring.apply(true))
                            .orElse(done(""));
                }));
    }

    /** Opens a read-only copy, which lies inside the sandbox so that it finds the files that it uses. */
    void show(Path file, Version version) {
        String name = String.valueOf(file.getFileName());
        int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
        Path root = requireNonNull(sandbox.getValue()).root();
        // A folder named mp would make a sandbox of the one around it.
        String folder = "of "
                + root.relativize(requireNonNull(file.getParent())).toString().replace(File.separatorChar, ' ');
        Path copy = root.resolve(".gde/versions")
                .resolve(folder.strip())
                .resolve(name.substring(0, dot) + "@" + version.id() + name.substring(dot));
        services.dialogs()
                .tellIfFails(
                        "Could not show " + name,
                        with(versions -> {
                                    if (!Files.exists(copy)) {
                                        TextFiles.replace(
                                                copy,
                                                versions.archive()
                                                        .text(file, version.id())
                                                        .orElseThrow(() -> new IOException("that version removed it")));
                                        var unused = copy.toFile().setReadOnly();
                                    }
                                    return copy;
                                })
                                .thenAccept(desk::open));
    }

    private interface Exchange {
        String with(Remote remote, @Nullable String url) throws IOException;
    }

    private void exchange(String verb, Exchange exchange) {
        perform(
                "Could not " + verb.toLowerCase(Locale.ROOT),
                () -> with(versions -> versions.remote(false).isKnown()).thenCompose(isKnown -> {
                    Optional<String> url = isKnown
                            ? Optional.empty()
                            : ask("Share with another repository", verb, "Repository", "a URL, or a folder");
                    if (!isKnown && url.isEmpty()) {
                        return done("");
                    }
                    message.set(verb + "ing…");
                    return with(versions -> exchange.with(versions.remote(false), url.orElse(null)));
                }));
    }

    /** Saving comes first, so that what a tab holds is protected like any work that is not checked in. */
    private void perform(String failureTitle, Supplier<CompletableFuture<String>> work) {
        if (busy.get()) {
            return;
        }
        busy.set(true);
        services.dialogs()
                .tellIfFails(
                        failureTitle,
                        desk.saveAll()
                                .thenCompose(saved -> saved ? work.get() : done(""))
                                .whenComplete((outcome, failure) -> {
                                    busy.set(false);
                                    message.set(failure == null ? outcome : "");
                                    desk.reloadChangedFiles();
                                }));
    }

    private <T> CompletableFuture<T> with(Work<T> work) {
        Sandbox current = requireNonNull(sandbox.getValue());
        return services.background().scan(() -> {
            try (Versions versions = Versions.of(current)) {
                return work.on(versions);
            }
        });
    }

    private Optional<String> ask(String title, String verb, String question, String help) {
        return services.dialogs()
                .askOne(
                        title,
                        verb,
                        new Dialogs.Question(question, help, "", false),
                        text -> text.isEmpty() ? Optional.of("It cannot be empty.") : Optional.empty());
    }

    private static CompletableFuture<String> done(String outcome) {
        return CompletableFuture.completedFuture(outcome);
    }

    /** Says what a check-in would take; empty if nothing. */
    private static String waiting(Sandbox sandbox, Path path) throws IOException {
        Optional<Versions> found = Versions.find(sandbox);
        if (found.isEmpty()) {
            return "a few words on it. This first check-in makes the sandbox a git repository. Data and sandbox.local.json stay out of it.";
        }
        try (Versions versions = found.get()) {
            List<String> lines = versions.status(List.of(path)).entrySet().stream()
                    .filter(file -> file.getValue() != FileState.LEFT_OUT)
                    .map(file -> "\n    " + sandbox.root().relativize(file.getKey()) + "  ("
                            + file.getValue().word() + ")")
                    .toList();
            return lines.isEmpty()
                    ? ""
                    : "what these changes are for"
                            + lines.stream().limit(NAMES_SHOWN).collect(Collectors.joining())
                            + (lines.size() > NAMES_SHOWN ? "\n    and " + (lines.size() - NAMES_SHOWN) + " more" : "");
        }
    }

    /** A repository that cannot be read has no marks; the Versions panel says why. */
    private static Map<Path, FileState> marksOf(Sandbox sandbox) {
        Map<Path, FileState> marks = new HashMap<>();
        try {
            if (Repositories.around(sandbox).isPresent()) {
                try (Versions versions = Versions.of(sandbox)) {
                    versions.status(List.of(sandbox.root())).forEach((file, state) -> {
                        if (state != FileState.LEFT_OUT) {
                            Stream.iterate(
                                            file.getParent(),
                                            folder -> folder != null && folder.startsWith(sandbox.root()),
                                            Path::getParent)
                                    .forEach(folder -> marks.put(folder, FileState.CHANGED));
                        }
                        marks.put(file, state);
                    });
                }
            }
            return marks;
        } catch (IOException unreadable) {
            return Map.of();
        }
    }
}
