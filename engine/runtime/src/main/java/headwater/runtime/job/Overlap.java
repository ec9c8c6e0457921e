package headwater.runtime.job;

import headwater.runtime.schedule.Link;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds which components of a phase can hold records at the same time. */
final class Overlap {
    private Overlap() {}

    /**
     * For each component, those that may run while it does, itself included. Two cannot if one is upstream of a blocking
     * component that all the other's input has passed.
     *
     * @param components each after all that feed it
     */
    static List<BitSet> of(List<ComponentPlan<?>> components, List<Route> routes, Site site) {
        Map<String, Integer> indexes = new HashMap<>();
        List<List<Route>> inputs = new ArrayList<>();
        for (ComponentPlan<?> component : components) {
            indexes.put(component.componentName(), inputs.size());
            inputs.add(new ArrayList<>());
        }
        for (Route route : routes) {
            Integer to = indexes.get(route.to().label());
            if (to != null) {
                inputs.get(to).add(route);
            }
        }
        List<BitSet> upstream = new ArrayList<>();
        List<BitSet> finished = new ArrayList<>();
        List<BitSet> overlaps = new ArrayList<>();
        for (int index = 0; index < components.size(); index++) {
            BitSet above = new BitSet();
            BitSet before = new BitSet();
            before.set(0, inputs.get(index).isEmpty() || components.get(index).servesLookup() ? 0 : index);
            for (Route route : inputs.get(index)) {
                Integer from = site.runs(route.from()) && site.runs(route.to())
                        ? indexes.get(route.from().label())
                        : null;
                if (from == null) {
                    before.clear();
                    continue;
                }
                above.or(upstream.get(from));
                // A lookup stays in memory when its component has ended.
                above.set(from, !components.get(from).servesLookup());
                boolean isData = route.role() == Link.Role.DATA || route.role() == Link.Role.SHARE;
                before.and(
                        !isData
                                ? new BitSet()
                                : components.get(from).isBlocking() ? upstream.get(from) : finished.get(from));
            }
            upstream.add(above);
            finished.add(before);
            BitSet overlap = new BitSet();
            overlap.set(0, components.size());
            overlap.andNot(before);
            overlaps.add(overlap);
            for (int earlier = before.nextSetBit(0); earlier >= 0; earlier = before.nextSetBit(earlier + 1)) {
                overlaps.get(earlier).clear(index);
            }
        }
        return overlaps;
    }
}
