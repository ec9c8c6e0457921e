package headwater.app.versions;

import static java.util.Objects.requireNonNull;

import headwater.app.dialog.Explanations;
import headwater.app.theme.Figures;
import headwater.graph.check.Checker;
import headwater.graph.check.FileUse;
import headwater.graph.component.Catalog;
import headwater.graph.file.GraphFile;
import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import headwater.project.diff.Change;
import headwater.project.diff.GraphDiff;
import headwater.project.diff.LineDiff;
import headwater.project.versions.Archive;
import headwater.project.versions.Baseline;
import headwater.project.versions.Versions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One question of the Versions panel, with all that answering it takes from the window.
 *
 * @param shown the graph or text in the file's tab; null if it is not in front
 * @param revision null to compare with the other file
 */
record Comparison(
        Sandbox sandbox,
        Catalog catalog,
        Arguments arguments,
        Path path,
        @Nullable Object shown,
        @Nullable String revision,
        @Nullable Path otherFile) {
    /** @param before null unless it is about a graph */
    record Outcome(
            String title,
            List<Line> lines,
            List<Change> changes,
            @Nullable Graph before) {
        static Outcome saying(String title, List<String> lines) {
            return new Outcome(
                    title,
                    lines.stream()
                            .map(line -> new Line(line, null, false, null))
                            .toList(),
                    List.of(),
                    null);
        }
    }

    /** @param file the one that it names, in a list of files */
    record Line(
            String text,
            @Nullable Change change,
            boolean isHeading,
            @Nullable Path file) {}

    /** Reads files and the repository, so it is not for the window's thread. */
    Outcome answer() {
        try {
            if (revision == null) {
                Graph before = GraphFile.open(requireNonNull(otherFile)).graph();
                return ofGraph("from " + otherFile.getFileName(), GraphDiff.between(before, graph(), catalog), before);
            }
            try (Versions versions = Versions.of(sandbox)) {
                return since(versions.archive(), revision);
            }
        } catch (IOException | InvalidFileException failure) {
            return Outcome.saying("It cannot be compared: " + Explanations.of(failure), List.of());
        }
    }

    private Outcome since(Archive archive, String version) throws IOException, InvalidFileException {
        String since = "since " + (version.equals(Versions.LATEST) ? "the last check-in" : version);
        if (Files.isDirectory(path)) {
            List<Line> files = archive.changedIn(path, version).stream()
                    .map(file -> new Line(sandbox.root().relativize(file).toString(), null, false, file))
                    .toList();
            return new Outcome("Checked in with " + version + "; open one to see its versions", files, List.of(), null);
        }
        if (shown == null && !Files.exists(path)) {
            return Outcome.saying("It has been removed; an earlier version can be shown or restored", List.of());
        }
        if (!path.toString().endsWith(GraphFile.EXTENSION)) {
            List<String> lines = LineDiff.between(
                    archive.text(path, version).orElse(""), shown instanceof String text ? text : TextFiles.read(path));
            return Outcome.saying((lines.isEmpty() ? "No changes " : "Changes ") + since, lines);
        }
        Graph graph = graph();
        List<FileUse> uses = new Checker(catalog, sandbox).fileUses(graph, arguments, () -> {});
        Baseline baseline = Baseline.of(archive, version, path, uses, sandbox);
        return ofGraph(since, baseline.changesIn(graph, uses, sandbox, catalog), baseline.graph());
    }

    private Graph graph() throws IOException, InvalidFileException {
        return shown instanceof Graph graph ? graph : GraphFile.open(path).graph();
    }

    private static Outcome ofGraph(String since, List<Change> changes, Graph before) {
        List<Line> lines = new ArrayList<>();
        for (Change change : changes) {
            lines.add(new Line(change.heading(), change, true, null));
            change.lines().forEach(line -> lines.add(new Line(line, change, false, null)));
        }
        return new Outcome(
                (changes.isEmpty() ? "No changes" : Figures.count(changes.size(), "change")) + " " + since,
                lines,
                changes,
                before);
    }
}
