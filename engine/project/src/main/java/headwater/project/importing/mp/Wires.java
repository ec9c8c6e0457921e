package headwater.project.importing.mp;

import static java.util.Objects.requireNonNull;

import headwater.project.importing.foreign.Drawing;
import headwater.project.importing.foreign.Drawing.End;
import headwater.project.importing.foreign.Part;
import headwater.project.importing.foreign.Report;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the flows of one graph, and the ports that it has as a subgraph. */
final class Wires {

    private static final List<String> SIDES = List.of("iport", "oport");

    private final Report report;
    private final Drawing drawing;
    private final Map<Entity, End> ends = new HashMap<>();
    private final Map<Entity, Ranked> sources = new HashMap<>();
    private final Map<Entity, Ranked> targets = new HashMap<>();

    /** An end of a flow, with the flow's place among those of its port. */
    private record Ranked(End end, int rank) {}

    Wires(Drawing drawing, Report report) {
        this.drawing = drawing;
        this.report = report;
    }

    static String nameOf(Entity.Relation port) {
        String name = port.payload().text(1).isBlank()
                ? port.to().payload.text(7)
                : port.payload().text(1);
        return name.isBlank() ? "port" + port.payload().number(0) : name.strip().replaceAll("[\\s.]", "_");
    }

    /** Takes note of a child's ports, and of the flows that end at them. */
    void add(Vertex vertex, Part part) {
        for (String side : SIDES) {
            boolean isInput = side.equals("iport");
            vertex.related("vertex_" + side + "_" + side)
                    .forEach(port -> (isInput ? part.inputs : part.outputs).add(nameOf(port)));
            for (Entity entity : vertex.chain) {
                for (Entity.Relation port : entity.related("vertex_" + side + "_" + side)) {
                    End end = new End(part, nameOf(port));
                    ends.put(port.to(), end);
                    for (Entity.Relation flow : port.to().related(isInput ? "iport_src_flow" : "oport_dst_flow")) {
                        (isInput ? targets : sources)
                                .put(flow.to(), new Ranked(end, flow.payload().number(0)));
                    }
                }
            }
        }
    }

    /** Once all the children have been added. */
    void connect(Vertex graph) {
        List<Entity> flows = new ArrayList<>();
        for (Entity.Relation flow : graph.related("graph_flow_flow")) {
            if (sources.containsKey(flow.to()) && targets.containsKey(flow.to())) {
                flows.add(flow.to());
            } else {
                report.dropped(
                        graph.path(), "the flow " + Report.brief(flow.payload().text(0)) + ", which has a loose end");
            }
        }
        for (Entity flow : inOrder(flows.stream().distinct().toList())) {
            drawing.connect(
                    requireNonNull(sources.get(flow)).end(),
                    requireNonNull(targets.get(flow)).end());
        }
        for (String side : SIDES) {
            for (Entity entity : graph.chain) {
                for (Entity.Relation port : entity.related("vertex_" + side + "_" + side)) {
                    bind(nameOf(port), port.to().related(side + "_binding_" + side), graph);
                }
            }
        }
    }

    private void bind(String name, List<Entity.Relation> bindings, Vertex graph) {
        for (Entity.Relation binding : bindings) {
            End inner = ends.get(binding.to());
            if (inner != null && !inner.equals(drawing.ports.computeIfAbsent(name, unused -> inner))) {
                report.dropped(
                        graph.path(),
                        "the binding of the port " + name + " to " + inner.part().label
                                + "; a port here stands for only one inside");
            }
        }
    }

    /** One list that has the flows of each port in that port's order, as far as one list can. */
    private Set<Entity> inOrder(List<Entity> flows) {
        Map<Entity, List<Entity>> followers = new HashMap<>();
        Map<Entity, Integer> waiting = new HashMap<>();
        List<Entity> dealt = flows.stream()
                .filter(flow -> dealsInOrder(
                        requireNonNull(sources.get(flow)).end().innermost().part()))
                .toList();
        addOrder(flows, targets, followers, waiting);
        addOrder(dealt, sources, followers, waiting);
        Set<Entity> ordered = new LinkedHashSet<>();
        Deque<Entity> ready = flows.stream()
                .filter(flow -> !waiting.containsKey(flow))
                .collect(Collectors.toCollection(ArrayDeque::new));
        while (!ready.isEmpty()) {
            Entity flow = ready.pop();
            ordered.add(flow);
            for (Entity follower : followers.getOrDefault(flow, List.of())) {
                if (waiting.merge(follower, -1, Integer::sum) == 0) {
                    ready.push(follower);
                }
            }
        }
        flows.stream()
                .filter(flow -> !ordered.contains(flow))
                .sorted(Comparator.comparingInt(
                        flow -> requireNonNull(targets.get(flow)).rank()))
                .forEach(flow -> {
                    ordered.add(flow);
                    report.different(
                            requireNonNull(sources.get(flow)).end().part().path(),
                            "its flows had one order where they leave and another where they arrive, and now have the second at both ends");
                });
        return ordered;
    }

    private static boolean dealsInOrder(Part part) {
        return part.type != null && part.type.startsWith("partition-");
    }

    private static void addOrder(
            List<Entity> flows,
            Map<Entity, Ranked> side,
            Map<Entity, List<Entity>> followers,
            Map<Entity, Integer> waiting) {
        Map<End, Entity> latest = new HashMap<>();
        for (Entity flow : flows.stream()
                .sorted(Comparator.comparingInt(
                        each -> requireNonNull(side.get(each)).rank()))
                .toList()) {
            Entity before = latest.put(requireNonNull(side.get(flow)).end(), flow);
            if (before != null) {
                followers.computeIfAbsent(before, unused -> new ArrayList<>()).add(flow);
                waiting.merge(flow, 1, Integer::sum);
            }
        }
    }
}
