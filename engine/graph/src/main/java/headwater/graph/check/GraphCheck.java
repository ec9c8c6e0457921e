package headwater.graph.check;

import headwater.dml.host.LookupDeclaration;
import headwater.dml.host.Observer;
import headwater.dml.text.Suggestions;
import headwater.graph.check.Plug.Wire;
import headwater.graph.check.Problem.Severity;
import headwater.graph.component.Catalog;
import headwater.graph.component.Port;
import headwater.graph.component.Shape.Slot;
import headwater.graph.json.InvalidFileException;
import headwater.graph.layout.FlowKind;
import headwater.graph.layout.Layout;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.Value;
import headwater.graph.parameters.Scope;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedFlow;
import headwater.graph.resolved.ResolvedGraph;
import headwater.graph.resolved.ShellCommand;
import headwater.graph.sandbox.SandboxParameters;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One pass of the checker over one graph. */
final class GraphCheck {
    private final Graph graph;
    private final Catalog catalog;
    private final Memory memory;
    private final Scope scope;
    private final List<Problem> problems = new ArrayList<>();
    private final Map<String, String> parameters = new TreeMap<>();
    private final List<String> missingParameters = new ArrayList<>();
    private final Map<String, CheckedComponent> components = new TreeMap<>();
    private final Map<Integer, FlowKind> flowKinds = new HashMap<>();
    private @Nullable Upstream upstream;

    GraphCheck(Graph graph, Catalog catalog, Memory memory) {
        this.graph = graph;
        this.catalog = catalog;
        this.memory = memory;
        scope = memory.top.scope();
    }

    CheckResult run() {
        memory.upstream = null;
        scope.offerLookups(Map.of());
        resolveParameters();
        checkSurroundings(scope, problems);
        Path workFolder = Subject.GRAPH.attempt(
                scope, problems, () -> scope.sandbox().resolve(scope.parameter(SandboxParameters.WORK_FOLDER)));
        Outline outline = new Outline(graph, catalog, memory, problems);
        Problem excess = outline.excess();
        if (excess != null) {
            problems.clear();
            problems.add(excess);
            return result(outline, null);
        }
        Wiring wiring = new Wiring(outline, problems);
        List<Box> order = wiring.order();
        Propagation.run(order, outline, wiring, problems);
        reportFlows(wiring);
        Layouts layouts = new Layouts(order, outline.holders, wiring, problems);
        Phases phases = new Phases(order, outline, wiring, graph.job().checkpoints(), problems);
        offerLookups(order, wiring, layouts);
        List<BoxCheck> checks = checkBoxes(order, wiring, layouts, phases);
        problems.addAll(Arrangements.warnings(checks, wiring, layouts));
        ShellCommand start = script("start-script", graph.job().startScript());
        ShellCommand end = script("end-script", graph.job().endScript());
        refuseUnusedArguments(outline);
        describe(outline, wiring, layouts, phases);
        upstream = new Upstream(scope, workFolder, outline, wiring, layouts, checks, problems);
        memory.upstream = upstream;
        boolean canRun = graph.ports().isEmpty();
        for (Problem problem : problems) {
            canRun &= !problem.blocksRun();
        }
        if (!canRun || workFolder == null) {
            return result(outline, null);
        }
        return result(
                outline,
                new ResolvedGraph(
                        resolveBoxes(checks, wiring, phases),
                        resolveFlows(wiring, layouts),
                        scope.sandbox(),
                        workFolder,
                        scope.masker(),
                        phases.inRunningOrder(),
                        shownParameters(),
                        scope.computed(),
                        start,
                        end));
    }

    Excerpt excerpt(Endpoint from, @Nullable Endpoint to) throws Excerpt.Unready {
        CheckResult result = run();
        if (upstream == null) {
            throw new Excerpt.Unready(result.problems());
        }
        return upstream.cut(from, to);
    }

    List<FileUse> fileUses(Runnable ifUncertain) {
        memory.upstream = null;
        resolveParameters();
        Outline outline = new Outline(graph, catalog, memory, problems);
        script("start-script", graph.job().startScript());
        script("end-script", graph.job().endScript());
        // What only the graph around a subgraph can give it is that graph's to answer for.
        return FileUse.in(outline, scope, graph.ports().isEmpty() ? ifUncertain : () -> {});
    }

    /** Reports what is wrong with the sandbox's own files and settings, and says whether all is well. */
    static boolean checkSurroundings(Scope scope, List<Problem> problems) {
        InvalidFileException unreadable = scope.unreadableFile().orElse(null);
        if (unreadable != null) {
            problems.add(Subject.GRAPH.unreadable(unreadable));
            return false;
        }
        return Subject.GRAPH.attempt(scope, problems, scope::requireValidSettings) != null;
    }

    static List<Problem> masked(List<Problem> problems, Scope scope) {
        List<Problem> masked = new ArrayList<>();
        for (Problem problem : problems) {
            masked.add(problem.withMessage(scope.masker().mask(problem.message())));
        }
        return List.copyOf(masked);
    }

    /** Comes first, so that every secret is known before any value is shown. */
    private void resolveParameters() {
        for (String name : graph.parameters().keySet()) {
            Subject subject = Subject.GRAPH.parameter(name);
            String value = subject.attempt(scope, problems, () -> scope.parameter(name));
            if (value != null) {
                parameters.put(name, value);
            } else if (scope.isMissing(name)) {
                missingParameters.add(name);
            }
        }
    }

    private CheckResult result(Outline outline, @Nullable ResolvedGraph resolved) {
        parameters.replaceAll((name, value) -> scope.masker().mask(value));
        // The parts of a composite may each find the same fault.
        List<Problem> distinct = new ArrayList<>(outline.holders.isEmpty() ? problems : new LinkedHashSet<>(problems));
        if (!graph.ports().isEmpty()) {
            // The graph that uses this one gives it values, and may define names that it does not declare.
            distinct.removeIf(problem -> problem.severity() == Severity.TO_DO && problem.concernsMissingValue());
            distinct.replaceAll(problem -> problem.concernsMissingValue() ? problem.asWarning() : problem);
        }
        return new CheckResult(
                graph,
                Collections.unmodifiableMap(components),
                Collections.unmodifiableMap(outline.owners),
                Collections.unmodifiableMap(flowKinds),
                masked(distinct, scope),
                Collections.unmodifiableMap(parameters),
                List.copyOf(missingParameters),
                scope.files(),
                Optional.ofNullable(resolved));
    }

    /** The ports that carry the same records may each declare the format, and must then agree on its names. */
    private void reportFlows(Wiring wiring) {
        Observer observer = scope.overlay().observer();
        if (observer == null) {
            return;
        }
        for (Wire wire : wiring.wires()) {
            for (Plug end : List.of(wire.from(), wire.to())) {
                for (Plug plug : end.family) {
                    if (wire.from().format != null && plug.format != null) {
                        observer.converted(wire.from().format, plug.format);
                    }
                }
            }
        }
    }

    private void offerLookups(List<Box> order, Wiring wiring, Layouts layouts) {
        List<BoxCheck> checks = new ArrayList<>();
        Map<String, Supplier<LookupDeclaration>> lookups = new TreeMap<>();
        for (Box box : order) {
            if (box.isLookup()) {
                BoxCheck check = check(box, wiring.plugs(box.label), layouts.of(box));
                checks.add(check);
                lookups.put(box.label, check::declaredLookup);
            }
        }
        if (!checks.equals(memory.lookups)) {
            memory.checks.values().retainAll(checks);
            memory.lookups = checks;
        }
        scope.offerLookups(lookups);
    }

    private BoxCheck check(Box box, Map<String, Plug> plugs, @Nullable Layout layout) {
        BoxCheck check = memory.checks.get(box.label);
        if (check == null || !check.holdsFor(box, plugs, layout)) {
            check = new BoxCheck(box, plugs, layout).run();
            memory.checks.put(box.label, check);
        }
        return check;
    }

    private List<BoxCheck> checkBoxes(List<Box> order, Wiring wiring, Layouts layouts, Phases phases) {
        List<BoxCheck> checks = new ArrayList<>();
        Map<Integer, OutputFiles> outputFiles = new HashMap<>();
        for (Box box : order) {
            BoxCheck check = check(box, wiring.plugs(box.label), layouts.of(box));
            checks.add(check);
            problems.addAll(check.problems);
            outputFiles
                    .computeIfAbsent(phases.numberOf(box), phase -> new OutputFiles())
                    .claim(check, problems);
        }
        return checks;
    }

    /** Notes what the canvas shows of each box and flow. */
    private void describe(Outline outline, Wiring wiring, Layouts layouts, Phases phases) {
        for (String label : outline.strangers) {
            components.put(label, new CheckedComponent(label, null, List.of(), List.of(), false, 0, null, null));
        }
        for (Box box : outline.boxes) {
            BoxCheck check = wiring.has(box) ? memory.checks.get(box.label) : null;
            ResolvedComponent<?> resolved = check == null ? null : check.resolved();
            describe(
                    box,
                    wiring.plugs(box.label),
                    !wiring.has(box),
                    phases.numberOf(box),
                    layouts.of(box),
                    resolved == null ? null : resolved.settings());
        }
        for (Outline.Part holder : outline.holders) {
            Map<String, Plug> plugs = new HashMap<>();
            Layout layout = null;
            for (Map.Entry<String, Outline.Socket> port :
                    Objects.requireNonNull(holder.sockets()).entrySet()) {
                plugs.put(port.getKey(), wiring.plug(port.getValue()));
                if (layout == null || port.getValue().slot().declared().side() == Port.Side.RIGHT) {
                    layout = layouts.of(port.getValue().box());
                }
            }
            boolean isLeftOut = !holder.contents().isEmpty();
            for (Box box : holder.contents()) {
                isLeftOut &= !wiring.has(box);
            }
            describe(holder.box(), plugs, isLeftOut, phases.numberOf(holder.box()), layout, null);
        }
        for (Wire wire : wiring.wires()) {
            FlowKind kind = layouts.of(wire);
            for (Outline.Link link : wire.links()) {
                if (kind != null && link.index() != Problem.NO_FLOW) {
                    flowKinds.put(link.index(), kind);
                }
            }
        }
    }

    private void describe(
            Box box,
            Map<String, Plug> plugs,
            boolean isLeftOut,
            int phase,
            @Nullable Layout layout,
            @Nullable Object settings) {
        List<CheckedPort> ports = new ArrayList<>();
        for (Slot<Port> slot : box.shape.ports().values()) {
            ports.add(Objects.requireNonNull(plugs.get(slot.name())).checked(slot.name(), slot.declared()));
        }
        components.put(
                box.label,
                new CheckedComponent(
                        box.label,
                        box.shape,
                        List.copyOf(ports),
                        List.copyOf(box.parameters),
                        isLeftOut,
                        phase,
                        layout,
                        settings));
    }

    private void refuseUnusedArguments(Outline outline) {
        Set<String> known = scope.knownNames();
        for (String name : scope.arguments().values().keySet()) {
            if (!known.contains(name)) {
                String reason = "the graph neither declares nor uses that name" + Suggestions.hint(name, known);
                for (Outline.Part holder : outline.holders) {
                    if (holder.box().written.parameters().containsKey(name)) {
                        reason = "the box " + holder.box().label
                                + " gives that parameter its own value; to use this one, make that $" + name;
                    }
                }
                problems.add(Subject.GRAPH.parameter(name).error("-p " + name + ": " + reason));
            }
        }
    }

    private @Nullable ShellCommand script(String key, @Nullable Value value) {
        if (value == null || value.text().isBlank()) {
            return null;
        }
        List<Problem> found = new ArrayList<>();
        ShellCommand command = Subject.GRAPH.attempt(scope, found, () -> {
            String text = scope.command(value);
            return new ShellCommand(text, scope.environmentFor(text));
        });
        for (Problem problem : found) {
            problems.add(problem.withMessage(key + ": " + problem.message()));
        }
        return command;
    }

    /** The graph's own parameters and those from {@code -p}, masked. */
    private Map<String, String> shownParameters() {
        Map<String, String> shown = new TreeMap<>(scope.arguments().values());
        shown.putAll(parameters);
        shown.replaceAll((name, value) -> scope.masker().mask(value));
        return Collections.unmodifiableMap(shown);
    }

    private static List<ResolvedComponent<?>> resolveBoxes(List<BoxCheck> checks, Wiring wiring, Phases phases) {
        List<ResolvedComponent<?>> resolved = new ArrayList<>();
        for (BoxCheck check : checks) {
            resolved.add(Objects.requireNonNull(check.resolved(), "a check stopped without giving a reason")
                    .placed(
                            phases.indexOf(check.box),
                            new BoxDefinition(
                                    check, wiring.plugs(check.box.label).values())));
        }
        return List.copyOf(resolved);
    }

    private static List<ResolvedFlow> resolveFlows(Wiring wiring, Layouts layouts) {
        IdentityHashMap<Outline.Link, Integer> uses = new IdentityHashMap<>();
        for (Wire wire : wiring.wires()) {
            for (Outline.Link link : wire.links()) {
                uses.put(link, uses.getOrDefault(link, 0) + 1);
            }
        }
        List<ResolvedFlow> flows = new ArrayList<>();
        for (Wire wire : wiring.wires()) {
            // A flow that several wires share is named by none of them, since none has its whole count.
            List<Flow> names = new ArrayList<>();
            for (Outline.Link link : wire.links()) {
                if (uses.getOrDefault(link, 0) == 1) {
                    names.add(link.name());
                }
            }
            if (names.isEmpty()) {
                names.add(new Flow(wire.from().endpoint, wire.to().endpoint));
            }
            flows.add(new ResolvedFlow(
                    wire.from().endpoint,
                    wire.to().endpoint,
                    names.get(0),
                    List.copyOf(names.subList(1, names.size())),
                    Objects.requireNonNull(wire.from().format),
                    Objects.requireNonNull(layouts.of(wire))));
        }
        return List.copyOf(flows);
    }
}
