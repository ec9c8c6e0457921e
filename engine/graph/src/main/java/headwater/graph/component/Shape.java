package headwater.graph.component;

import headwater.graph.model.Endpoint;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A declaration's ports and parameters with the numbered ones written out for one {@code count}. */
public final class Shape {
    /** Every component has this parameter and the next. */
    public static final Parameter CONDITION = Parameter.code(
            "condition",
            "A DML expression over parameters, such as \"$MODE\" == \"full\". If it is false, the component is left out of the run.");

    public static final String REMOVE_COMPLETELY = "remove-completely";
    public static final Parameter INTERPRETATION = Parameter.choice(
            "condition-interpretation",
            "What a false condition does.",
            Parameter.option("replace-with-flow", "Replace with a flow"),
            Parameter.option(REMOVE_COMPLETELY, "Remove completely"));

    private final Declaration declaration;
    private final int count;
    private final Map<String, Slot<Port>> ports = new LinkedHashMap<>();
    private final Map<String, Slot<Parameter>> parameters = new LinkedHashMap<>();

    /**
     * One port or parameter.
     *
     * @param name its canonical name, which ends in its number if it is numbered
     * @param number 0 unless it is numbered
     */
    public record Slot<T>(String name, T declared, int number) {}

    public Shape(Declaration declaration, int count) {
        this.declaration = declaration;
        this.count = count;
        for (Port port : declaration.ports()) {
            addSlots(ports, port.name(), port, port.isNumbered());
        }
        for (Parameter parameter : declaration.parameters()) {
            addSlots(parameters, parameter.name(), parameter, parameter.isNumbered());
        }
        addSlots(parameters, CONDITION.name(), CONDITION, false);
        addSlots(
                parameters,
                INTERPRETATION.name(),
                declaration.isDataset() ? INTERPRETATION.byDefault(REMOVE_COMPLETELY) : INTERPRETATION,
                false);
    }

    /** The shape for a {@code count} given as text; the declared default stands in for one that is absent or wrong. */
    public static Shape of(Declaration declaration, @Nullable String count) {
        for (Parameter parameter : declaration.parameters()) {
            if (parameter.name().equals(Declaration.COUNT)
                    && !declaration.type().equals(Subgraph.TYPE)
                    && !declaration.type().equals(PlaceholderKind.TYPE)) {
                boolean usable = count != null && parameter.kind().objection(count) == null;
                String digits = usable ? count : parameter.defaultValue();
                return new Shape(declaration, digits == null ? 1 : Integer.parseInt(digits.strip()));
            }
        }
        return new Shape(declaration, 1);
    }

    /** The shape that a box's own values give, with no check; a {@code count} that uses a parameter is not seen. */
    public static Shape of(Declaration declaration, GraphComponent component) {
        Value count = component.parameters().get(Declaration.COUNT);
        return of(declaration, count == null ? null : count.text());
    }

    public Declaration declaration() {
        return declaration;
    }

    public int count() {
        return count;
    }

    /** By canonical name, in declared order. */
    public Map<String, Slot<Port>> ports() {
        return Collections.unmodifiableMap(ports);
    }

    /** By canonical name, in declared order. */
    public Map<String, Slot<Parameter>> parameters() {
        return Collections.unmodifiableMap(parameters);
    }

    /** The port that a file means by this name; where {@code count} is 1, the number may be left off. */
    public Optional<Slot<Port>> port(String spelling) {
        return find(ports, spelling);
    }

    public Optional<Slot<Parameter>> parameter(String spelling) {
        return find(parameters, spelling);
    }

    /** The port that another port or parameter with this number refers to by its declared name. */
    public Slot<Port> portFor(String declaredName, int number) {
        Slot<Port> port = ports.getOrDefault(declaredName, ports.get(declaredName + number));
        if (port == null) {
            throw new IllegalArgumentException(declaration.type() + " declares no port " + declaredName);
        }
        return port;
    }

    /**
     * Sets a parameter of the box that has this shape, however the file spelled its name; null returns it to its
     * default. When {@code count} changes, names that left off their number get it, so that they stay valid.
     */
    public Graph setParameter(Graph graph, String label, String name, @Nullable Value value) {
        Graph numbered = name.equals(Declaration.COUNT) ? withNumberedNames(graph, label) : graph;
        return numbered.setParameter(
                label, spelling(parameters, name, numbered.component(label).parameters()), value);
    }

    /** Sets a port's format on the box that has this shape, however the file spelled the port's name. */
    public Graph setFormat(Graph graph, String label, String port, @Nullable Value format) {
        return graph.setFormat(
                label, spelling(ports, port, graph.component(label).formats()), format);
    }

    private Graph withNumberedNames(Graph graph, String label) {
        return graph.update(
                        label,
                        box -> new GraphComponent(
                                box.type(),
                                withCanonicalKeys(parameters, box.parameters()),
                                withCanonicalKeys(ports, box.formats()),
                                box.layout(),
                                box.graph(),
                                box.phase(),
                                box.metadata()))
                .mapEndpoints(
                        end -> end.component().equals(label) ? new Endpoint(label, canonical(ports, end.port())) : end);
    }

    private <T> Map<String, Value> withCanonicalKeys(Map<String, Slot<T>> slots, Map<String, Value> values) {
        Map<String, Value> renamed = new LinkedHashMap<>();
        values.forEach((key, value) -> {
            String name = canonical(slots, key);
            renamed.put(values.containsKey(name) ? key : name, value);
        });
        return renamed;
    }

    private <T> String spelling(Map<String, Slot<T>> slots, String name, Map<String, Value> values) {
        for (String key : values.keySet()) {
            if (canonical(slots, key).equals(canonical(slots, name))) {
                return key;
            }
        }
        return name;
    }

    private <T> String canonical(Map<String, Slot<T>> slots, String spelling) {
        return find(slots, spelling).map(Slot::name).orElse(spelling);
    }

    private <T> Optional<Slot<T>> find(Map<String, Slot<T>> slots, String spelling) {
        Slot<T> slot = slots.get(spelling);
        return Optional.ofNullable(slot == null && count == 1 ? slots.get(spelling + 0) : slot);
    }

    private <T> void addSlots(Map<String, Slot<T>> slots, String name, T declared, boolean isNumbered) {
        for (int number = 0; number < (isNumbered ? count : 1); number++) {
            String numbered = isNumbered ? name + number : name;
            slots.put(numbered, new Slot<>(numbered, declared, number));
        }
    }
}
