package headwater.project.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import headwater.dml.text.Place;
import headwater.graph.check.CheckResult;
import headwater.graph.check.Checker;
import headwater.graph.check.Problem;
import headwater.graph.component.Catalog;
import headwater.graph.database.ConnectionFile;
import headwater.graph.file.GraphFile;
import headwater.graph.file.TextFiles;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.ParameterException;
import headwater.graph.parameters.Scope;
import headwater.graph.sandbox.Sandbox;
import headwater.project.importing.foreign.Drawing;
import headwater.project.importing.foreign.Report;
import headwater.project.importing.foreign.Unreadable;
import headwater.project.importing.ksh.KornScript;
import headwater.project.importing.mp.NativeGraph;
import headwater.project.importing.translation.Translator;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Imports files into a sandbox. It runs nothing, changes no original, and replaces no file. */
public final class Importer {

    private static final String REPORT_FOLDER = "import";

    /** Where the files that a graph names belong, by their endings. */
    private static final Map<String, String> FOLDERS =
            Map.of(".dml", "dml", ".xfr", "xfr", ".sql", "sql", ConnectionFile.ENDING, "db");

    private final Catalog catalog;
    private final Sandbox sandbox;
    private final List<Item> items = new ArrayList<>();
    private boolean isNewSandbox;

    /**
     * What an import made.
     *
     * @param graphs in the order of their originals
     * @param report also saved, as {@code reportFile}
     */
    public record Outcome(List<Path> graphs, String report, Path reportFile) {}

    /** An original, converted. */
    private static final class Item {
        final Path original;
        final Report report = new Report();
        Path target;
        String text = "";

        @Nullable
        Graph graph;

        Item(Path original, Path target) {
            this.original = original;
            this.target = target;
        }
    }

    public Importer(Catalog catalog, Sandbox sandbox) {
        this.catalog = catalog;
        this.sandbox = sandbox;
    }

    /**
     * Throws {@link Unreadable}, with a line for each file at fault, before anything is written.
     *
     * @param naming how the report and messages name an original
     */
    public Outcome run(List<Path> files, Function<Path, String> naming) throws IOException {
        isNewSandbox = !Files.exists(sandbox.resolve(Sandbox.SETTINGS_FILE)) && !hasOwnGraphs();
        List<String> faults = new ArrayList<>();
        for (Path file : files.stream()
                .map(each -> each.toAbsolutePath().normalize())
                .distinct()
                .toList()) {
            try {
                items.add(convert(file));
            } catch (Unreadable unreadable) {
                faults.add(naming.apply(file) + ": " + unreadable.getMessage());
            }
        }
        if (!faults.isEmpty()) {
            throw new Unreadable(String.join("\n", faults));
        }
        sandbox.create(isNewSandbox ? Sandbox.legacyParameters() : Map.of());
        for (Item item : items) {
            write(item);
        }
        List<Item> graphs = items.stream().filter(item -> item.graph != null).toList();
        for (Item item : graphs) {
            check(item, requireNonNull(item.graph));
        }
        StringBuilder report = new StringBuilder();
        if (isNewSandbox) {
            report.append(Sandbox.SETTINGS_FILE + " sets " + settings(Sandbox.legacyParameters())
                    + ", as older DML expects.\n\n");
        }
        items.forEach(item ->
                report.append(naming.apply(item.original) + " -> " + nameOf(item.target) + "\n" + item.report.text()));
        Path reportFile = writeBeside(
                sandbox.resolve(REPORT_FOLDER).resolve(stemOf(items.get(0).target) + ".txt"),
                sandbox.withoutOwnPath(report.toString()));
        return new Outcome(graphs.stream().map(item -> item.target).toList(), report.toString(), reportFile);
    }

    private Item convert(Path file) {
        String ending = endingOf(file);
        boolean isGraph = ending.equals(GraphFile.EXTENSION) || ending.equals(".ksh");
        String folder =
                isGraph ? Sandbox.GRAPH_FOLDER : ending.equals(ParameterSets.ENDING) ? "pset" : FOLDERS.get(ending);
        if (folder == null) {
            throw new Unreadable("only .mp, .ksh, .pset, .dbc, .dml, .xfr and .sql files can be imported");
        }
        String name = isGraph
                ? stemOf(file) + GraphFile.EXTENSION
                : folder.equals("pset") ? stemOf(file) + ".json" : String.valueOf(file.getFileName());
        Item item = new Item(file, sandbox.resolve(folder).resolve(name));
        if (isGraph) {
            Graph graph = withOlderDefaults(
                    Translator.translate(drawingIn(file, item.report), catalog, item.report), item.report);
            item.graph = graph;
            item.text = GraphFile.canonicalText(graph);
        } else if (folder.equals("pset")) {
            item.text = ParameterSets.convert(file, item.report);
        } else {
            String text = Originals.read(file);
            item.text = folder.equals("db") ? Connections.convert(text, stemOf(file), item.report) : text;
        }
        return item;
    }

    private Drawing drawingIn(Path file, Report report) {
        String text = Originals.read(file);
        if (endingOf(file).equals(".ksh")) {
            return KornScript.read(text, report);
        }
        if (text.stripLeading().startsWith("{") && text.contains("\"format\"")) {
            throw new Unreadable("it is a graph of Headwater's already");
        }
        return NativeGraph.read(text, catalog, report);
    }

    /** Changing the settings of a sandbox that is in use would change its other graphs, so this graph gets its own. */
    private Graph withOlderDefaults(Graph graph, Report report) {
        Map<String, String> needed = new LinkedHashMap<>(isNewSandbox ? Map.of() : Sandbox.legacyParameters());
        Scope scope = new Scope(sandbox, Map.of(), Arguments.NONE);
        needed.entrySet()
                .removeIf(setting -> graph.parameters().containsKey(setting.getKey())
                        || hasValue(scope, setting.getKey(), setting.getValue()));
        Graph set = graph;
        for (Map.Entry<String, String> setting : needed.entrySet()) {
            set = set.declare(
                    setting.getKey(), GraphParameter.of(Value.of(setting.getValue()), "As older DML expects"));
        }
        if (!needed.isEmpty()) {
            report.different(
                    "", "unlike the sandbox's other graphs, it sets " + settings(needed) + ", as older DML expects");
        }
        return set;
    }

    private static boolean hasValue(Scope scope, String name, String value) {
        try {
            return scope.parameter(name).equals(value);
        } catch (ParameterException unset) {
            return false;
        }
    }

    /** Brings along what the graph names, for as long as that names more, and reports what is then still wrong. */
    private void check(Item item, Graph graph) throws IOException {
        CheckResult checked;
        do {
            checked = new Checker(catalog, sandbox).check(graph, new Arguments(Map.of(), null, sandbox.root()));
        } while (bringAlong(item, checked.files()));
        for (Problem problem : checked.problems()) {
            Place place = problem.place();
            String subject = place == null || place.file() == null || place.line() == 0
                    ? problem.subject().replace(": ", " ")
                    : problem.subject().replace(": ", " ") + " at " + place;
            if (problem.blocksRun()) {
                item.report.toDo(relative(subject), relative(problem.message()));
            } else {
                item.report.different(relative(subject), relative(problem.message()));
            }
        }
    }

    /** Looks in the same place of the original's own sandbox, and beside the original. Says whether it found any. */
    private boolean bringAlong(Item graph, Set<Path> named) throws IOException {
        boolean hasFound = false;
        Path folder = requireNonNull(graph.original.getParent());
        for (Path wanted : named.stream().map(Path::normalize).sorted().toList()) {
            if (!wanted.startsWith(sandbox.root())
                    || !FOLDERS.containsKey(endingOf(wanted))
                    || Files.exists(wanted, LinkOption.NOFOLLOW_LINKS)) {
                continue;
            }
            Path within = sandbox.root().relativize(wanted);
            for (Path original : List.of(
                    folder.resolveSibling(within),
                    folder.resolve(within),
                    folder.resolve(requireNonNull(wanted.getFileName())))) {
                if (Files.isRegularFile(original) && !Files.exists(wanted)) {
                    try {
                        Item item = convert(original);
                        item.target = wanted;
                        write(item);
                        items.add(item);
                        hasFound = true;
                    } catch (Unreadable unreadable) {
                        graph.report.dropped(nameOf(wanted), String.valueOf(unreadable.getMessage()));
                    }
                }
            }
        }
        return hasFound;
    }

    private void write(Item item) throws IOException {
        Path wanted = item.target;
        item.target = writeBeside(wanted, item.text);
        if (!item.target.equals(wanted)) {
            item.report.toDo("", nameOf(wanted) + " was there already, and is kept; choose between the two");
        }
    }

    /** Under the name, unless another text has that; then under the first free one with a number. */
    private static Path writeBeside(Path wanted, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        Path file = wanted;
        for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
            if (Files.isRegularFile(file)
                    && Files.size(file) == bytes.length
                    && Arrays.equals(Files.readAllBytes(file), bytes)) {
                return file;
            }
            file = wanted.resolveSibling(stemOf(wanted) + "_" + number + endingOf(wanted));
        }
        TextFiles.replace(file, new String(bytes, UTF_8));
        return file;
    }

    private boolean hasOwnGraphs() throws IOException {
        Path folder = sandbox.resolve(Sandbox.GRAPH_FOLDER);
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.walk(folder.toRealPath()) : Stream.empty()) {
            for (Path file : files.filter(each -> endingOf(each).equals(GraphFile.EXTENSION))
                    .toList()) {
                if (!Originals.isForeignGraph(file)) {
                    return true;
                }
            }
        }
        return false;
    }

    private String nameOf(Path file) {
        return sandbox.root().relativize(file).toString();
    }

    private String relative(String text) {
        return text.replace(sandbox.root() + File.separator, "");
    }

    private static String settings(Map<String, String> values) {
        return values.entrySet().stream()
                .map(setting -> setting.getKey() + " to " + setting.getValue())
                .collect(Collectors.joining(", "));
    }

    /** In lower case, with its dot. */
    private static String endingOf(Path file) {
        return "."
                + FilenameUtils.getExtension(String.valueOf(file.getFileName())).toLowerCase(Locale.ROOT);
    }

    /** A leading dot would hide the file that is made. */
    private static String stemOf(Path file) {
        return FilenameUtils.removeExtension(String.valueOf(file.getFileName())).replaceFirst("^\\.", "");
    }
}
