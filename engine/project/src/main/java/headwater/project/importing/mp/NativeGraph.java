package headwater.project.importing.mp;

import headwater.graph.component.Catalog;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Note;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import headwater.project.importing.foreign.Drawing;
import headwater.project.importing.foreign.Given;
import headwater.project.importing.foreign.Kinds;
import headwater.project.importing.foreign.Part;
import headwater.project.importing.foreign.Report;
import headwater.project.importing.foreign.Unreadable;
import headwater.project.importing.foreign.Wording;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the graph of a native .mp file. */
public final class NativeGraph {

    private static final int PHASE = 3;
    private static final int CAPTION = 4;
    private static final int AUTHOR = 13;
    private static final int UNITS_IN_A_PIXEL = 1000;
    private static final int MOST_PHASES = 9999;

    private static final String FORMAT_ENDING = "_metadata";

    private static final Map<Long, String> FILE_MODES =
            Map.of(0x1L, "input-file", 0x62L, "output-file", 0x63L, "intermediate-file", 0x200L, "lookup-file");
    private static final Map<Integer, GraphParameter.Type> TYPES = Map.of(
            1, GraphParameter.Type.INTEGER,
            7, GraphParameter.Type.FORMAT,
            8, GraphParameter.Type.TRANSFORM,
            13, GraphParameter.Type.BOOLEAN,
            15, GraphParameter.Type.CHOICE,
            19, GraphParameter.Type.KEY,
            20, GraphParameter.Type.EXPRESSION);

    /** The library's subgraphs that are components here. */
    private static final Set<String> COMPOSITES = Set.of("partition-by-key-and-sort", "checkpointed-sort");

    private static final Pattern REFERENCE = Pattern.compile("\\$\\{?(\\w+)}?");

    private final Catalog catalog;
    private final Report report;
    private final Drawing top = new Drawing();
    private final Resolver resolver;

    private NativeGraph(Catalog catalog, Report report) {
        this.catalog = catalog;
        this.report = report;
        resolver = new Resolver(top, report);
    }

    /** Whether a text, of which the first few characters will do, starts as such a file does. */
    public static boolean begins(String text) {
        return text.startsWith("@\n{");
    }

    /** For a text whose lines end in LF. Throws {@link Unreadable}. */
    public static Drawing read(String text, Catalog catalog, Report report) {
        if (!begins(text)) {
            throw new Unreadable(
                    "it does not start as a graph saved as text does, with a line that holds only @; binary graphs cannot be imported");
        }
        Vertex graph = Vertex.of(Repository.read(text, report));
        NativeGraph reader = new NativeGraph(catalog, report);
        reader.fill(reader.top, graph, 0);
        reader.readJob(graph);
        return reader.top;
    }

    /** @param phase the subgraph's own */
    private void fill(Drawing drawing, Vertex graph, int phase) {
        for (String name : graph.parameterNames()) {
            if (Resolver.isDeclared(graph, name)) {
                drawing.declare(name, declaration(graph, name), report);
            }
        }
        // Phases inside count for the whole job, unless one would then come before its subgraph.
        boolean areRelative = graph.children.stream()
                .anyMatch(child -> !isDataset(child) && child.own().payload.number(PHASE) < phase);
        Wires wires = new Wires(drawing, report);
        // Transforms know a lookup by its label, so where two are alike, a file keeps its own.
        for (Vertex child : graph.children.stream()
                .sorted(Comparator.comparing(each -> !isDataset(each)))
                .toList()) {
            Part part = drawing.add(child.label(), kindOf(child));
            Group payload = child.own().payload;
            part.phase = Math.min(MOST_PHASES, Math.max(0, payload.number(PHASE)) + (areRelative ? phase : 0));
            part.position = positionAt(payload, 5);
            part.description = payload.text(0).strip();
            wires.add(child, part);
            readParameters(child, part);
            readType(child, part);
        }
        wires.connect(graph);
        for (Entity.Relation legend : graph.related("graph_legend_legend")) {
            Group payload = legend.to().payload;
            if (!payload.text(3).isBlank()) {
                drawing.notes.add(noteAt(positionAt(payload, 4), payload.text(3).strip()));
            }
        }
    }

    private static boolean isDataset(Vertex vertex) {
        return vertex.own().kind.equals("XXGfvertex") || vertex.own().kind.equals("XXGtvertex");
    }

    private static Position positionAt(Group payload, int index) {
        return new Position(payload.number(index) / UNITS_IN_A_PIXEL, payload.number(index + 1) / UNITS_IN_A_PIXEL);
    }

    /** The file does not say how large it is. */
    private static Note noteAt(Position position, String text) {
        int columns = Math.min(60, text.lines().mapToInt(String::length).max().orElse(0));
        long rows = text.lines()
                .mapToLong(line -> 1 + line.length() / (columns + 1))
                .sum();
        return new Note(text, position, 32 + 7 * columns, (int) Math.min(2000, 24 + 18 * rows));
    }

    /** The name of its file in the library, or failing that whatever else says what it is. */
    private static String kindOf(Vertex vertex) {
        String path = vertex.stored("!prototype_path").strip().replace('\\', '/');
        return Stream.of(
                        path.substring(path.lastIndexOf('/') + 1).replaceFirst("\\.(mpc|mdc|mp)$", ""),
                        vertex.own().payload.text(CAPTION).strip(),
                        vertex.stored("mpname").strip(),
                        vertex.own().kind)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("an unnamed component");
    }

    private void readType(Vertex vertex, Part part) {
        part.type = Kinds.ofTitle(part.kind, catalog);
        if (vertex.own().kind.equals("XXGgraph")) {
            if (part.type == null
                    || !COMPOSITES.contains(part.type)
                    || vertex.stored("!prototype_path").isBlank()) {
                part.parameters.keySet().removeIf(name -> !name.startsWith("condition"));
                part.formats.clear();
                fill(Drawing.inside(part), vertex, part.phase);
                if (!vertex.stored("!prototype_path").isBlank()) {
                    report.different(
                            part.path(),
                            "it was linked to " + vertex.stored("!prototype_path") + ", and is now an embedded copy");
                }
            }
            return;
        }
        Given mode = vertex.own().kind.equals("XXGfvertex") ? part.parameters.remove("mode") : null;
        String byMode = mode == null ? null : FILE_MODES.get(number(mode.text()));
        if (mode != null && byMode == null && "output-file".equals(part.type)) {
            // Of the two guesses, this is the one that loses no data.
            part.parameters.put("append", Given.own("true"));
            report.toDo(
                    part.path(),
                    "its file mode, " + Report.brief(mode.text())
                            + ", is not a known one, and was taken to mean append; check that");
        } else if (mode != null && byMode == null) {
            report.different(part.path(), "its file mode, " + Report.brief(mode.text()) + ", is not a known one");
        }
        if (mode != null && byMode != null && (part.type == null || mode.isOwn())) {
            part.type = byMode;
        }
        String command = vertex.stored("mpname").strip();
        if (part.type == null && !command.isEmpty()) {
            Kinds.apply(command.replaceFirst("^\\?", ""), part);
            if ("broadcast".equals(part.type)) {
                part.type = "replicate";
            }
            if (part.type != null) {
                report.different(part.path(), "it was taken for a " + part.type + " from its command, " + command);
            }
        }
    }

    private static long number(String text) {
        try {
            return Long.decode(text);
        } catch (NumberFormatException other) {
            return -1;
        }
    }

    private void readParameters(Vertex vertex, Part part) {
        for (String name : vertex.parameterNames()) {
            Given given = Resolver.isHousekeeping(name) ? null : resolver.valueOf(vertex, name);
            if (given == null || given.isBlank()) {
                continue;
            }
            if (name.endsWith(FORMAT_ENDING)) {
                part.formats.put(name.substring(0, name.length() - FORMAT_ENDING.length()), given);
            } else if (name.equals("RecordFormat")) {
                part.formats.put("read", given);
            } else if (name.equals("Layout")) {
                part.locations.add(isDataset(vertex) ? given.linked().text().strip() : layout(vertex, given));
            } else {
                part.parameters.put(
                        Wording.hyphenated(name),
                        name.endsWith("Layout")
                                ? new Given(Value.of(layout(vertex, given)), given.isOwn(), null)
                                : given);
            }
        }
    }

    /** A layout is read at import, so one that only names a graph's parameter takes that parameter's value. */
    private String layout(Vertex vertex, Given given) {
        Matcher reference = REFERENCE.matcher(given.text());
        for (Vertex around = reference.matches() ? vertex.parent : null; around != null; around = around.parent) {
            Given named = resolver.valueOf(around, reference.group(1));
            if (named != null && !named.text().isEmpty()) {
                return layout(around, named);
            }
        }
        return given.text();
    }

    private GraphParameter declaration(Vertex graph, String name) {
        Entity.Stored declared = graph.declaration(name);
        Given given = resolver.valueOf(graph, name);
        boolean isBlank = given == null || given.isBlank();
        Value value =
                given != null && !isBlank ? given.linked() : declared.flags().contains("R") ? null : Value.of("");
        GraphParameter.Type type = TYPES.getOrDefault(declared.type(), GraphParameter.Type.STRING);
        boolean isChoice =
                type == GraphParameter.Type.CHOICE && !declared.choices().isEmpty();
        if (!type.isCode() && ((isBlank && value != null) || (type == GraphParameter.Type.CHOICE && !isChoice))) {
            type = GraphParameter.Type.STRING;
        }
        return new GraphParameter(
                value,
                declared.description().strip(),
                type,
                type == GraphParameter.Type.CHOICE ? declared.choices() : List.of(),
                false,
                false);
    }

    private void readJob(Vertex graph) {
        top.description = graph.own().payload.text(0).strip();
        top.author = graph.own().payload.text(AUTHOR).strip();
        for (Entity.Relation info : graph.related("graph_graphinfo_graphinfo")) {
            Group payload = info.to().payload;
            List<String> flags = payload.group(5).counted();
            for (int phase = 0; phase < Math.min(flags.size(), MOST_PHASES); phase++) {
                top.job = top.job.withCheckpoint(phase, flags.get(phase).equals("1"));
            }
            top.job = top.job.withScripts(script(payload.text(8)), script(payload.text(9)));
        }
    }

    private static @Nullable Value script(String text) {
        return text.isBlank() ? null : Value.of(text.strip());
    }
}
