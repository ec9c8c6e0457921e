package headwater.graph.check;

import headwater.dml.text.Source;
import headwater.dml.text.Suggestions;
import headwater.graph.check.Memory.Surroundings;
import headwater.graph.component.Catalog;
import headwater.graph.component.Component;
import headwater.graph.component.Composite;
import headwater.graph.component.Port;
import headwater.graph.component.Shape.Slot;
import headwater.graph.component.SubgraphKind;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.JobSettings;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import headwater.graph.parameters.Scope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A graph with its subgraphs opened out: plain boxes with labels such as {@code Outer/Inner}, and the flows between
 * them. A disabled subgraph stays one box.
 */
final class Outline {
    static final String SEPARATOR = "/";

    private static final int MAXIMUM_DEPTH = 50;
    private static final int MAXIMUM_COMPONENTS = 20_000;

    final List<Box> boxes = new ArrayList<>();
    final List<Link> links = new ArrayList<>();

    /** Subgraphs and composites, each after those inside it. */
    final List<Part> holders = new ArrayList<>();

    /** The labels of the boxes whose kind is unknown. */
    final List<String> strangers = new ArrayList<>();

    /** For each label, that of the graph's own box which is it or holds it. */
    final Map<String, String> owners = new HashMap<>();

    /** For each label inside a holder, that of the nearest. */
    final Map<String, String> parents = new HashMap<>();

    /** The ports through which the whole graph is used as a subgraph. */
    final Map<String, Socket> ports;

    private final Catalog catalog;
    private final Memory memory;
    private final List<Problem> problems;
    private final List<String> openFiles = new ArrayList<>();
    private boolean isTooLarge;

    /** A port of a plain box. */
    record Socket(Box box, Slot<Port> slot) {}

    /**
     * A flow as it was written. An end is null if it is wrong.
     *
     * @param index its position in the graph's own flows, or {@link Problem#NO_FLOW} in a subgraph
     */
    record Link(
            int index,
            Flow name,
            @Nullable Socket from,
            @Nullable Socket to) {}

    /**
     * A box as it was written.
     *
     * @param sockets for a holder, what each of its ports stands for
     * @param contents for a holder, the plain boxes inside it at any depth
     * @param checkpoints for a holder, those of the graph inside
     */
    record Part(Box box, @Nullable Map<String, Socket> sockets, List<Box> contents, List<Integer> checkpoints) {}

    /** @param holder the composite whose graph this is, as whose the problems are reported */
    private record Level(
            String prefix,
            Surroundings surroundings,
            Subject subject,
            int depth,
            @Nullable Subject holder) {}

    Outline(Graph graph, Catalog catalog, Memory memory, List<Problem> problems) {
        this.catalog = catalog;
        this.memory = memory;
        this.problems = problems;
        ports = open(graph, new Level("", memory.top, Subject.GRAPH, 0, null), null);
        memory.keepOnly(owners.keySet());
    }

    private Map<String, Socket> open(Graph graph, Level level, @Nullable String owner) {
        checkJobSettings(graph.job(), level);
        Map<String, Part> parts = new HashMap<>();
        for (Map.Entry<String, GraphComponent> entry : graph.components().entrySet()) {
            String label = level.prefix() + entry.getKey();
            Part part = admit(label, owner == null ? label : owner) ? read(label, entry.getValue(), level) : null;
            if (level.depth() > 0) {
                parents.put(label, level.prefix().substring(0, level.prefix().length() - SEPARATOR.length()));
            }
            if (part != null) {
                parts.put(entry.getKey(), part);
            }
        }
        for (int position = 0; position < graph.flows().size(); position++) {
            Flow flow = graph.flows().get(position);
            int index = level.depth() == 0 ? position : Problem.NO_FLOW;
            Subject subject = level.subject().flow(index);
            links.add(new Link(
                    index,
                    flow.mapEnds(end -> new Endpoint(level.prefix() + end.component(), end.port())),
                    find(flow.from(), graph, parts, subject, "flow " + flow),
                    find(flow.to(), graph, parts, subject, "flow " + flow)));
        }
        Map<String, Socket> sockets = new LinkedHashMap<>();
        for (Map.Entry<String, Endpoint> port : graph.ports().entrySet()) {
            Socket socket = find(port.getValue(), graph, parts, level.subject(), "port " + port.getKey());
            if (port.getKey().indexOf('.') >= 0) {
                problems.add(level.subject().error("port " + port.getKey() + ": a port's name cannot hold a dot"));
            } else if (socket != null) {
                sockets.put(port.getKey(), socket);
            }
        }
        return sockets;
    }

    private boolean admit(String label, String owner) {
        if (owners.size() >= MAXIMUM_COMPONENTS) {
            isTooLarge = true;
            return false;
        }
        if (owners.putIfAbsent(label, owner) != null) {
            problems.add(Subject.component(label).error("a box inside a subgraph has this label too; rename one"));
            return false;
        }
        return true;
    }

    /** Why the outline was cut short, if it was. */
    @Nullable
    Problem excess() {
        return isTooLarge
                ? Subject.GRAPH.error(
                        "with its subgraphs opened, the graph has more than " + MAXIMUM_COMPONENTS + " components")
                : null;
    }

    private @Nullable Part read(String label, GraphComponent written, Level level) {
        Subject subject = level.holder() == null ? Subject.component(label) : level.holder();
        if (written.type().equals(Subgraph.TYPE)) {
            return readSubgraph(label, written, level, subject);
        }
        Component<?> kind = catalog.kindOf(written).orElse(null);
        if (kind == null) {
            problems.add(subject.error(catalog.unknown(written.type())));
            strangers.add(label);
            return null;
        }
        Box box = memory.boxes.get(label);
        if (box == null
                || box.scope != level.surroundings().scope()
                || box.kind != kind
                || !box.subject.equals(subject)
                || !box.written.equals(written)) {
            box = new Box(label, subject, written, kind, level.surroundings());
            memory.boxes.put(label, box);
        }
        if (level.holder() == null) {
            problems.addAll(box.problems);
        }
        if (!(kind instanceof Composite composite) || box.isDisabled) {
            boxes.add(box);
            return new Part(box, null, List.of(), List.of());
        }
        String objection = composite.objection(written);
        if (objection != null) {
            problems.add(subject.error(objection));
        }
        int first = boxes.size();
        Level inner = new Level(label + SEPARATOR, level.surroundings(), subject, level.depth() + 1, subject);
        return hold(box, open(composite.expand(written), inner, owners.get(label)), first, List.of());
    }

    private @Nullable Part readSubgraph(String label, GraphComponent written, Level level, Subject subject) {
        Scope outer = level.surroundings().scope();
        int filesOpen = openFiles.size();
        Subject about = subject.parameter(Problem.GRAPH);
        Graph graph = about.attempt(outer, problems, () -> contents(written.graph(), level, about));
        if (graph == null) {
            strangers.add(label);
            return null;
        }
        Map<String, Value> given = new TreeMap<>(written.parameters());
        given.keySet().retainAll(graph.parameters().keySet());
        Surroundings inside = memory.inside(label, outer, graph.parameters(), given);
        int firstProblem = problems.size();
        int firstBox = boxes.size();
        int firstLink = links.size();
        int firstHolder = holders.size();
        for (String name : graph.parameters().keySet()) {
            // The box reports what is wrong with the values that it gives.
            subject.parameter(name)
                    .attempt(
                            outer,
                            given.containsKey(name) ? new ArrayList<>() : problems,
                            () -> inside.scope().parameter(name));
        }
        Map<String, Socket> sockets =
                open(graph, new Level(label + SEPARATOR, inside, subject, level.depth() + 1, null), owners.get(label));
        openFiles.subList(filesOpen, openFiles.size()).clear();
        Map<String, Port> declared = new LinkedHashMap<>();
        for (Map.Entry<String, Socket> socket : sockets.entrySet()) {
            declared.put(socket.getKey(), socket.getValue().slot().declared());
        }
        Box box = new Box(label, subject, written, SubgraphKind.of(declared, graph.parameters()), level.surroundings());
        if (box.isDisabled) {
            problems.subList(firstProblem, problems.size()).clear();
            boxes.subList(firstBox, boxes.size()).clear();
            links.subList(firstLink, links.size()).clear();
            holders.subList(firstHolder, holders.size()).clear();
            boxes.add(box);
        }
        problems.addAll(box.problems);
        return box.isDisabled
                ? new Part(box, null, List.of(), List.of())
                : hold(box, sockets, firstBox, graph.job().checkpoints());
    }

    private Graph contents(@Nullable Subgraph subgraph, Level level, Subject subject) {
        if (level.depth() == MAXIMUM_DEPTH) {
            throw new CheckStopped(subject.error("subgraphs are nested too deeply: the limit is " + MAXIMUM_DEPTH));
        }
        if (subgraph instanceof Subgraph.Embedded embedded) {
            return embedded.graph();
        }
        if (!(subgraph instanceof Subgraph.Linked linked) || linked.path().isBlank()) {
            throw new CheckStopped(subject.toDo("it needs a graph"));
        }
        Source source = level.surroundings().scope().read(linked.path());
        String file = Objects.requireNonNull(source.file());
        if (openFiles.contains(file)) {
            throw new CheckStopped(subject.error("subgraphs form a cycle: " + file + " holds itself"));
        }
        try {
            Graph graph = memory.graphIn(file, source.text());
            openFiles.add(file);
            return graph;
        } catch (InvalidFileException invalid) {
            throw new CheckStopped(subject.unreadable(invalid));
        }
    }

    private Part hold(Box box, Map<String, Socket> sockets, int firstBox, List<Integer> checkpoints) {
        Part part = new Part(box, sockets, List.copyOf(boxes.subList(firstBox, boxes.size())), checkpoints);
        holders.add(part);
        return part;
    }

    private @Nullable Socket find(Endpoint end, Graph graph, Map<String, Part> parts, Subject subject, String what) {
        Part part = parts.get(end.component());
        if (part == null) {
            // A component that could not be read has been reported as that.
            if (!graph.components().containsKey(end.component())) {
                problems.add(subject.error(what + ": no component is named '" + end.component() + "'"
                        + Suggestions.hint(end.component(), graph.components().keySet())));
            }
            return null;
        }
        Box box = part.box();
        Slot<Port> slot = box.shape.port(end.port()).orElse(null);
        if (slot == null) {
            problems.add(box.subject.flow(subject.flow()).error(box.unknown(end.port(), true)));
            return null;
        }
        return part.sockets() == null ? new Socket(box, slot) : part.sockets().get(slot.name());
    }

    private void checkJobSettings(JobSettings job, Level level) {
        for (int phase : job.checkpoints()) {
            String objection = Phases.NUMBER.objection(Integer.toString(phase));
            if (objection != null) {
                problems.add(level.subject().error("checkpoints: " + objection));
            }
        }
        for (Value script : Arrays.asList(job.startScript(), job.endScript())) {
            if (level.depth() > 0 && script != null && !script.text().isBlank()) {
                problems.add(
                        level.subject().error("a subgraph cannot have a start or end script; only a whole job has"));
            }
        }
    }
}
