package headwater.graph.check;

import static java.util.Objects.requireNonNull;

import headwater.dml.text.Suggestions;
import headwater.graph.check.Plug.Wire;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.component.Shape.Slot;
import headwater.graph.layout.FlowKind;
import headwater.graph.layout.Layout;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.parameters.Scope;
import headwater.graph.resolved.Phase;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedFlow;
import headwater.graph.resolved.ResolvedGraph;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Cuts an {@link Excerpt} out of a checked graph. */
record Upstream(
        Scope scope,
        @Nullable Path workFolder,
        Outline outline,
        Wiring wiring,
        Layouts layouts,
        List<BoxCheck> checks,
        List<Problem> problems) {
    private static final String NOWHERE = "";
    private static final Declaration FAR_END =
            Declaration.program("far-end", "Far End", Category.MISCELLANEOUS).build();

    /** Stands for a box that is not run. */
    private record FarEnd(Declaration declaration) implements Component<String> {
        @Override
        public String check(CheckContext context) {
            throw new UnsupportedOperationException("it stands in no graph file");
        }
    }

    /** @param to which of the port's flows; null for its first, or for one that is not drawn yet */
    Excerpt cut(Endpoint from, @Nullable Endpoint to) throws Excerpt.Unready {
        Wire chosen = to == null ? null : wire(new Flow(from, to));
        Plug source = chosen == null ? plug(from) : chosen.from();
        chosen = chosen != null || source.wires.isEmpty() ? chosen : source.wires.get(0);
        Set<String> kept = upstreamOf(source.box);
        requireReady(kept);

        Map<String, ResolvedComponent<?>> components = new LinkedHashMap<>();
        for (BoxCheck check : checks) {
            ResolvedComponent<?> resolved = check.resolved();
            if (resolved != null) {
                components.put(check.box.label, resolved.placed(kept.contains(check.box.label) ? 0 : 1, Map::of));
            } else if (kept.contains(check.box.label)) {
                throw unready();
            }
        }
        List<ResolvedFlow> flows = new ArrayList<>();
        ResolvedFlow sampled = null;
        for (Wire wire : wiring.wires()) {
            if (kept.contains(wire.from().box.label)) {
                flows.add(resolve(wire, kept, components));
                sampled = wire.equals(chosen) ? flows.get(flows.size() - 1) : sampled;
            }
        }
        if (sampled == null) {
            sampled = leadNowhere(source, components);
            flows.add(sampled);
        }
        if (workFolder == null) {
            throw unready();
        }
        List<Phase> phases = List.of(new Phase("0", false), new Phase("1", false));
        return new Excerpt(
                new ResolvedGraph(
                        List.copyOf(components.values()),
                        flows,
                        scope.sandbox(),
                        workFolder,
                        scope.masker(),
                        phases,
                        Map.of(),
                        Map.of(),
                        null,
                        null),
                sampled);
    }

    private Wire wire(Flow name) throws Excerpt.Unready {
        for (Wire wire : wiring.wires()) {
            for (Outline.Link link : wire.links()) {
                if (link.name().equals(name)) {
                    return wire;
                }
            }
        }
        throw unready("the flow " + name + " is not in the run");
    }

    private Plug plug(Endpoint end) throws Excerpt.Unready {
        List<Outline.Part> parts = new ArrayList<>(outline.holders);
        outline.boxes.forEach(box -> parts.add(new Outline.Part(box, null, List.of(), List.of())));
        for (Outline.Part part : parts) {
            if (part.box().label.equals(end.component())) {
                Slot<Port> slot = part.box().shape.port(end.port()).orElse(null);
                if (slot == null) {
                    throw unready(end.component() + ": " + part.box().unknown(end.port(), true));
                }
                Outline.Socket socket = part.sockets() == null
                        ? new Outline.Socket(part.box(), slot)
                        : requireNonNull(part.sockets().get(slot.name()));
                if (slot.declared().isInput() || !wiring.has(socket.box())) {
                    throw unready(end + (slot.declared().isInput() ? " is not an output" : " is not in the run"));
                }
                return wiring.plug(socket);
            }
        }
        throw unready("no component is named '" + end.component() + "'"
                + Suggestions.hint(end.component(), outline.owners.keySet()));
    }

    private Set<String> upstreamOf(Box last) {
        Set<String> labels = new HashSet<>(List.of(last.label));
        List<Box> boxes = new ArrayList<>(List.of(last));
        for (int next = 0; next < boxes.size(); next++) {
            for (Wire wire : wiring.into(boxes.get(next))) {
                if (labels.add(wire.from().box.label)) {
                    boxes.add(wire.from().box);
                }
            }
        }
        return labels;
    }

    /** Only the outputs of the part may be unfinished. */
    private void requireReady(Set<String> kept) throws Excerpt.Unready {
        Set<String> subjects = new HashSet<>();
        for (String label : kept) {
            subjects.add(label);
            for (Plug plug : wiring.plugs(label).values()) {
                subjects.add(plug.declared.isInput() ? plug.subject.component() + "." + plug.subject.port() : label);
            }
        }
        List<Problem> blocking = new ArrayList<>();
        for (Problem problem : problems) {
            if (problem.blocksRun()
                    && subjects.contains(problem.port() == null ? problem.component() : problem.subject())) {
                blocking.add(problem);
            }
        }
        if (!blocking.isEmpty()) {
            throw new Excerpt.Unready(GraphCheck.masked(blocking, scope));
        }
        if (wiring.hasCycle()) {
            throw unready();
        }
    }

    private ResolvedFlow resolve(Wire wire, Set<String> kept, Map<String, ResolvedComponent<?>> components)
            throws Excerpt.Unready {
        Box target = wire.to().box;
        FlowKind kind = layouts.of(wire);
        Layout layout = layouts.of(target);
        if (kind == null || layout == null || wire.from().format == null) {
            if (kept.contains(target.label)) {
                throw unready();
            }
            return leadNowhere(wire.from(), components);
        }
        components.putIfAbsent(target.label, farEnd(target.label, layout));
        return new ResolvedFlow(
                wire.from().endpoint,
                wire.to().endpoint,
                wire.links().get(0).name(),
                List.of(),
                wire.from().format,
                kind);
    }

    private ResolvedFlow leadNowhere(Plug from, Map<String, ResolvedComponent<?>> components) {
        ResolvedComponent<?> source = requireNonNull(components.get(from.box.label));
        Endpoint to = new Endpoint(from.endpoint + Outline.SEPARATOR, NOWHERE);
        components.put(to.component(), farEnd(to.component(), source.layout()));
        return new ResolvedFlow(
                from.endpoint,
                to,
                new Flow(from.endpoint, to),
                List.of(),
                requireNonNull(source.formats().get(from.endpoint.port())),
                FlowKind.STRAIGHT);
    }

    private static ResolvedComponent<?> farEnd(String label, Layout layout) {
        return new ResolvedComponent<>(
                label,
                new FarEnd(FAR_END),
                label,
                null,
                new Shape(FAR_END, 1),
                layout,
                Map.of(),
                List.of(),
                1,
                Map::of);
    }

    /** For a part that lacks something, such as a format, whose cause was reported elsewhere. */
    private Excerpt.Unready unready() {
        return new Excerpt.Unready(
                GraphCheck.masked(problems.stream().filter(Problem::blocksRun).toList(), scope));
    }

    private static Excerpt.Unready unready(String reason) {
        return new Excerpt.Unready(List.of(Subject.GRAPH.error(reason)));
    }
}
