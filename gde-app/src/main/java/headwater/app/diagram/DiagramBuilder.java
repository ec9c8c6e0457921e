package headwater.app.diagram;

import headwater.app.check.BoxKey;
import headwater.app.check.Finding;
import headwater.app.check.Findings;
import headwater.app.check.Setting;
import headwater.graph.check.CheckedComponent;
import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.layout.FlowKind;
import headwater.graph.layout.Layout;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;

/** Draws a graph, however wrong: a flow to a port that does not exist is shown too, so that it can be deleted. */
public final class DiagramBuilder {
    private static final int PIN_SPACING = 16;
    private static final Pattern RULE = Pattern.compile("\\bout\\.([\\w.]+)\\s*:\\d*:");

    private final Graph graph;
    private final Findings findings;
    private final boolean isPhased;
    private final Map<String, Shape> shapes = new HashMap<>();
    private final Map<String, Set<String>> usedInputs = new HashMap<>();
    private final Map<String, Set<String>> usedOutputs = new HashMap<>();
    private final Map<Endpoint, String> outerNames = new HashMap<>();

    /** The faces of the last drawing of a graph, most of which the next can use again. */
    public static final class Memory {
        private final Map<String, Drawn> faces = new HashMap<>();
    }

    /** A face, and all that it was made from. */
    private record Drawn(List<?> causes, Face face) {}

    private DiagramBuilder(Graph graph, Findings findings) {
        this.graph = graph;
        this.findings = findings;
        isPhased = !graph.job().checkpoints().isEmpty()
                || findings.phases().stream().anyMatch(phase -> phase > 0);
        graph.components().forEach((label, component) -> shapes.put(label, findings.shape(label, component)));
        graph.ports().forEach((name, end) -> outerNames.put(new Endpoint(end.component(), canonicalPort(end)), name));
        for (Flow flow : graph.flows()) {
            use(usedOutputs, flow.from());
            use(usedInputs, flow.to());
        }
    }

    /** Boxes without a place are left out. The findings may be those of a slightly older graph. */
    public static Diagram build(Graph graph, Findings findings) {
        return build(graph, findings, new Memory());
    }

    public static Diagram build(Graph graph, Findings findings, Memory memory) {
        return new DiagramBuilder(graph, findings).build(memory);
    }

    private Diagram build(Memory memory) {
        memory.faces.keySet().retainAll(graph.components().keySet());
        Map<String, Box> boxes = new LinkedHashMap<>();
        graph.canvas().forEach((label, position) -> {
            Shape shape = shapes.get(label);
            if (shape != null) {
                boxes.put(label, new Box(label, position, face(label, shape, memory)));
            }
        });
        Map<Flow, Wire> wires = new LinkedHashMap<>();
        Map<Endpoint, Integer> flowsSeen = new HashMap<>();
        for (Flow flow : graph.flows()) {
            Box source = boxes.get(flow.from().component());
            Box target = boxes.get(flow.to().component());
            if (source != null && target != null) {
                Pin from = pin(source, flow.from());
                Pin to = pin(target, flow.to());
                Pin ordered = to.port().flows() == Port.Flows.ORDERED ? to : from;
                Wire.Rank rank = ordered.port().flows() == Port.Flows.ORDERED
                        ? new Wire.Rank(flowsSeen.merge(ordered.endpoint(), 1, Integer::sum) - 1, ordered.equals(from))
                        : null;
                wires.put(
                        flow,
                        new Wire(
                                flow,
                                from,
                                to,
                                Wire.route(source, from, target, to),
                                rank,
                                findings.kind(flow).orElse(FlowKind.STRAIGHT)));
            }
        }
        // A number says nothing on a port's only flow.
        wires.replaceAll((flow, wire) -> wire.orderedPort().map(flowsSeen::get).orElse(0) == 1
                ? new Wire(flow, wire.from(), wire.to(), wire.curve(), null, wire.kind())
                : wire);
        return new Diagram(boxes, wires, graph.notes());
    }

    private Face face(String label, Shape shape, Memory memory) {
        CheckedComponent checked = findings.component(label).orElse(null);
        List<?> causes = Arrays.asList(
                graph.component(label),
                shape.declaration(),
                shape.count(),
                usedInputs.get(label),
                usedOutputs.get(label),
                findings.of(label),
                checked == null ? null : Arrays.asList(checked.layout(), checked.phase(), checked.isLeftOut()),
                isPhased,
                graph.job().checkpoints(),
                outerNames);
        Drawn drawn = memory.faces.get(label);
        if (drawn == null || !drawn.causes().equals(causes)) {
            drawn = new Drawn(causes, face(label, shape));
            memory.faces.put(label, drawn);
        }
        return drawn.face();
    }

    private Face face(String label, Shape shape) {
        Set<String> inputs = usedInputs.getOrDefault(label, Set.of());
        Set<String> outputs = usedOutputs.getOrDefault(label, Set.of());
        Map<String, Port> ports = new LinkedHashMap<>();
        shape.ports().forEach((name, slot) -> ports.put(name, slot.declared()));
        ports.values().removeIf(port -> port.flows() == Port.Flows.NONE);
        inputs.forEach(name -> ports.putIfAbsent(name, Port.input(name, "")));
        outputs.forEach(name -> ports.putIfAbsent(name, Port.output(name, "")));
        Map<Port.Side, List<String>> sides = new EnumMap<>(Port.Side.class);
        ports.forEach((name, port) ->
                sides.computeIfAbsent(port.side(), side -> new ArrayList<>()).add(name));
        ToIntFunction<Port.Side> room =
                side -> PIN_SPACING * (sides.getOrDefault(side, List.of()).size() + 1);
        int width = Math.max(Face.WIDTH, room.applyAsInt(Port.Side.BOTTOM));
        int height = Math.max(Face.HEIGHT, Math.max(room.applyAsInt(Port.Side.LEFT), room.applyAsInt(Port.Side.RIGHT)));
        List<Finding> own = findings.of(label);
        List<Pin> pins = new ArrayList<>();
        ports.forEach((name, port) -> {
            List<String> neighbours = sides.getOrDefault(port.side(), List.of());
            double along = PIN_SPACING * (neighbours.indexOf(name) - (neighbours.size() - 1) / 2.0);
            Point2D offset = switch (port.side()) {
                case LEFT -> new Point2D(0, height / 2.0 + along);
                case RIGHT -> new Point2D(width, height / 2.0 + along);
                case BOTTOM -> new Point2D(width / 2.0 + along, height);
            };
            pins.add(new Pin(
                    new Endpoint(label, name),
                    port,
                    offset,
                    inputs.contains(name) || outputs.contains(name),
                    own.stream().filter(finding -> name.equals(finding.port())).toList(),
                    outerNames.getOrDefault(new Endpoint(label, name), "")));
        });
        Optional<CheckedComponent> checked = findings.component(label);
        return new Face(
                shape.declaration(),
                detail(label, shape),
                width,
                height,
                pins,
                own,
                checked.map(CheckedComponent::layout).map(Layout::partitions).orElse(1),
                checked.filter(known -> isPhased && !known.isLeftOut())
                        .map(known -> new Phasing(
                                known.phase(), graph.job().checkpoints().contains(known.phase())))
                        .orElse(null),
                checked.filter(CheckedComponent::isLeftOut).isPresent());
    }

    private String detail(String label, Shape shape) {
        Declaration declaration = shape.declaration();
        String main = declaration.type().equals(Subgraph.TYPE)
                ? BoxKey.GRAPH.parameter().name()
                : declaration.mainParameter();
        Value value = main == null ? null : Findings.valueOf(graph, shape, Setting.parameter(label, main));
        if (main == null || value == null || value.text().isBlank()) {
            return kindUnlessNamed(label, declaration);
        }
        if (!(value instanceof Value.File)
                && shape.parameter(main)
                        .filter(slot -> slot.declared().kind() instanceof Kind.Transform)
                        .isPresent()) {
            // Every transform begins alike, so the fields that it sets say more.
            String fields = RULE.matcher(value.text())
                    .results()
                    .map(rule -> rule.group(1))
                    .distinct()
                    .collect(Collectors.joining(", "));
            return fields.isEmpty() ? kindUnlessNamed(label, declaration) : "sets " + fields;
        }
        String text = String.join(" ", value.text().lines().map(String::strip).toList());
        boolean isPath = value instanceof Value.File
                || shape.parameter(main)
                        .filter(slot -> slot.declared().kind() instanceof Kind.Path)
                        .isPresent();
        return isPath ? text.substring(text.lastIndexOf('/') + 1) : text;
    }

    private static String kindUnlessNamed(String label, Declaration declaration) {
        return label.startsWith(declaration.title()) ? "" : declaration.title();
    }

    private void use(Map<String, Set<String>> used, Endpoint end) {
        used.computeIfAbsent(end.component(), label -> new TreeSet<>()).add(canonicalPort(end));
    }

    private Pin pin(Box box, Endpoint end) {
        String port = canonicalPort(end);
        for (Pin pin : box.face().pins()) {
            if (pin.endpoint().port().equals(port)) {
                return pin;
            }
        }
        throw new IllegalStateException("No pin was drawn for " + end);
    }

    private String canonicalPort(Endpoint end) {
        return Optional.ofNullable(shapes.get(end.component()))
                .flatMap(shape -> shape.port(end.port()))
                .map(Shape.Slot::name)
                .orElse(end.port());
    }
}
