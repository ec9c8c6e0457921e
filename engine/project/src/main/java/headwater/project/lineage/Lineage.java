package headwater.project.lineage;

import headwater.graph.check.Circuit;
import headwater.graph.component.Catalog;
import headwater.graph.component.Port;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.parameters.Arguments;
import headwater.project.search.Inventory;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One walk from a field of a graph, upstream or downstream. */
public final class Lineage {
    private final Inventory inventory;
    private final FieldGraph home;
    private final SharedData shared;
    private final boolean downstream;
    private final Set<Stop> seen = new HashSet<>();
    private final Deque<Stop> waiting = new ArrayDeque<>();
    private final Set<Trace.End> ends = new LinkedHashSet<>();
    private final Set<String> components = new TreeSet<>();
    private final Map<Flow, Set<String>> flows = new HashMap<>();
    private final Set<String> remarks = new LinkedHashSet<>();

    private record Stop(FieldGraph graph, FieldAt field) {}

    /** Says why a path has nowhere to start. */
    public static final class NoSuchField extends Exception {
        private static final long serialVersionUID = 1;

        NoSuchField(String message) {
            super(message, null, false, false);
        }
    }

    /** The graph need not be finished or saved. The arguments go to the sandbox's other graphs too. */
    public Lineage(
            Inventory inventory, Catalog catalog, Arguments arguments, Path file, Circuit circuit, boolean downstream) {
        this.inventory = inventory;
        this.downstream = downstream;
        home = new FieldGraph(file.toAbsolutePath().normalize(), circuit);
        shared = new SharedData(inventory, catalog, arguments, home);
    }

    /** Starts at a box, or at one port given as {@code BOX.PORT}. */
    public Trace from(String place, String field) throws NoSuchField {
        List<FieldAt> starts = home.find(place, field, downstream);
        starts.forEach(start -> visit(home, start));
        while (!waiting.isEmpty()) {
            follow(waiting.remove());
        }
        // A dataset is no answer about itself, unless the path can go no further in this graph.
        starts.stream()
                .filter(start -> SharedData.writes(home.part(start.component())) != downstream
                        || isIntermediate(home.part(start.component())))
                .forEach(start -> ends.remove(end(home, start, null)));
        remarks.addAll(inventory.cautions());
        return new Trace(withoutLengths(), components, flows, List.copyOf(remarks));
    }

    private void follow(Stop stop) {
        FieldGraph graph = stop.graph();
        FieldAt field = stop.field();
        boolean isHome = graph.equals(home);
        if (isHome) {
            components.add(field.component());
        }
        List<FieldAt> inside = graph.next(field, downstream);
        inside.forEach(next -> visit(graph, next));
        for (Circuit.Link link : graph.linksFrom(field, downstream)) {
            Endpoint far = downstream ? link.to() : link.from();
            visit(graph, new FieldAt(far.component(), far.port(), field.field()));
            if (isHome) {
                link.written()
                        .forEach(flow -> flows.computeIfAbsent(flow, same -> new LinkedHashSet<>())
                                .add(field.field()));
            }
        }
        String unknown = graph.whyUnknown(field, downstream);
        if (unknown != null) {
            ends.add(end(graph, field, unknown));
        } else if (field.port().equals(FieldAt.STORE)) {
            ends.add(end(graph, field, null));
            cross(graph, field);
        } else if (!downstream
                && inside.isEmpty()
                && graph.linksFrom(field, false).isEmpty()
                && !field.port().equals(FieldAt.MIXER)) {
            remarks.add(where(graph) + field.component() + " makes " + field.field() + " from no field");
        }
    }

    /** Goes on in the datasets that share this one's data. */
    private void cross(FieldGraph graph, FieldAt field) {
        Circuit.Part part = graph.part(field.component());
        if (SharedData.writes(part) != downstream) {
            return;
        }
        if (!SharedData.isLocated(part)) {
            remarks.add(where(graph) + part.label()
                    + " names no one file or table, so the graphs that share its data are not known");
            return;
        }
        for (SharedData.Partner partner : shared.of(graph, part, downstream)) {
            Map<String, List<String>> fields = partner.fields();
            if (fields == null) {
                ends.add(end(
                        graph,
                        field,
                        "it does not line up with the format of " + partner.label() + " in "
                                + inventory.nameOf(partner.graph().file())));
            } else {
                fields.getOrDefault(field.field(), List.of())
                        .forEach(next -> visit(partner.graph(), new FieldAt(partner.label(), FieldAt.STORE, next)));
            }
        }
    }

    /** A vector's length goes without saying beside a field of its elements. */
    private List<Trace.End> withoutLengths() {
        Set<Trace.End> implied = new HashSet<>();
        for (Trace.End end : ends) {
            for (int dot = end.field().indexOf('.'); dot >= 0; dot = end.field().indexOf('.', dot + 1)) {
                implied.add(
                        new Trace.End(end.graph(), end.component(), end.field().substring(0, dot), end.unknown()));
            }
        }
        return ends.stream()
                .filter(end -> !implied.contains(end))
                .sorted(Comparator.comparing((Trace.End end) -> !end.graph().equals(home.file()))
                        .thenComparing(Trace.End::graph)
                        .thenComparing(end -> end.unknown() != null)
                        .thenComparing(Trace.End::name))
                .toList();
    }

    private static boolean isIntermediate(Circuit.Part part) {
        return SharedData.writes(part)
                && part.shape().declaration().ports().stream().anyMatch(port -> port.side() == Port.Side.RIGHT);
    }

    private void visit(FieldGraph graph, FieldAt field) {
        Stop stop = new Stop(graph, field);
        if (seen.add(stop)) {
            waiting.add(stop);
        }
    }

    private static Trace.End end(FieldGraph graph, FieldAt field, @Nullable String unknown) {
        return new Trace.End(graph.file(), field.component(), field.field(), unknown);
    }

    private String where(FieldGraph graph) {
        return graph.equals(home) ? "" : inventory.nameOf(graph.file()) + ": ";
    }
}
