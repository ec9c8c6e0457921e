package headwater.graph.check;

import headwater.dml.host.LookupDeclaration;
import headwater.dml.text.Place;
import headwater.dml.text.Suggestions;
import headwater.graph.check.Plug.Wire;
import headwater.graph.check.Problem.Severity;
import headwater.graph.component.Catalog;
import headwater.graph.component.Component;
import headwater.graph.json.InvalidFileException;
import headwater.graph.json.Json;
import headwater.graph.layout.FlowKind;
import headwater.graph.layout.Layout;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.parameters.Scope;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedFlow;
import headwater.graph.resolved.ResolvedGraph;
import headwater.graph.sandbox.SandboxParameters;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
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

    GraphCheck(Graph graph, Catalog catalog, Memory memory) {
        this.graph = graph;
        this.catalog = catalog;
        this.memory = memory;
        scope = memory.scope;
    }

    CheckResult run() {
        scope.offerLookups(Map.of());
        resolveParameters();
        checkSurroundings(scope, problems);
        refuseReservedKeys();
        Path workFolder = Subject.GRAPH.attempt(
                scope, problems, () -> scope.sandbox().resolve(scope.parameter(SandboxParameters.WORK_FOLDER)));
        Map<String, Box> boxes = readBoxes();
        Wiring wiring = new Wiring(graph, boxes, problems);
        List<Box> order = wiring.order();
        Propagation.run(order, wiring, problems);
        Layouts layouts = new Layouts(order, wiring, problems);
        offerLookups(order, wiring, layouts);
        List<BoxCheck> checks = checkBoxes(order, wiring, layouts);
        problems.addAll(Arrangements.warnings(checks, wiring, layouts));
        Map<Integer, FlowKind> flowKinds = new HashMap<>();
        for (Wire wire : wiring.wires()) {
            FlowKind kind = layouts.of(wire);
            if (kind != null) {
                flowKinds.put(wire.index(), kind);
            }
        }
        refuseUnusedArguments();
        boolean isBlocked = false;
        for (Problem problem : problems) {
            isBlocked |= problem.blocksRun();
        }
        for (Map.Entry<String, String> parameter : parameters.entrySet()) {
            parameter.setValue(scope.masker().mask(parameter.getValue()));
        }
        return new CheckResult(
                graph,
                Collections.unmodifiableMap(components),
                Collections.unmodifiableMap(flowKinds),
                masked(problems, scope),
                Collections.unmodifiableMap(parameters),
                List.copyOf(missingParameters),
                scope.files(),
                isBlocked || workFolder == null
                        ? Optional.empty()
                        : Optional.of(resolve(checks, wiring, layouts, workFolder)));
    }

    /** Reports what is wrong with the sandbox's own files and settings, and says whether all is well. */
    static boolean checkSurroundings(Scope scope, List<Problem> problems) {
        InvalidFileException unreadable = scope.unreadableFile().orElse(null);
        if (unreadable != null) {
            Place place = new Place(unreadable.file().toString(), unreadable.line(), unreadable.column(), 0, 0);
            problems.add(Subject.GRAPH.problem(Severity.ERROR, unreadable.reason(), place));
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

    private void refuseReservedKeys() {
        for (Map.Entry<String, Json> entry : graph.reserved().entrySet()) {
            Json json = entry.getValue();
            boolean saysNothing = (json instanceof Json.Items array
                            && array.items().isEmpty())
                    || (json instanceof Json.Members object && object.members().isEmpty())
                    || (json instanceof Json.Text text && text.text().isBlank());
            if (!saysNothing) {
                problems.add(Subject.GRAPH.error("\"" + entry.getKey() + "\" is not supported yet"));
            }
        }
    }

    private Map<String, Box> readBoxes() {
        Map<String, Box> boxes = new LinkedHashMap<>();
        for (Map.Entry<String, GraphComponent> entry : graph.components().entrySet()) {
            String label = entry.getKey();
            GraphComponent written = entry.getValue();
            Optional<Component<?>> kind = catalog.find(written.type());
            BoxCheck earlier = memory.checks.get(label);
            if (kind.isEmpty()) {
                problems.add(Subject.component(label).error(unknownType(written.type())));
                components.put(label, new CheckedComponent(label, null, List.of(), List.of(), null, null));
            } else {
                Box box = earlier != null && earlier.box.written.equals(written)
                        ? earlier.box
                        : new Box(label, written, kind.get(), scope, memory.formats);
                problems.addAll(box.problems);
                boxes.put(label, box);
            }
        }
        memory.checks.keySet().retainAll(boxes.keySet());
        return boxes;
    }

    private String unknownType(String type) {
        if (type.equals("subgraph")) {
            return "subgraphs are not supported yet";
        }
        String hint = Suggestions.hint(type, catalog.types());
        return "unknown component type '" + type + "'"
                + (hint.isEmpty() ? "; the types are " + String.join(", ", catalog.types()) : hint);
    }

    private void offerLookups(List<Box> order, Wiring wiring, Layouts layouts) {
        List<BoxCheck> checks = new ArrayList<>();
        Map<String, Supplier<LookupDeclaration>> lookups = new TreeMap<>();
        for (Box box : order) {
            if (box.kind.isLookup()) {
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
            check = new BoxCheck(box, plugs, layout, scope).run();
            memory.checks.put(box.label, check);
        }
        return check;
    }

    private List<BoxCheck> checkBoxes(List<Box> order, Wiring wiring, Layouts layouts) {
        List<BoxCheck> checks = new ArrayList<>();
        OutputFiles outputFiles = new OutputFiles();
        for (Box box : order) {
            Map<String, Plug> plugs = wiring.plugs(box.label);
            BoxCheck check = check(box, plugs, layouts.of(box));
            checks.add(check);
            problems.addAll(check.problems);
            outputFiles.claim(check, problems);
            List<CheckedPort> ports = new ArrayList<>();
            for (Plug plug : plugs.values()) {
                ports.add(plug.checked());
            }
            ResolvedComponent<?> resolved = check.resolved();
            Object settings = resolved == null ? null : resolved.settings();
            components.put(
                    box.label,
                    new CheckedComponent(
                            box.label,
                            box.shape,
                            List.copyOf(ports),
                            List.copyOf(box.parameters),
                            layouts.of(box),
                            settings));
        }
        return checks;
    }

    private void refuseUnusedArguments() {
        Set<String> known = scope.knownNames();
        for (String name : scope.arguments().values().keySet()) {
            if (!known.contains(name)) {
                problems.add(Subject.GRAPH
                        .parameter(name)
                        .error("-p " + name + ": the graph neither declares nor uses that name"
                                + Suggestions.hint(name, known)));
            }
        }
    }

    private ResolvedGraph resolve(List<BoxCheck> checks, Wiring wiring, Layouts layouts, Path workFolder) {
        List<ResolvedComponent<?>> resolved = new ArrayList<>();
        for (BoxCheck check : checks) {
            resolved.add(Objects.requireNonNull(check.resolved(), "a check stopped without giving a reason"));
        }
        List<ResolvedFlow> flows = new ArrayList<>();
        for (Wire wire : wiring.wires()) {
            flows.add(new ResolvedFlow(
                    wire.from().endpoint,
                    wire.to().endpoint,
                    graph.flows().get(wire.index()),
                    Objects.requireNonNull(wire.from().format),
                    Objects.requireNonNull(layouts.of(wire))));
        }
        return new ResolvedGraph(
                List.copyOf(resolved), List.copyOf(flows), scope.sandbox(), workFolder, scope.masker());
    }
}
