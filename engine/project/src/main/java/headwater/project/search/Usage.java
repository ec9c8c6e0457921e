package headwater.project.search;

import headwater.graph.check.Checker;
import headwater.graph.component.Catalog;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Overlay;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Answers "What uses this file?" from the files that the checker reads. */
public final class Usage {
    private Usage() {}

    /** The boxes that name or include a file, at any depth, and then the DML files that include it. */
    public static List<Hit> of(Path given, Inventory inventory, Catalog catalog, Arguments arguments) {
        Path file = given.toAbsolutePath().normalize();
        List<Hit> hits = new ArrayList<>(inventory.ofEachGraph((path, graph) -> inventory
                .checker(catalog)
                .fileUses(
                        graph,
                        arguments,
                        () -> inventory.caution(
                                path, "it may use more files, which an error or a parameter with no value hides"))
                .stream()
                .filter(use -> use.file().equals(file))
                .map(use -> new Hit(path, use.component(), use.setting(), 0, ""))
                .toList()));
        hits.addAll(inventory.ofEachDmlFile(
                (path, text) -> !path.equals(file) && includes(path, text, file, inventory, catalog, arguments)
                        ? List.of(new Hit(path, "", "", 0, ""))
                        : List.of()));
        return hits;
    }

    private static boolean includes(
            Path path, String text, Path file, Inventory inventory, Catalog catalog, Arguments arguments) {
        Set<Path> read = new HashSet<>();
        Overlay listener = new Overlay() {
            @Override
            public @Nullable String textOf(Path asked) {
                read.add(asked.normalize());
                return null;
            }
        };
        if (text.contains("include")) {
            var unused =
                    new Checker(catalog, inventory.sandbox(), listener).checkDml(path, text, Graph.EMPTY, arguments);
        }
        return read.contains(file);
    }
}
