package headwater.spark.stage;

import static java.util.Objects.requireNonNull;

import headwater.graph.layout.FlowKind;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.job.Route;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Cuts a phase into stages, at its partition and departition flows and at as few others as keep stages from forming a ring. */
public final class Stages {
    private final List<ResolvedComponent<?>> components;
    private final List<Route> routes;

    /** How many shuffles come before each component. */
    private final Map<String, Integer> depths = new HashMap<>();

    /** For each component, one of the same stage, so that following them leads to the stage's leader. */
    private final Map<String, String> joined = new HashMap<>();

    private Stages(ResolvedGraph graph, int phase, List<Route> all) {
        components = graph.components().stream()
                .filter(component ->
                        component.phase() == phase && !component.component().isLookup())
                .toList();
        routes = all.stream()
                .filter(route -> route.from().phase() == phase && route.to().phase() == phase)
                .toList();
    }

    /** Each after those that feed it. Lookup files are in none. */
    public static List<Stage> of(ResolvedGraph graph, int phase, List<Route> routes) {
        Stages stages = new Stages(graph, phase, routes);
        stages.findDepths();
        return stages.group();
    }

    private void findDepths() {
        Map<String, List<Route>> inputs = routes.stream()
                .collect(Collectors.groupingBy(route -> route.to().label()));
        Map<String, List<Route>> outputs = routes.stream()
                .collect(Collectors.groupingBy(route -> route.from().label()));
        for (ResolvedComponent<?> component : components) {
            depths.put(
                    component.label(),
                    inputs.getOrDefault(component.label(), List.of()).stream()
                            .mapToInt(route -> depth(route.from()) + shuffles(route))
                            .max()
                            .orElse(0));
        }
        // What feeds only later stages moves into them, so that its records need not be shuffled.
        for (int index = components.size() - 1; index >= 0; index--) {
            String label = components.get(index).label();
            outputs.getOrDefault(label, List.of()).stream()
                    .mapToInt(route -> depth(route.to()) - shuffles(route))
                    .min()
                    .ifPresent(latest -> depths.put(label, latest));
        }
    }

    private List<Stage> group() {
        for (Route route : routes) {
            String from = leader(route.from().label());
            String to = leader(route.to().label());
            if (depth(route.from()) == depth(route.to()) && !from.equals(to)) {
                joined.put(to, from);
            }
        }
        Map<String, List<ResolvedComponent<?>>> groups = new LinkedHashMap<>();
        components.stream()
                .sorted(Comparator.comparingInt(this::depth))
                .forEach(component -> groups.computeIfAbsent(leader(component.label()), leader -> new ArrayList<>())
                        .add(component));
        List<Stage> stages = new ArrayList<>();
        for (List<ResolvedComponent<?>> members : groups.values()) {
            stages.add(stage(stages.size(), members));
        }
        return stages;
    }

    private Stage stage(int number, List<ResolvedComponent<?>> members) {
        Set<String> labels = members.stream().map(ResolvedComponent::label).collect(Collectors.toUnmodifiableSet());
        Map<String, Integer> firstLinks = new HashMap<>();
        int links = 0;
        for (Route route : routes) {
            if (labels.contains(route.from().label())
                    && !labels.contains(route.to().label())) {
                firstLinks.put(route.name(), links);
                links += route.pairings().size();
            }
        }
        return new Stage(number, labels, members.get(0).layout().partitions(), Map.copyOf(firstLinks), links);
    }

    private String leader(String label) {
        String leader = label;
        while (joined.containsKey(leader)) {
            leader = joined.get(leader);
        }
        return leader;
    }

    private int depth(ResolvedComponent<?> component) {
        return requireNonNull(depths.get(component.label()));
    }

    private static int shuffles(Route route) {
        return route.flow().kind() == FlowKind.STRAIGHT ? 0 : 1;
    }
}
