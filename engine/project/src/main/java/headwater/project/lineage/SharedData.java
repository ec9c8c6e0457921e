package headwater.project.lineage;

import headwater.components.values.Column;
import headwater.components.values.FieldNames;
import headwater.dml.type.Type;
import headwater.graph.check.Checker;
import headwater.graph.check.Circuit;
import headwater.graph.component.Catalog;
import headwater.graph.component.Derivation;
import headwater.graph.component.FilePattern;
import headwater.graph.component.Port;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.JobSettings;
import headwater.graph.model.Subgraph;
import headwater.graph.parameters.Arguments;
import headwater.project.search.Inventory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the datasets, in any graph of a sandbox, that write what one reads or read what one writes. */
final class SharedData {
    private final Inventory inventory;
    private final Catalog catalog;
    private final Arguments arguments;
    private final Map<Path, FieldGraph> graphs = new HashMap<>();
    private final Map<List<?>, List<Partner>> partners = new HashMap<>();
    private @Nullable List<Dataset> datasets;

    /** @param fields for each field of the first dataset, the partner's that share its data; null if that is not known */
    record Partner(FieldGraph graph, String label, @Nullable Map<String, List<String>> fields) {}

    private record Dataset(Path file, Graph graph, Circuit.Part part) {}

    /** @param home stands in for the graph in its file */
    SharedData(Inventory inventory, Catalog catalog, Arguments arguments, FieldGraph home) {
        this.inventory = inventory;
        this.catalog = catalog;
        this.arguments = arguments;
        graphs.put(home.file(), home);
    }

    static boolean writes(Circuit.Part part) {
        return !part.derivation().is(Derivation.Trait.READS)
                && part.shape().declaration().ports().stream().anyMatch(Port::isInput);
    }

    static boolean isLocated(Circuit.Part part) {
        return !part.files().isEmpty() || !part.table().isEmpty();
    }

    List<Partner> of(FieldGraph graph, Circuit.Part part, boolean downstream) {
        return partners.computeIfAbsent(
                List.of(graph, part.label(), downstream), same -> find(graph, part, downstream));
    }

    private List<Partner> find(FieldGraph own, Circuit.Part part, boolean downstream) {
        Predicate<Circuit.Part> shares =
                other -> writes(other) != downstream && (downstream ? holds(part, other) : holds(other, part));
        Set<FieldGraph> sharing = new LinkedHashSet<>(List.of(own));
        for (Dataset dataset : datasets()) {
            if (shares.test(dataset.part())) {
                sharing.add(
                        graphs.computeIfAbsent(dataset.file(), file -> new FieldGraph(file, circuit(dataset.graph()))));
            }
        }
        return sharing.stream()
                .flatMap(graph -> graph.circuit().parts().values().stream()
                        .filter(shares)
                        .map(other -> new Partner(
                                graph,
                                other.label(),
                                pairs(downstream ? part : other, downstream ? other : part, downstream))))
                .toList();
    }

    /** Only the datasets are checked, which is all that it takes to tell where their data is. */
    private List<Dataset> datasets() {
        if (datasets == null) {
            datasets = inventory.ofEachGraph((file, graph) -> {
                if (!graph.ports().isEmpty()) {
                    return List.of();
                }
                Collection<Circuit.Part> parts =
                        circuit(onlyDatasets(graph)).parts().values();
                if (parts.stream().anyMatch(part -> part.shape().declaration().hasUrl() && !isLocated(part))) {
                    inventory.caution(file, "it may share a dataset whose url cannot be worked out");
                }
                return parts.stream()
                        .filter(SharedData::isLocated)
                        .map(part -> new Dataset(file, graph, part))
                        .toList();
            });
        }
        return datasets;
    }

    private Graph onlyDatasets(Graph graph) {
        Map<String, GraphComponent> kept = new HashMap<>();
        graph.components().forEach((label, box) -> {
            Subgraph inside = box.graph() instanceof Subgraph.Embedded embedded
                    ? new Subgraph.Embedded(onlyDatasets(embedded.graph()))
                    : box.graph();
            if (inside != null
                    || catalog.find(box.type())
                            .filter(kind -> kind.declaration().isDataset())
                            .isPresent()) {
                kept.put(label, new GraphComponent(box.type(), box.parameters(), Map.of(), null, inside, null));
            }
        });
        return new Graph(graph.parameters(), Map.of(), kept, List.of(), Map.of(), List.of(), JobSettings.NONE);
    }

    private Circuit circuit(Graph graph) {
        Checker checker = inventory.checker(catalog);
        var unused = checker.check(graph, arguments);
        return checker.circuit();
    }

    private static boolean holds(Circuit.Part writer, Circuit.Part reader) {
        return writer.shape().declaration().isDataset()
                && reader.shape().declaration().isDataset()
                && ((!writer.table().isEmpty() && writer.table().equals(reader.table()))
                        || writer.files().stream()
                                .anyMatch(written -> reader.files().stream()
                                        .anyMatch(read ->
                                                matches(read, written.path().normalize()))));
    }

    private static boolean matches(FilePattern read, Path file) {
        Path folder = read.folder().normalize();
        Path pattern = Path.of(read.pattern()).normalize();
        try {
            return read.path().normalize().equals(file)
                    || (read.isWildcard()
                            && Objects.equals(file.getRoot(), folder.getRoot())
                            && file.getFileSystem()
                                    .getPathMatcher("glob:" + pattern)
                                    .matches(pattern.isAbsolute() ? file : folder.relativize(file)));
        } catch (PatternSyntaxException malformed) {
            // It reads nothing, and the run says so.
            return false;
        }
    }

    private static @Nullable Map<String, List<String>> pairs(
            Circuit.Part writer, Circuit.Part reader, boolean downstream) {
        Type written = Transfer.storeOf(writer);
        Type read = Transfer.storeOf(reader);
        if (written == null || read == null) {
            return null;
        }
        Map<String, List<String>> pairs = new HashMap<>();
        BiConsumer<String, String> link =
                (from, to) -> pairs.computeIfAbsent(downstream ? from : to, same -> new ArrayList<>())
                        .add(downstream ? to : from);
        if (namesFields(writer) && namesFields(reader)) {
            Map<String, String> byName = new HashMap<>();
            Leaves.of(written).forEach(field -> byName.put(FieldNames.key(field), field));
            Leaves.of(read)
                    .forEach(field -> Optional.ofNullable(byName.get(FieldNames.key(field)))
                            .ifPresent(source -> link.accept(source, field)));
            return pairs;
        }
        if (Leaves.forEachOverlap(written, read, link)) {
            return pairs;
        }
        // Where cells are concerned, a format's own delimiters say nothing of the file.
        List<Column> sources = cells(written);
        List<Column> targets = cells(read);
        if (sources.size() != targets.size()) {
            return null;
        }
        IntStream.range(0, sources.size())
                .forEach(index -> Leaves.linkColumns(sources.get(index), targets.get(index), link));
        return pairs;
    }

    private static List<Column> cells(Type format) {
        return Leaves.stored(format).stream()
                .filter(column -> !Column.isLineEnd(column.field()))
                .toList();
    }

    private static boolean namesFields(Circuit.Part part) {
        return !part.table().isEmpty() || part.derivation().is(Derivation.Trait.NAMES_FIELDS);
    }
}
