package headwater.app.check;

import headwater.graph.check.CheckResult;
import headwater.graph.check.CheckedComponent;
import headwater.graph.check.CheckedParameter;
import headwater.graph.component.Catalog;
import headwater.graph.component.Category;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Shape;
import headwater.graph.component.SubgraphKind;
import headwater.graph.layout.FlowKind;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One result of the checker, indexed for drawing. It may be asked about a graph that has been edited since. */
public final class Findings {
    private final Catalog catalog;
    private final @Nullable CheckResult result;
    private final List<Finding> all;

    /** For an embedded graph, its check by itself, which alone can judge its flows. */
    private @Nullable Findings alone;

    private final Map<String, List<Finding>> byComponent = new HashMap<>();
    private final Map<Flow, FlowKind> kinds = new HashMap<>();

    Findings(Catalog catalog, @Nullable CheckResult result, List<Finding> all) {
        this.catalog = catalog;
        this.result = result;
        this.all = all;
        if (result != null) {
            result.flowKinds()
                    .forEach((index, kind) -> kinds.put(result.graph().flows().get(index), kind));
        }
        for (Finding finding : all) {
            String component = finding.spot().component();
            if (component != null) {
                byComponent
                        .computeIfAbsent(component, label -> new ArrayList<>())
                        .add(finding);
            }
        }
    }

    /** What is known before the first check. */
    public static Findings none(Catalog catalog) {
        return new Findings(catalog, null, List.of());
    }

    static Findings of(Catalog catalog, CheckResult result) {
        return new Findings(
                catalog,
                result,
                result.problems().stream()
                        .map(problem -> Finding.of(problem).shownOn(result.owners()))
                        .sorted(Comparator.comparing(Finding::level))
                        .toList());
    }

    /** A setting as the user wrote it, under either spelling of its name; null if it is not set. */
    public static @Nullable Value valueOf(Graph graph, Shape shape, Setting setting) {
        GraphComponent component = graph.component(setting.component());
        Optional<BoxKey> key = BoxKey.of(setting, shape, component);
        if (key.isPresent()) {
            return key.get().valueIn(component);
        }
        Map<String, Value> values = setting.isFormat() ? component.formats() : component.parameters();
        UnaryOperator<String> canonical = name -> setting.isFormat()
                ? shape.port(name).map(Shape.Slot::name).orElse(name)
                : shape.parameter(name).map(Shape.Slot::name).orElse(name);
        return values.entrySet().stream()
                .filter(entry -> canonical.apply(entry.getKey()).equals(canonical.apply(setting.name())))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }

    /** What this says of the graph that a box embeds, given that graph's own check. */
    public Findings inside(String box, Findings own) {
        if (result == null || own.result == null) {
            return own;
        }
        Findings narrowed = of(catalog, new InnerView(result, box).result(own.result.graph()));
        narrowed.alone = own;
        narrowed.kinds.putAll(own.kinds);
        return narrowed;
    }

    public boolean isChecked() {
        return result != null;
    }

    /** The most pressing first. */
    public List<Finding> all() {
        return all;
    }

    public List<Finding> of(String component) {
        return byComponent.getOrDefault(component, List.of());
    }

    public List<Finding> of(Setting setting) {
        return of(setting.component()).stream()
                .filter(finding -> setting.equals(finding.spot().setting()))
                .toList();
    }

    /** The final value of one of the graph's parameters, with secrets masked. */
    public Optional<String> graphParameter(String name) {
        return Optional.ofNullable(result).map(known -> known.parameters().get(name));
    }

    /** The required graph parameters that have no value. */
    public List<String> missingParameters() {
        return result == null ? List.of() : result.missingParameters();
    }

    /** A box's ports and parameters. One of an unknown type has none. */
    public Shape shape(String label, GraphComponent component) {
        if (component.type().equals(Subgraph.TYPE)) {
            return component(label)
                    .map(CheckedComponent::shape)
                    .filter(shape -> shape.declaration().type().equals(Subgraph.TYPE))
                    .orElseGet(() -> new Shape(SubgraphKind.EMPTY.declaration(), 1));
        }
        Declaration declaration = catalog.kindOf(component)
                .map(Component::declaration)
                .orElseGet(() -> Declaration.program(component.type(), component.type(), Category.MISCELLANEOUS)
                        .summary("an unknown type of component")
                        .build());
        Value count = component.parameters().get(Declaration.COUNT);
        return count != null && count.text().contains("$")
                ? Shape.of(
                        declaration,
                        resolved(Setting.parameter(label, Declaration.COUNT)).orElse(null))
                : Shape.of(declaration, component);
    }

    /** Whether a parameter applies, given the others. */
    public boolean isShown(Setting setting, Parameter declared) {
        return declared.condition() == null
                || parameter(setting).filter(CheckedParameter::isShown).isPresent();
    }

    /** A parameter's text, read from its file if it has one, with parameters replaced and secrets masked. */
    public Optional<String> resolved(Setting setting) {
        return parameter(setting).map(CheckedParameter::resolved);
    }

    public Optional<PortFormat> format(Endpoint end) {
        return component(end.component())
                .flatMap(component -> component.port(end.port()))
                .flatMap(port ->
                        Optional.ofNullable(port.format()).map(type -> new PortFormat(port.formatOrigin(), type)));
    }

    /** Why a flow cannot be added. A check that is behind the graph objects to nothing; the next one will. */
    public Optional<String> objectionTo(Flow flow, Graph graph) {
        if (alone != null) {
            return alone.objectionTo(flow, graph);
        }
        return result != null && result.graph().equals(graph) ? result.objectionTo(flow) : Optional.empty();
    }

    private Optional<CheckedParameter> parameter(Setting setting) {
        return component(setting.component()).flatMap(component -> component.parameter(setting.name()));
    }

    /** The box on the canvas that is a component of a run, or holds it. */
    public String owner(String label) {
        return result == null ? label : result.owners().getOrDefault(label, label);
    }

    public Optional<FlowKind> kind(Flow flow) {
        return Optional.ofNullable(kinds.get(flow));
    }

    /** The numbers of the phases that have components, in order. */
    public List<Integer> phases() {
        return result == null
                ? List.of()
                : result.components().values().stream()
                        .filter(component -> component.shape() != null && !component.isLeftOut())
                        .map(CheckedComponent::phase)
                        .distinct()
                        .sorted()
                        .toList();
    }

    public Optional<CheckedComponent> component(String label) {
        return Optional.ofNullable(result).map(known -> known.components().get(label));
    }
}
