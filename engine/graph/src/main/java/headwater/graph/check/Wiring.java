package headwater.graph.check;

import headwater.graph.check.Plug.Wire;
import headwater.graph.component.Port;
import headwater.graph.component.Shape.Slot;
import headwater.graph.model.Endpoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Joins the boxes' ports by the graph's flows, and puts the boxes in order. */
final class Wiring {
    private final Map<String, Box> boxes = new LinkedHashMap<>();
    private final List<Problem> problems;
    private final Map<String, Map<String, Plug>> plugs = new HashMap<>();
    private final List<Wire> wires = new ArrayList<>();

    private boolean hasCycle;

    Wiring(Outline outline, List<Problem> problems) {
        this.problems = problems;
        for (Box box : outline.boxes) {
            boxes.put(box.label, box);
            plugs.put(box.label, makePlugs(box));
        }
        for (Outline.Part holder : outline.holders) {
            for (Map.Entry<String, Outline.Socket> port :
                    Objects.requireNonNull(holder.sockets()).entrySet()) {
                plug(port.getValue()).subject = holder.box().subject.port(port.getKey());
            }
        }
        for (Outline.Socket socket : outline.ports.values()) {
            plug(socket).isOpen = true;
        }
        for (Outline.Link link : outline.links) {
            connect(link);
        }
        boxes.values().removeAll(new Disabling(this, wires, problems).apply(outline.boxes));
        for (Box box : boxes.values()) {
            for (Plug plug : plugs(box.label).values()) {
                if (plug.lacksFlow()) {
                    problems.add(plug.subject.toDo(Problem.NEEDS_FLOW));
                }
            }
        }
    }

    Plug plug(Outline.Socket socket) {
        return Objects.requireNonNull(
                plugs(socket.box().label).get(socket.slot().name()));
    }

    /** Whether it is in the run: neither disabled, nor left with nothing to do by a box that is. */
    boolean has(Box box) {
        return boxes.containsKey(box.label);
    }

    /** By canonical name, in declared order. */
    Map<String, Plug> plugs(String label) {
        return Objects.requireNonNull(plugs.get(label));
    }

    /** Known once the boxes have been put in order. */
    boolean hasCycle() {
        return hasCycle;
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
            hasCycle = true;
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

    private void connect(Outline.Link link) {
        Plug from = end(link, false);
        Plug to = end(link, true);
        if (from != null && to != null) {
            Wire wire = new Wire(from, to, List.of(link), List.of());
            wires.add(wire);
            for (Plug plug : List.of(from, to)) {
                plug.wires.add(wire);
                if (link.index() != Problem.NO_FLOW) {
                    plug.drawn.add(link.index());
                }
            }
        }
    }

    private @Nullable Plug end(Outline.Link link, boolean isTarget) {
        Outline.Socket socket = isTarget ? link.to() : link.from();
        if (socket == null) {
            return null;
        }
        Plug plug = plug(socket);
        plug.isNamed = true;
        plug.facesFault |= link.from() == null || link.to() == null;
        Endpoint end = isTarget ? link.name().to() : link.name().from();
        String objection = Connections.objection(end, plug.declared, isTarget, plug.wires.size());
        if (objection != null) {
            problems.add(plug.subject.flow(link.index()).error(objection));
        }
        return objection == null ? plug : null;
    }
}
