package headwater.project.search;

import headwater.graph.check.Checker;
import headwater.graph.component.Catalog;
import headwater.graph.file.GraphFile;
import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Overlay;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The graphs and DML files of a sandbox. Any thread may use it. */
public final class Inventory {
    private final Sandbox sandbox;
    private final Map<Path, Graph> drafts;
    private final Set<String> cautions = Collections.synchronizedSet(new TreeSet<>());

    /** @param drafts what stands in for graphs that are being edited */
    public Inventory(Sandbox sandbox, Map<Path, Graph> drafts) {
        this.sandbox = sandbox;
        this.drafts = drafts;
    }

    public Sandbox sandbox() {
        return sandbox;
    }

    /** A checker that sees the drafts. */
    public Checker checker(Catalog catalog) {
        return new Checker(catalog, sandbox, new Overlay() {
            @Override
            public @Nullable Graph graphOf(Path file) {
                return drafts.get(file.normalize());
            }
        });
    }

    /** Does work on each graph, on every core, and gives the results in the order of the graphs' names. */
    public <T> List<T> ofEachGraph(BiFunction<Path, Graph, List<T>> work) {
        return files(GraphFile.EXTENSION).parallelStream()
                .flatMap(file -> graph(file).stream().flatMap(graph -> work.apply(file, graph).stream()))
                .toList();
    }

    /** The same for the text of each .dml and .xfr file. */
    <T> List<T> ofEachDmlFile(BiFunction<Path, String, List<T>> work) {
        return files(".dml", ".xfr").parallelStream()
                .flatMap(file -> text(file).stream().flatMap(text -> work.apply(file, text).stream()))
                .toList();
    }

    /** Notes why an answer may be incomplete. */
    public void caution(Path file, String reason) {
        cautions.add(nameOf(file) + ": " + reason);
    }

    public List<String> cautions() {
        return List.copyOf(cautions);
    }

    public String nameOf(Path file) {
        return (file.startsWith(sandbox.root()) ? sandbox.root().relativize(file) : file).toString();
    }

    private Optional<Graph> graph(Path file) {
        try {
            Graph draft = drafts.get(file);
            return Optional.of(draft != null ? draft : GraphFile.open(file).graph());
        } catch (InvalidFileException damaged) {
            caution(file, "not searched, because it is damaged: " + damaged.reason());
        } catch (IOException unreadable) {
            caution(file, "not searched: " + TextFiles.reason(unreadable));
        }
        return Optional.empty();
    }

    private Optional<String> text(Path file) {
        try {
            return Optional.of(TextFiles.read(file));
        } catch (IOException unreadable) {
            caution(file, "not searched: " + TextFiles.reason(unreadable));
            return Optional.empty();
        }
    }

    private List<Path> files(String... endings) {
        List<Path> found = new ArrayList<>();
        for (Path folder : Sandbox.FOLDERS.stream()
                .map(sandbox::resolve)
                .filter(Files::isDirectory)
                .toList()) {
            try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
                all.filter(file -> Stream.of(endings).anyMatch(file.toString()::endsWith) && Files.isRegularFile(file))
                        .sorted()
                        .forEach(found::add);
            } catch (IOException | UncheckedIOException unreadable) {
                caution(folder, "not searched, because it cannot be listed");
            }
        }
        return found;
    }
}
