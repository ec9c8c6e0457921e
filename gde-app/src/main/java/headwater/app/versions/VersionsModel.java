package headwater.app.versions;

import headwater.app.check.Findings;
import headwater.app.check.Spot;
import headwater.app.diagram.Diagram;
import headwater.app.diagram.Highlight;
import headwater.app.diagram.Selection;
import headwater.app.dialog.Explanations;
import headwater.app.document.Document;
import headwater.app.document.GraphDocument;
import headwater.app.document.Highlighter;
import headwater.app.document.Newest;
import headwater.app.document.Services;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import headwater.project.diff.Change;
import headwater.project.versions.Version;
import headwater.project.versions.Versions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The versions of a file or folder, and what has changed since the chosen one. Nothing is read while it is out of sight. */
public final class VersionsModel {
    private static final Comparison.Outcome NOTHING = Comparison.Outcome.saying("", List.of());

    private final Services services;
    private final ObservableValue<@Nullable Sandbox> sandbox;
    private final ObservableValue<@Nullable Document> active;
    private final RepositoryModel repository;
    private final BooleanProperty inSight = new SimpleBooleanProperty();
    private final ObjectProperty<@Nullable Path> subject = new SimpleObjectProperty<>();
    private final ObservableList<Version> versions = FXCollections.observableArrayList();
    private final ObjectProperty<@Nullable Version> chosen = new SimpleObjectProperty<>();
    private final ObjectProperty<Comparison.Outcome> outcome = new SimpleObjectProperty<>(NOTHING);
    private final StringProperty whenEmpty = new SimpleStringProperty("");
    private final BooleanProperty isFile = new SimpleBooleanProperty();
    private final Highlighter highlighter = new Highlighter();
    private final Newest<Runnable> listing;
    private final Newest<Runnable> comparing;
    private @Nullable Path otherFile;

    public VersionsModel(
            Services services,
            ObservableValue<@Nullable Sandbox> sandbox,
            ObservableValue<@Nullable Document> active,
            RepositoryModel repository) {
        this.services = services;
        this.sandbox = sandbox;
        this.active = active;
        this.repository = repository;
        listing = new Newest<>(services, "Could not list the versions", Runnable::run);
        comparing = new Newest<>(services, "Could not compare", Runnable::run);
        inSight.subscribe((before, now) -> refresh());
        sandbox.subscribe((before, now) -> followTheTab());
        active.subscribe(document -> followTheTab());
        // A graph is compared after each check, which follows each edit.
        active.flatMap(document -> (document instanceof GraphDocument graph
                                ? graph.findings()
                                : document.file().history().current())
                        .map(value -> (Object) value))
                .subscribe((before, now) -> compare());
    }

    public BooleanProperty inSight() {
        return inSight;
    }

    /** Shows the versions of a file or folder, until another tab comes to the front. */
    public void show(Path path) {
        if (!path.equals(subject.get())) {
            subject.set(path);
            otherFile = null;
            versions.clear();
            chosen.set(null);
            whenEmpty.set("");
            refresh();
        }
    }

    /** Compares the graph in front with another file. */
    public void compareWith(Path other) {
        followTheTab();
        otherFile = other;
        chosen.set(null);
        compare();
    }

    public void refresh() {
        Sandbox current = sandbox.getValue();
        Path path = subject.get();
        compare();
        if (current == null || path == null || !inSight.get()) {
            listing.cancel();
            return;
        }
        listing.requestApart(() -> {
            boolean isOneFile = !Files.isDirectory(path);
            try (Versions found = Versions.of(current)) {
                List<Version> all = found.archive().versions(path);
                return () -> list(all, isOneFile, "It has not been checked in yet");
            } catch (IOException failure) {
                String reason = Explanations.of(failure);
                return () -> list(List.of(), isOneFile, Character.toUpperCase(reason.charAt(0)) + reason.substring(1));
            }
        });
    }

    RepositoryModel repository() {
        return repository;
    }

    ReadOnlyObjectProperty<@Nullable Path> subject() {
        return subject;
    }

    ObservableBooleanValue isFile() {
        return isFile;
    }

    ObservableList<Version> versions() {
        return versions;
    }

    ReadOnlyObjectProperty<@Nullable Version> chosen() {
        return chosen;
    }

    ReadOnlyObjectProperty<Comparison.Outcome> outcome() {
        return outcome;
    }

    ReadOnlyStringProperty whenEmpty() {
        return whenEmpty;
    }

    void choose(Version version) {
        otherFile = null;
        chosen.set(version);
        compare();
    }

    /** Selects the box or flow that a change is about. */
    void pointAt(Change change) {
        GraphDocument graph = graphInFront();
        if (graph != null) {
            String prefix = graph.checking().prefix();
            Highlighter.boxOf(change.component(), graph.graph(), prefix).ifPresent(box -> graph.reveal(Spot.of(box)));
            Highlighter.local(change.after(), prefix)
                    .ifPresent(
                            flow -> graph.selection().set(Selection.ofFlow(flow).within(graph.graph())));
        }
    }

    private void followTheTab() {
        Document document = active.getValue();
        Sandbox current = sandbox.getValue();
        // An old version that is on show has no versions of its own.
        if (current != null && (document == null || !document.file().path().startsWith(current.resolve(".gde")))) {
            show(document == null ? current.root() : document.file().path());
        }
    }

    /** The latest is chosen, unless the user has chosen another. */
    private void list(List<Version> found, boolean isOneFile, String ifNone) {
        isFile.set(isOneFile);
        whenEmpty.set(ifNone);
        if (!found.equals(versions)) {
            Version before = versions.indexOf(chosen.get()) > 0 ? chosen.get() : null;
            versions.setAll(found);
            chosen.set(
                    otherFile != null
                            ? null
                            : found.stream()
                                    .filter(version ->
                                            before == null || version.id().equals(before.id()))
                                    .findFirst()
                                    .orElse(null));
            compare();
        }
    }

    private void compare() {
        Sandbox current = sandbox.getValue();
        Path path = subject.get();
        Version version = chosen.get();
        if (current == null || path == null || !inSight.get() || (version == null && otherFile == null)) {
            comparing.cancel();
            highlighter.clear();
            outcome.set(NOTHING);
            return;
        }
        Document document = active.getValue();
        Object shown = document != null && document.file().path().equals(path)
                ? document.file().history().get()
                : null;
        GraphDocument graph = graphInFront();
        Comparison question = new Comparison(
                current,
                services.catalogs().of(current),
                graph == null ? Arguments.NONE : graph.setup().arguments(),
                path,
                shown,
                version == null ? null : revisionOf(version),
                otherFile);
        String prefix = graph == null ? "" : graph.checking().prefix();
        Diagram diagram = graph == null ? Diagram.EMPTY : graph.diagram().get();
        Findings findings = graph == null ? null : graph.findings().get();
        comparing.requestApart(() -> {
            Comparison.Outcome answer = question.answer();
            Highlight marks = findings != null && answer.before() != null && shown instanceof Graph whole
                    ? ChangeMarks.of(answer.changes(), answer.before(), whole, prefix, diagram, findings)
                    : Highlight.NONE;
            return () -> {
                outcome.set(answer);
                if (graph == null) {
                    highlighter.clear();
                } else {
                    highlighter.show(graph, marks);
                }
            };
        });
    }

    /** The files that a graph uses may have been checked in since its own latest version. */
    private String revisionOf(Version version) {
        return isFile.get() && versions.indexOf(version) == 0 ? Versions.LATEST : version.id();
    }

    private @Nullable GraphDocument graphInFront() {
        return active.getValue() instanceof GraphDocument graph
                        && graph.exists()
                        && graph.file().path().equals(subject.get())
                ? graph
                : null;
    }
}
