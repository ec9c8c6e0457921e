package headwater.app.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import headwater.app.document.Services;
import headwater.graph.sandbox.Sandbox;
import headwater.project.testing.TestFiles;
import headwater.project.testing.Verdict;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The tests of the sandbox and their latest verdicts. They run in a child {@code gde test}, as a job does. */
public final class TestsModel {

    /** A test, by its path from the sandbox; its verdict is null until it has run. */
    public record Entry(String name, @Nullable Verdict verdict) {}

    private final Services services;
    private final ObservableValue<@Nullable Sandbox> sandbox;
    private final ObservableList<Entry> entries = FXCollections.observableArrayList();
    private final BooleanProperty inSight = new SimpleBooleanProperty();
    private final BooleanProperty running = new SimpleBooleanProperty();
    private final StringProperty summary = new SimpleStringProperty("");
    private final AtomicReference<@Nullable Process> child = new AtomicReference<>();

    public TestsModel(Services services, ObservableValue<@Nullable Sandbox> sandbox) {
        this.services = services;
        this.sandbox = sandbox;
        inSight.subscribe(this::refresh);
        sandbox.map(Sandbox::root).subscribe(() -> {
            stop();
            entries.clear();
            summary.set("");
            refresh();
        });
    }

    public BooleanProperty inSight() {
        return inSight;
    }

    public ReadOnlyBooleanProperty running() {
        return running;
    }

    ObservableList<Entry> entries() {
        return entries;
    }

    ReadOnlyStringProperty summary() {
        return summary;
    }

    Path fileOf(Entry entry) {
        return requireNonNull(sandbox.getValue()).resolve(entry.name());
    }

    /** Lists the tests again, if they can be seen. */
    public void refresh() {
        Sandbox current = sandbox.getValue();
        if (inSight.get() && current != null) {
            services.dialogs()
                    .tellIfFails(
                            "Could not list the tests",
                            services.background()
                                    .withFiles(() -> TestFiles.in(current.resolve(TestFiles.FOLDER)))
                                    .thenAccept(files -> list(current, files)));
        }
    }

    /** Runs the tests at a path, as they are saved: those of a sandbox or a graph, or one. */
    public CompletableFuture<Void> run(Path path) {
        Sandbox current = requireNonNull(sandbox.getValue());
        running.set(true);
        summary.set("Running…");
        entries.replaceAll(entry -> new Entry(entry.name(), null));
        return services.background()
                .scan(() -> follow(current, path))
                .thenAccept(said -> summary.set(isShown(current) ? said : ""))
                .whenComplete((done, failure) -> running.set(false));
    }

    public void stop() {
        Optional.ofNullable(child.get()).ifPresent(process -> process.toHandle().destroy());
    }

    /** Gives the command's last words. */
    private String follow(Sandbox current, Path path) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(services.gde());
        command.addAll(List.of("test", "./" + current.root().relativize(path)));
        Process process =
                new ProcessBuilder(command).directory(current.root().toFile()).start();
        child.set(process);
        CompletableFuture<String> said = services.background()
                .scan(() -> new String(process.getErrorStream().readAllBytes(), UTF_8));
        try (BufferedReader printed = process.inputReader(UTF_8)) {
            for (Verdict next = Verdict.read(printed); next != null; next = Verdict.read(printed)) {
                Verdict verdict = next;
                services.background().window().execute(() -> note(current, verdict));
            }
        }
        process.waitFor();
        return said.join().strip().lines().reduce((earlier, later) -> later).orElse("Stopped");
    }

    private void list(Sandbox current, List<Path> files) {
        Map<String, Entry> known = entries.stream().collect(Collectors.toMap(Entry::name, entry -> entry));
        List<Entry> found = files.stream()
                .map(file -> current.root().relativize(file).toString())
                .map(name -> known.getOrDefault(name, new Entry(name, null)))
                .toList();
        if (isShown(current) && !found.equals(entries)) {
            entries.setAll(found);
        }
    }

    private void note(Sandbox current, Verdict verdict) {
        int index = entries.stream().map(Entry::name).toList().indexOf(verdict.name());
        if (isShown(current) && index >= 0) {
            entries.set(index, new Entry(verdict.name(), verdict));
        } else if (isShown(current)) {
            entries.add(new Entry(verdict.name(), verdict));
        }
    }

    private boolean isShown(Sandbox current) {
        return sandbox.getValue() != null && sandbox.getValue().root().equals(current.root());
    }
}
