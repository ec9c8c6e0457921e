package headwater.app.diagram;

import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The components, flows and notes that the user has picked. Notes are known by their index. */
public record Selection(Set<String> components, Set<Flow> flows, Set<Integer> notes) {
    public static final Selection NONE = new Selection(Set.of(), Set.of(), Set.of());

    public static Selection ofComponents(Collection<String> labels) {
        return new Selection(Set.copyOf(labels), Set.of(), Set.of());
    }

    public static Selection ofComponent(String label) {
        return ofComponents(Set.of(label));
    }

    public static Selection ofFlow(Flow flow) {
        return new Selection(Set.of(), Set.of(flow), Set.of());
    }

    public static Selection ofNote(int index) {
        return new Selection(Set.of(), Set.of(), Set.of(index));
    }

    public static Selection of(Hit hit) {
        if (hit instanceof Hit.OfBox part) {
            return ofComponent(part.box().label());
        }
        if (hit instanceof Hit.OnWire on) {
            return ofFlow(on.wire().flow());
        }
        return hit instanceof Hit.OnNote on ? ofNote(on.index()) : NONE;
    }

    public static Selection all(Graph graph) {
        return new Selection(
                Set.copyOf(graph.components().keySet()),
                Set.copyOf(graph.flows()),
                IntStream.range(0, graph.notes().size()).boxed().collect(Collectors.toSet()));
    }

    public int size() {
        return components.size() + flows.size() + notes.size();
    }

    public Optional<String> onlyComponent() {
        return size() == 1 ? components.stream().findFirst() : Optional.empty();
    }

    public Optional<Flow> onlyFlow() {
        return size() == 1 ? flows.stream().findFirst() : Optional.empty();
    }

    public boolean containsAll(Selection other) {
        return components.containsAll(other.components)
                && flows.containsAll(other.flows)
                && notes.containsAll(other.notes);
    }

    public Selection plus(Selection other) {
        return combine(other, (inThis, inOther) -> true);
    }

    /** Adds what is not selected, and drops what is. */
    public Selection toggled(Selection other) {
        return combine(other, (inThis, inOther) -> !(inThis && inOther));
    }

    /** Drops what the graph no longer has. */
    public Selection within(Graph graph) {
        return new Selection(
                keep(components, graph.components()::containsKey),
                flows.isEmpty() ? flows : keep(flows, Set.copyOf(graph.flows())::contains),
                keep(notes, index -> index < graph.notes().size()));
    }

    private static <T> Set<T> keep(Set<T> items, Predicate<T> isKept) {
        return items.stream().filter(isKept).collect(Collectors.toUnmodifiableSet());
    }

    private Selection combine(Selection other, BiPredicate<Boolean, Boolean> keep) {
        return new Selection(
                combine(components, other.components, keep),
                combine(flows, other.flows, keep),
                combine(notes, other.notes, keep));
    }

    private static <T> Set<T> combine(Set<T> one, Set<T> other, BiPredicate<Boolean, Boolean> keep) {
        return Stream.concat(one.stream(), other.stream())
                .filter(item -> keep.test(one.contains(item), other.contains(item)))
                .collect(Collectors.toUnmodifiableSet());
    }
}
