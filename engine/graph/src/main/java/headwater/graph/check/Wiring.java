package headwater.graph.check;

import headwater.dml.text.Suggestions;
import headwater.graph.check.Plug.Wire;
import headwater.graph.component.Port;
import headwater.graph.component.Shape.Slot;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Joins the boxes' ports by the graph's flows, and puts the boxes in order. */
final class Wiring {
    private final Graph graph;
    private final Map<String, Box> boxes;
    private final List<Problem> problems;
    private final Map<String, Map<String, Plug>> plugs = new HashMap<>();
    private final List<Wire> wires = new ArrayList<>();

    Wiring(Graph graph, Map<String, Box> boxes, List<Problem> problems) {
        this.graph = graph;
        this.boxes = boxes;
        this.problems = problems;
        for (Box box : boxes.values()) {
            plugs.put(box.label, makePlugs(box));
        }
        for (int index = 0; index < graph.flows().size(); index++) {
            connect(index, graph.flows().get(index));
        }
        for (Box box : boxes.values()) {
            for (Plug plug : plugs(box.label).values()) {
                if (!plug.isNamed && !plug.declared.isOptional()) {
                    problems.add(plug.subject().toDo(Problem.NEEDS_FLOW));
                }
            }
        }
    }

    /** By canonical name, in declared order. */
    Map<String, Plug> plugs(String label) {
        return Objects.requireNonNull(plugs.get(label));
    }

    List<Wire> wires() {
        return wires;
    }

    /** The boxes, each after all that feed it. A cycle is reported, and the boxes that it holds up come last. */
    List<Box> order() {
        Map<String, Integer> waiting = new LinkedHashMap<>();
        List<Box> order = new ArrayList<>();
        for (Box box : boxes.values()) {
            int feeds = neighbours(box.label, true).size();
            if (feeds == 0) {
                order.add(box);
            } else {
                waiting.put(box.label, feeds);
            }
        }
        for (int next = 0; next < order.size(); next++) {
            for (String label : neighbours(order.get(next).label, false)) {
                if (waiting.merge(label, -1, Integer::sum) == 0) {
                    waiting.remove(label);
                    order.add(Objects.requireNonNull(boxes.get(label)));
                }
            }
        }
        if (!waiting.isEmpty()) {
            reportCycle(waiting.keySet());
        }
        for (String label : waiting.keySet()) {
            order.add(Objects.requireNonNull(boxes.get(label)));
        }
        return order;
    }

    /** Each box that is held up is fed by another, so walking upstream among them must come round. */
    private void reportCycle(Set<String> heldUp) {
        Set<String> walked = new LinkedHashSet<>();
        String label = heldUp.iterator().next();
        while (walked.add(label)) {
            label = neighbours(label, true).stream()
                    .filter(heldUp::contains)
                    .findFirst()
                    .orElseThrow();
        }
        List<String> path = new ArrayList<>(walked);
        List<String> cycle = path.subList(path.indexOf(label), path.size());
        Collections.reverse(cycle);
        problems.add(
                Subject.component(label).error("flows form a cycle: " + label + " -> " + String.join(" -> ", cycle)));
    }

    List<Wire> into(Box box) {
        return wiresOf(box.label, true);
    }

    List<Wire> outOf(Box box) {
        return wiresOf(box.label, false);
    }

    private List<Wire> wiresOf(String label, boolean upstream) {
        List<Wire> found = new ArrayList<>();
        for (Plug plug : plugs(label).values()) {
            if (plug.declared.isInput() == upstream) {
                found.addAll(plug.wires);
            }
        }
        return found;
    }

    /** The label at the far end of each flow into, or out of, a box. */
    private List<String> neighbours(String label, boolean upstream) {
        List<String> labels = new ArrayList<>();
        for (Wire wire : wiresOf(label, upstream)) {
            labels.add((upstream ? wire.from() : wire.to()).box.label);
        }
        return labels;
    }

    private static Map<String, Plug> makePlugs(Box box) {
        Map<String, Plug> made = new LinkedHashMap<>();
        for (Slot<Port> slot : box.shape.ports().values()) {
            Plug plug = new Plug(box, slot.name(), slot.declared());
            String shared = slot.declared().sharesFormatWith();
            if (shared != null) {
                String name = box.shape.portFor(shared, slot.number()).name();
                plug.family = Objects.requireNonNull(made.get(name), "a port shares the format of a later one").family;
                plug.family.add(plug);
            }
            made.put(slot.name(), plug);
        }
        return made;
    }

    private void connect(int index, Flow flow) {
        Plug from = end(index, flow, false);
        Plug to = end(index, flow, true);
        if (from != null && to != null) {
            Wire wire = new Wire(index, from, to);
            from.wires.add(wire);
            to.wires.add(wire);
            wires.add(wire);
        }
    }

    private @Nullable Plug end(int index, Flow flow, boolean isTarget) {
        Endpoint end = isTarget ? flow.to() : flow.from();
        Box box = boxes.get(end.component());
        if (box == null) {
            // A component of an unknown type has been reported as that.
            if (!graph.components().containsKey(end.component())) {
                problems.add(Subject.GRAPH
                        .flow(index)
                        .error("flow " + flow + ": no component is named '" + end.component() + "'"
                                + Suggestions.hint(
                                        end.component(), graph.components().keySet())));
            }
            return null;
        }
        Optional<Slot<Port>> slot = box.shape.port(end.port());
        if (slot.isEmpty()) {
            problems.add(box.subject.flow(index).error(box.unknown(end.port(), true)));
            return null;
        }
        Plug plug = Objects.requireNonNull(plugs(box.label).get(slot.get().name()));
        plug.isNamed = true;
        String objection = Connections.objection(end, plug.declared, isTarget, plug.wires.size());
        if (objection != null) {
            problems.add(plug.subject().flow(index).error(objection));
        }
        return objection == null ? plug : null;
    }
}
