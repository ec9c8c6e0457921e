package headwater.app.versions;

import headwater.app.check.Findings;
import headwater.app.diagram.Areas;
import headwater.app.diagram.Box;
import headwater.app.diagram.Diagram;
import headwater.app.diagram.DiagramBuilder;
import headwater.app.diagram.Face;
import headwater.app.diagram.Highlight;
import headwater.app.diagram.Wire;
import headwater.app.document.Highlighter;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Position;
import headwater.graph.model.Subgraph;
import headwater.project.diff.Change;
import headwater.project.diff.GraphDiff;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Turns a graph's changes into what the canvas draws of them. */
final class ChangeMarks {
    private ChangeMarks() {}

    /**
     * For a graph or an embedded one.
     *
     * @param prefix what its labels start with in the whole graph, of which the rest is said
     */
    static Highlight of(
            List<Change> changes, Graph wholeBefore, Graph whole, String prefix, Diagram diagram, Findings findings) {
        Graph before = GraphDiff.relabelled(wholeBefore, whole);
        Graph now = whole;
        for (String rest = prefix; !rest.isEmpty(); ) {
            String holder = Highlighter.boxOf(rest, now, "").orElseThrow();
            now = inside(now, holder);
            before = GraphDiff.relabelled(inside(before, holder), now);
            rest = rest.substring(holder.length() + 1);
        }
        Graph both = withGhosts(before, now, diagram);
        Map<String, Highlight.Mark> boxes = new HashMap<>();
        Map<Flow, Highlight.Mark> flows = new HashMap<>();
        Set<Flow> drawn = Set.copyOf(both.flows());
        for (Change change : changes) {
            Highlight.Tone tone = Highlight.Tone.valueOf(change.kind().name());
            Highlighter.local(change.before(), prefix)
                    .filter(drawn::contains)
                    .ifPresent(flow -> flows.putIfAbsent(flow, new Highlight.Mark(Highlight.Tone.REMOVED, "")));
            Highlighter.local(change.after(), prefix)
                    .filter(drawn::contains)
                    .ifPresent(flow -> flows.put(flow, new Highlight.Mark(tone, change.what())));
            Flow flow = change.after() == null ? change.before() : change.after();
            String label = flow == null ? change.component() : flow.from().component();
            Highlighter.boxOf(label, both, prefix).ifPresent(box -> {
                boolean isInside = !label.equals(prefix + box);
                if (isInside || flow == null) {
                    boolean isWhole =
                            !isInside && change.what().equals(tone.name().toLowerCase(Locale.ROOT));
                    boxes.merge(
                            box,
                            new Highlight.Mark(
                                    isWhole ? tone : Highlight.Tone.CHANGED, isInside ? "inside" : change.what()),
                            ChangeMarks::joined);
                }
            });
        }
        Diagram all = DiagramBuilder.build(both, findings);
        Map<String, Box> ghostBoxes = new HashMap<>(all.boxes());
        ghostBoxes.keySet().removeAll(now.components().keySet());
        Map<Flow, Wire> ghostWires = new HashMap<>(all.wires());
        ghostWires.keySet().removeAll(Set.copyOf(now.flows()));
        return new Highlight(boxes, flows, new Diagram(ghostBoxes, ghostWires, List.of()));
    }

    private static Highlight.Mark joined(Highlight.Mark first, Highlight.Mark next) {
        return first.tone() != Highlight.Tone.CHANGED
                        || List.of(first.text().split(", ", -1)).contains(next.text())
                ? first
                : new Highlight.Mark(first.tone(), first.text() + ", " + next.text());
    }

    /** A removed box lies where it was, or below whatever has taken its place. */
    private static Graph withGhosts(Graph before, Graph now, Diagram diagram) {
        Map<String, GraphComponent> components = new HashMap<>(before.components());
        components.putAll(now.components());
        Map<String, Position> places = new HashMap<>();
        diagram.boxes().forEach((label, box) -> places.put(label, box.position()));
        for (String label : before.components().keySet()) {
            if (!now.components().containsKey(label)) {
                Position place = before.canvas().getOrDefault(label, new Position(0, 0));
                while (isTaken(place, places.values())) {
                    place = Areas.shifted(place, 0, Face.HEIGHT);
                }
                places.put(label, place);
            }
        }
        List<Flow> flows = Stream.concat(now.flows().stream(), before.flows().stream())
                .distinct()
                .toList();
        return new Graph(now.parameters(), now.ports(), components, flows, places, List.of(), now.job());
    }

    private static boolean isTaken(Position place, Collection<Position> others) {
        return others.stream()
                .anyMatch(other -> Math.abs(other.x() - place.x()) < Face.WIDTH + Areas.GRID
                        && Math.abs(other.y() - place.y()) < Face.HEIGHT + 3 * Areas.GRID);
    }

    private static Graph inside(Graph graph, String label) {
        GraphComponent box = graph.components().get(label);
        return box != null && box.graph() instanceof Subgraph.Embedded embedded ? embedded.graph() : Graph.EMPTY;
    }
}
