package headwater.graph.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A graph as the user drew it. It may be unfinished or wrong; judging it is the checker's job.
 *
 * @param ports for use as a subgraph: the port inside that each of its own stands for
 * @param components by label, in label order
 * @param flows in file order, which is the order that an ordered port sees
 * @param canvas where each box is; a box may have no place yet
 */
public record Graph(
        Map<String, GraphParameter> parameters,
        Map<String, Endpoint> ports,
        Map<String, GraphComponent> components,
        List<Flow> flows,
        Map<String, Position> canvas,
        List<Note> notes,
        JobSettings job,
        Metadata metadata) {

    public static final Graph EMPTY =
            new Graph(Map.of(), Map.of(), Map.of(), List.of(), Map.of(), List.of(), JobSettings.NONE);

    public Graph {
        parameters = SortedMaps.copyOf(parameters);
        ports = SortedMaps.copyOf(ports);
        components = SortedMaps.copyOf(components);
        flows = List.copyOf(flows);
        canvas = SortedMaps.copyOf(canvas);
        notes = List.copyOf(notes);
    }

    /** With no metadata. */
    public Graph(
            Map<String, GraphParameter> parameters,
            Map<String, Endpoint> ports,
            Map<String, GraphComponent> components,
            List<Flow> flows,
            Map<String, Position> canvas,
            List<Note> notes,
            JobSettings job) {
        this(parameters, ports, components, flows, canvas, notes, job, Metadata.NONE);
    }

    /** The component with this label, which must exist. */
    public GraphComponent component(String label) {
        GraphComponent component = components.get(label);
        if (component == null) {
            throw new IllegalArgumentException("there is no component named " + label);
        }
        return component;
    }

    /** The label itself if it is free, else the first free one of "label 2", "label 3" and so on. */
    public String freeLabel(String label) {
        String candidate = label;
        for (int number = 2; components.containsKey(candidate); number++) {
            candidate = label + " " + number;
        }
        return candidate;
    }

    /** Adds a component under a free label. */
    public Graph add(String label, GraphComponent component) {
        requireFree(label);
        return withComponents(SortedMaps.with(components, label, component));
    }

    public Graph add(String label, GraphComponent component, Position position) {
        return add(label, component).move(label, position);
    }

    /** Removes components with their flows and places. */
    public Graph remove(Collection<String> labels) {
        Set<String> gone = new HashSet<>(labels);
        List<Flow> kept = new ArrayList<>(flows);
        kept.removeIf(flow -> gone.contains(flow.from().component())
                || gone.contains(flow.to().component()));
        Map<String, Endpoint> keptPorts = new TreeMap<>(ports);
        keptPorts.values().removeIf(end -> gone.contains(end.component()));
        return new Graph(
                parameters,
                keptPorts,
                SortedMaps.without(components, gone),
                kept,
                SortedMaps.without(canvas, gone),
                notes,
                job,
                metadata);
    }

    public Graph remove(String label) {
        return remove(List.of(label));
    }

    /** Gives a component a free label; its flows and place follow. */
    public Graph rename(String label, String newLabel) {
        GraphComponent renamed = component(label);
        if (label.equals(newLabel)) {
            return this;
        }
        return withComponents(SortedMaps.with(components, label, null))
                .add(newLabel, renamed)
                .withCanvas(SortedMaps.renamed(canvas, label, newLabel))
                .mapEndpoints(end -> end.component().equals(label) ? new Endpoint(newLabel, end.port()) : end);
    }

    public Graph update(String label, UnaryOperator<GraphComponent> change) {
        return withComponents(SortedMaps.with(components, label, change.apply(component(label))));
    }

    /** Sets a component's parameter; null returns it to its default. */
    public Graph setParameter(String label, String parameter, @Nullable Value value) {
        return update(label, component -> component.withParameter(parameter, value));
    }

    /** Sets a port's format; null leaves it to propagation. */
    public Graph setFormat(String label, String port, @Nullable Value format) {
        return update(label, component -> component.withFormat(port, format));
    }

    public Graph move(String label, Position position) {
        return move(Map.of(label, position));
    }

    public Graph move(Map<String, Position> positions) {
        Map<String, Position> moved = SortedMaps.without(canvas, positions.keySet());
        moved.putAll(positions);
        return withCanvas(moved);
    }

    /** Adds a flow after all others. */
    public Graph connect(Flow flow) {
        return withFlows(appended(flows, flow));
    }

    /**
     * Adds a flow after all others of its components, or else by its name. Two people who add flows to different parts
     * of a graph then change different lines of its file.
     */
    public Graph connectBeside(Flow flow) {
        int place = flows.size();
        while (place > 0
                && !flows.get(place - 1).touches(flow.from().component())
                && !flows.get(place - 1).touches(flow.to().component())) {
            place--;
        }
        if (place == 0) {
            place = (int) flows.stream()
                    .filter(other -> other.toString().compareTo(flow.toString()) < 0)
                    .count();
        }
        List<Flow> changed = new ArrayList<>(flows);
        changed.add(place, flow);
        return withFlows(changed);
    }

    /** Removes the first flow that equals this one. */
    public Graph disconnect(Flow flow) {
        List<Flow> changed = new ArrayList<>(flows);
        changed.remove(flow);
        return withFlows(changed);
    }

    /** Replaces a flow, which must exist, keeping its rank on an ordered port. */
    public Graph reconnect(Flow flow, Flow replacement) {
        return withFlows(replaced(flows, flows.indexOf(flow), replacement));
    }

    public Graph mapEndpoints(UnaryOperator<Endpoint> change) {
        List<Flow> changed = new ArrayList<>(flows);
        changed.replaceAll(flow -> flow.mapEnds(change));
        Map<String, Endpoint> changedPorts = new TreeMap<>(ports);
        changedPorts.replaceAll((name, end) -> change.apply(end));
        return withFlows(changed).withPorts(changedPorts);
    }

    public Graph withJob(JobSettings newJob) {
        return new Graph(parameters, ports, components, flows, canvas, notes, newJob, metadata);
    }

    public Graph withMetadata(Metadata newMetadata) {
        return new Graph(parameters, ports, components, flows, canvas, notes, job, newMetadata);
    }

    public Graph withPorts(Map<String, Endpoint> newPorts) {
        return new Graph(parameters, newPorts, components, flows, canvas, notes, job, metadata);
    }

    public Graph withFlows(List<Flow> newFlows) {
        return new Graph(parameters, ports, components, newFlows, canvas, notes, job, metadata);
    }

    /** Declares or changes a graph parameter; null removes it. */
    public Graph declare(String name, @Nullable GraphParameter parameter) {
        return new Graph(
                SortedMaps.with(parameters, name, parameter), ports, components, flows, canvas, notes, job, metadata);
    }

    public Graph addNote(Note note) {
        return withNotes(appended(notes, note));
    }

    public Graph replaceNote(int index, Note note) {
        return withNotes(replaced(notes, index, note));
    }

    public Graph withNotes(List<Note> newNotes) {
        return new Graph(parameters, ports, components, flows, canvas, newNotes, job, metadata);
    }

    private Graph withComponents(Map<String, GraphComponent> newComponents) {
        return new Graph(parameters, ports, newComponents, flows, canvas, notes, job, metadata);
    }

    private Graph withCanvas(Map<String, Position> newCanvas) {
        return new Graph(parameters, ports, components, flows, newCanvas, notes, job, metadata);
    }

    private void requireFree(String label) {
        if (components.containsKey(label)) {
            throw new IllegalArgumentException("there is already a component named " + label);
        }
    }

    private static <T> List<T> appended(List<T> list, T item) {
        List<T> changed = new ArrayList<>(list);
        changed.add(item);
        return changed;
    }

    private static <T> List<T> replaced(List<T> list, int index, T item) {
        List<T> changed = new ArrayList<>(list);
        changed.set(index, item);
        return changed;
    }
}
