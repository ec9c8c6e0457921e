package headwater.graph.component;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The kinds of component that graphs may use. */
public final class Catalog {
    private final Map<String, Component<?>> byType = new LinkedHashMap<>();

    /** Takes, for example, {@code ServiceLoader.load(Component.class)}. */
    @SuppressWarnings("rawtypes") // A class literal, and so a service loader, cannot carry a type argument.
    public Catalog(Iterable<? extends Component> components) {
        for (Component<?> component : components) {
            String type = component.declaration().type();
            if (byType.putIfAbsent(type, component) != null) {
                throw new IllegalArgumentException("two components have the type " + type);
            }
        }
    }

    public Optional<Component<?>> find(String type) {
        return Optional.ofNullable(byType.get(type));
    }

    public Set<String> types() {
        return Collections.unmodifiableSet(byType.keySet());
    }

    /** Every declaration, by category and then title. */
    public List<Declaration> declarations() {
        return byType.values().stream()
                .map(Component::declaration)
                .sorted(Comparator.comparing(Declaration::category).thenComparing(Declaration::title))
                .toList();
    }
}
