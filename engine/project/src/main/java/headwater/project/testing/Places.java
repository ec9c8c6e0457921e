package headwater.project.testing;

import static java.util.Objects.requireNonNull;

import headwater.dml.text.Suggestions;
import headwater.graph.check.CheckResult;
import headwater.graph.check.CheckedComponent;
import headwater.graph.check.CheckedPort;
import headwater.graph.component.Port;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.resolved.ResolvedFlow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what a test means by a name: a component, a port such as {@code Large.deselect}, or {@code A.out -> B.in}. */
final class Places {

    private static final String ARROW = " -> ";

    /** The port that a component's label alone means, by preference. */
    private static final List<String> OBSERVED = List.of("write", "out", "read", "in");

    private Places() {}

    /** The port, by its canonical name. */
    static Endpoint portNamed(String name, CheckResult checked, List<String> usual) {
        Map<String, CheckedComponent> boxes = checked.components();
        Endpoint split =
                Endpoint.parse(name).filter(end -> !boxes.containsKey(name)).orElse(null);
        CheckedComponent box = boxes.get(split == null ? name : split.component());
        if (box == null) {
            String label = split == null ? name : split.component();
            throw new UnusableTest("no component is named '" + label + "'" + Suggestions.hint(label, boxes.keySet()));
        }
        return (split == null ? usual : List.of(split.port()))
                .stream()
                        .flatMap(port -> box.port(port).stream())
                        .findFirst()
                        .map(port -> new Endpoint(box.label(), port.name()))
                        .orElseThrow(() -> new UnusableTest(name + ": name one of its ports, as in " + box.label()
                                + ".PORT; it has "
                                + box.ports().stream().map(CheckedPort::name).collect(Collectors.joining(", "))));
    }

    /** The graph with a Trash on each output that a test looks at and that has no flow. */
    static Graph withFlowsFor(Set<String> names, CheckResult checked) {
        Graph graph = checked.graph();
        for (String name : names) {
            Endpoint end = name.contains(ARROW) ? null : portNamed(name, checked, OBSERVED);
            if (end != null && graph.components().containsKey(end.component())) {
                CheckedComponent box = requireNonNull(checked.components().get(end.component()));
                Port port = box.port(end.port()).orElseThrow().declared();
                if (port.isOptional()
                        && !port.isInput()
                        && port.flows() != Port.Flows.NONE
                        && !box.isLeftOut()
                        && matching(end, checked).isEmpty()) {
                    String label = graph.freeLabel(end + " in the test");
                    graph = graph.add(label, GraphComponent.of("trash"))
                            .connect(new Flow(end, new Endpoint(label, "in")));
                }
            }
        }
        return graph;
    }

    /** The flows whose records, one after another, are the place's. There is at least one. */
    static List<ResolvedFlow> flowsAt(String name, CheckResult checked) {
        List<ResolvedFlow> flows;
        int arrow = checked.components().containsKey(name) ? -1 : name.indexOf(ARROW);
        if (arrow >= 0) {
            flows = new ArrayList<>(
                    matching(portNamed(name.substring(0, arrow), checked, List.of("out", "read")), checked));
            flows.retainAll(matching(
                    portNamed(name.substring(arrow + ARROW.length()), checked, List.of("in", "write")), checked));
        } else {
            flows = matching(portNamed(name, checked, OBSERVED), checked);
        }
        if (flows.isEmpty()) {
            throw new UnusableTest(name + ": the run has no such flow");
        }
        // Each flow that leaves a port carries all its records, unless the component shares them out.
        Endpoint source = flows.get(0).from();
        CheckedComponent box = requireNonNull(checked.components().get(source.component()));
        boolean shares = requireNonNull(box.shape())
                .declaration()
                .partitionsOn(box.port(source.port()).orElseThrow().declared());
        boolean isOutput = arrow < 0 && !isInput(portNamed(name, checked, OBSERVED), checked);
        return isOutput && !shares ? flows.subList(0, 1) : flows;
    }

    private static boolean isInput(Endpoint end, CheckResult checked) {
        return requireNonNull(checked.components().get(end.component()))
                .port(end.port())
                .orElseThrow()
                .declared()
                .isInput();
    }

    /** A flow through a subgraph's port ends there only as it was written. */
    private static List<ResolvedFlow> matching(Endpoint end, CheckResult checked) {
        CheckedComponent box = requireNonNull(checked.components().get(end.component()));
        return checked.resolved().orElseThrow().flows().stream()
                .filter(flow -> Stream.concat(
                                Stream.of(new Flow(flow.from(), flow.to()), flow.written()), flow.aliases().stream())
                        .flatMap(name -> Stream.of(name.from(), name.to()))
                        .anyMatch(other -> other.component().equals(end.component())
                                && box.port(other.port())
                                        .filter(port -> port.name().equals(end.port()))
                                        .isPresent()))
                .toList();
    }
}
