package headwater.project.diff;

import static java.util.Objects.requireNonNull;

import headwater.graph.component.Catalog;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Metadata;
import headwater.graph.model.Note;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What differs between two graphs, in their own terms. Where things lie on the canvas is no difference. */
public final class GraphDiff {
    private static final int LONGEST_IN_A_SENTENCE = 40;

    private final Catalog catalog;
    private final List<Change> changes = new ArrayList<>();

    /** A value with the name under which it is written. */
    private record Named(String name, Value value) {}

    private GraphDiff(Catalog catalog) {
        this.catalog = catalog;
    }

    public static List<Change> between(Graph before, Graph after, Catalog catalog) {
        return inside("", before, after, catalog);
    }

    /** The older graph under the labels that its boxes have in the newer. */
    public static Graph relabelled(Graph before, Graph after) {
        return relabelled(before, Renames.between(before, after));
    }

    /** For the graph in a subgraph's box. */
    static List<Change> inside(String box, Graph before, Graph after, Catalog catalog) {
        GraphDiff diff = new GraphDiff(catalog);
        diff.compare(box, before, after);
        return diff.changes;
    }

    private static Graph relabelled(Graph before, Map<String, String> renames) {
        Graph graph = before;
        for (Map.Entry<String, String> rename : renames.entrySet()) {
            graph = graph.rename(rename.getKey(), rename.getValue());
        }
        return graph;
    }

    private void compare(String holder, Graph original, Graph after) {
        String prefix = holder.isEmpty() ? "" : holder + "/";
        Map<String, String> renames = Renames.between(original, after);
        Graph before = relabelled(original, renames);
        compareMetadata(holder, "graph ", before.metadata(), after.metadata());
        for (String name : keysOf(before.parameters(), after.parameters())) {
            compareDeclarations(
                    holder,
                    name,
                    before.parameters().get(name),
                    after.parameters().get(name));
        }
        Spelling oldSpelling = new Spelling(before, catalog);
        Spelling newSpelling = new Spelling(after, catalog);
        for (String name : keysOf(before.ports(), after.ports())) {
            compareValues(holder, "port ", name, portOf(before, name, oldSpelling), portOf(after, name, newSpelling));
        }
        compareValues(
                holder,
                "",
                "checkpoints",
                listed(new TreeSet<>(before.job().checkpoints())),
                listed(new TreeSet<>(after.job().checkpoints())));
        compareValues(
                holder,
                "",
                "start-script",
                before.job().startScript(),
                after.job().startScript());
        compareValues(
                holder, "", "end-script", before.job().endScript(), after.job().endScript());
        renames.forEach((old, label) ->
                add(Change.Kind.CHANGED, prefix + label, "was " + old, "component renamed from " + old, List.of()));
        for (String label : keysOf(before.components(), after.components())) {
            GraphComponent old = before.components().get(label);
            GraphComponent now = after.components().get(label);
            if (now == null) {
                add(
                        Change.Kind.REMOVED,
                        prefix + label,
                        "removed",
                        "component removed (" + requireNonNull(old).type() + ")",
                        List.of());
            } else if (old == null) {
                add(
                        Change.Kind.ADDED,
                        prefix + label,
                        "added",
                        "component added (" + now.type() + ")",
                        settingsOf(now));
            } else if (!old.equals(now)) {
                compareBoxes(prefix, label, old, now, oldSpelling, newSpelling);
            }
        }
        changes.addAll(FlowDiff.between(before, after, prefix, catalog));
        compareValues(holder, "", "notes", notesOf(before), notesOf(after));
    }

    private void compareBoxes(
            String prefix,
            String own,
            GraphComponent old,
            GraphComponent now,
            Spelling oldSpelling,
            Spelling newSpelling) {
        String label = prefix + own;
        compareValues(label, "", "type", Value.of(old.type()), Value.of(now.type()));
        compareMetadata(label, "", old.metadata(), now.metadata());
        compareAll(
                label,
                "parameter ",
                byMeaning(old.parameters(), name -> oldSpelling.parameter(own, name)),
                byMeaning(now.parameters(), name -> newSpelling.parameter(own, name)),
                name -> isSecret(old, name) || isSecret(now, name));
        compareAll(
                label,
                "format of ",
                byMeaning(old.formats(), name -> oldSpelling.port(own, name)),
                byMeaning(now.formats(), name -> newSpelling.port(own, name)),
                name -> false);
        compareValues(label, "", "layout", old.layout(), now.layout());
        compareValues(label, "", "phase", old.phase(), now.phase());
        if (old.graph() instanceof Subgraph.Embedded first && now.graph() instanceof Subgraph.Embedded second) {
            compare(label, first.graph(), second.graph());
        } else {
            compareValues(label, "", "graph", described(old.graph()), described(now.graph()));
        }
    }

    private void compareAll(
            String label,
            String kind,
            Map<String, Named> before,
            Map<String, Named> after,
            Predicate<String> isSecret) {
        for (String key : keysOf(before, after)) {
            Named old = before.get(key);
            Named now = after.get(key);
            String name = requireNonNull(now == null ? old : now).name();
            compareValues(
                    label,
                    kind,
                    name,
                    old == null ? null : old.value(),
                    now == null ? null : now.value(),
                    isSecret.test(name));
        }
    }

    private void compareDeclarations(
            String holder, String name, @Nullable GraphParameter old, @Nullable GraphParameter now) {
        String kind = "graph parameter " + name;
        if (old == null || now == null) {
            Value value = now == null || now.secret() ? null : now.defaultValue();
            add(
                    old == null ? Change.Kind.ADDED : Change.Kind.REMOVED,
                    holder,
                    name,
                    kind + (old == null ? " added" : " removed"),
                    value == null ? List.of() : marked("default", value));
            return;
        }
        compareValues(
                holder, kind + ": ", "default", old.defaultValue(), now.defaultValue(), old.secret() || now.secret());
        compareValues(
                holder, kind + ": ", "description", unlessEmpty(old.description()), unlessEmpty(now.description()));
        compareValues(
                holder,
                kind + ": ",
                "type",
                Value.of(old.type().word()),
                Value.of(now.type().word()));
        compareValues(holder, kind + ": ", "choices", listed(old.choices()), listed(now.choices()));
        compareValues(holder, kind + ": ", "constant", Value.of(old.constant()), Value.of(now.constant()));
        compareValues(holder, kind + ": ", "secret", Value.of(old.secret()), Value.of(now.secret()));
    }

    private void compareMetadata(String label, String kind, Metadata old, Metadata now) {
        compareValues(label, kind, "description", unlessEmpty(old.description()), unlessEmpty(now.description()));
        compareValues(label, kind, "owner", unlessEmpty(old.owner()), unlessEmpty(now.owner()));
        compareValues(label, kind, "categories", listed(old.categories()), listed(now.categories()));
    }

    private void compareValues(String label, String kind, String name, @Nullable Value old, @Nullable Value now) {
        compareValues(label, kind, name, old, now, false);
    }

    private void compareValues(
            String label, String kind, String name, @Nullable Value old, @Nullable Value now, boolean isSecret) {
        String before = old == null ? "" : shown(old);
        String after = now == null ? "" : shown(now);
        if (before.equals(after) && (old == null) == (now == null)) {
            return;
        }
        String text = kind + name + (old == null ? " set" : now == null ? " cleared" : " changed");
        List<String> lines = List.of();
        if (isSecret) {
            text += " (secret)";
        } else if (Stream.of(before, after)
                .anyMatch(value -> value.length() > LONGEST_IN_A_SENTENCE || value.contains("\n"))) {
            lines = LineDiff.between(before, after);
        } else {
            text += old == null
                    ? " to " + after
                    : now == null ? "; it was " + before : " from " + before + " to " + after;
        }
        add(Change.Kind.CHANGED, label, name, text, lines);
    }

    private void add(Change.Kind kind, String label, String what, String text, List<String> lines) {
        changes.add(new Change(kind, label, what, text, lines, null, null));
    }

    private static List<String> settingsOf(GraphComponent box) {
        List<String> lines = new ArrayList<>();
        box.parameters()
                .forEach((name, value) ->
                        lines.addAll(marked(name, isSecret(box, name) ? Value.of("(secret)") : value)));
        box.formats().forEach((port, value) -> lines.addAll(marked("format of " + port, value)));
        lines.addAll(marked("layout", box.layout()));
        lines.addAll(marked("phase", box.phase()));
        lines.addAll(marked("graph", described(box.graph())));
        return lines;
    }

    private static List<String> marked(String name, @Nullable Value value) {
        String text = value == null
                ? ""
                : name + (shown(value).contains("\n") ? ":\n" + shown(value).indent(2) : ": " + shown(value));
        return text.lines().map(line -> "+ " + line).toList();
    }

    private static boolean isSecret(GraphComponent box, String parameter) {
        GraphParameter declared = box.graph() instanceof Subgraph.Embedded inner
                ? inner.graph().parameters().get(parameter)
                : null;
        return declared != null && declared.secret();
    }

    private static String shown(Value value) {
        if (value instanceof Value.Paths paths) {
            return "the paths " + String.join(", ", paths.paths());
        }
        return value instanceof Value.File ? "the file " + value.text() : value.text();
    }

    private static Map<String, Named> byMeaning(Map<String, Value> values, UnaryOperator<String> canonical) {
        Map<String, Named> named = new HashMap<>();
        values.forEach((name, value) -> named.put(
                values.containsKey(canonical.apply(name)) ? name : canonical.apply(name), new Named(name, value)));
        return named;
    }

    private static @Nullable Value portOf(Graph graph, String name, Spelling spelling) {
        Endpoint end = graph.ports().get(name);
        return end == null ? null : Value.of(spelling.of(end).toString());
    }

    private static @Nullable Value notesOf(Graph graph) {
        return unlessEmpty(graph.notes().stream().map(Note::text).collect(Collectors.joining("\n\n")));
    }

    private static @Nullable Value described(@Nullable Subgraph graph) {
        return graph instanceof Subgraph.Linked linked
                ? Value.file(linked.path())
                : graph == null ? null : Value.of("an embedded one");
    }

    private static @Nullable Value listed(Collection<?> items) {
        return unlessEmpty(items.stream().map(String::valueOf).collect(Collectors.joining(", ")));
    }

    private static @Nullable Value unlessEmpty(String text) {
        return text.isEmpty() ? null : Value.of(text);
    }

    static Set<String> keysOf(Map<String, ?> one, Map<String, ?> other) {
        Set<String> keys = new TreeSet<>(one.keySet());
        keys.addAll(other.keySet());
        return keys;
    }
}
