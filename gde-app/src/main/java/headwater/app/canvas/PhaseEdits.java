package headwater.app.canvas;

import headwater.app.document.GraphDocument;
import headwater.graph.check.CheckedComponent;
import headwater.graph.model.Graph;
import headwater.graph.model.JobSettings;
import headwater.graph.model.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Changes the phases of the selected boxes, and their checkpoints. */
public record PhaseEdits(GraphDocument document) {
    private static final int LAST_PHASE = 9999;

    /**
     * Moves the selection one phase later or earlier, with whatever would otherwise run before what feeds it. A phase
     * that a parameter gives is left alone.
     */
    public void shift(int step) {
        Map<String, Integer> wanted = new HashMap<>();
        for (String label : selected()) {
            wanted.put(label, Math.max(0, Math.min(LAST_PHASE, phaseOf(label) + step)));
        }
        Deque<String> moved = new ArrayDeque<>(wanted.keySet());
        while (!moved.isEmpty()) {
            String label = moved.remove();
            int phase = wanted.getOrDefault(label, 0);
            for (String next : neighbours(label, step)) {
                if ((phase - wanted.getOrDefault(next, phaseOf(next))) * step > 0) {
                    wanted.put(next, phase);
                    moved.add(next);
                }
            }
        }
        document.edit(graph -> withPhases(graph, wanted));
    }

    private Graph withPhases(Graph before, Map<String, Integer> wanted) {
        Graph graph = before;
        for (Map.Entry<String, Integer> move : wanted.entrySet()) {
            Value written = graph.component(move.getKey()).phase();
            int phase = move.getValue();
            // A box with no phase of its own follows those upstream, so it is given one only where it must be.
            boolean follows = phase == 0
                    || (written == null
                            && neighbours(move.getKey(), -1).stream()
                                    .anyMatch(source -> wanted.getOrDefault(source, -1) == phase));
            if (written == null || plainNumber(written).isPresent()) {
                graph = graph.update(move.getKey(), box -> box.withPhase(follows ? null : Value.of(phase)));
            }
        }
        return graph;
    }

    /** Ends the selection's phases in checkpoints, or takes those away if all have one. */
    public void toggleCheckpoint() {
        List<Integer> phases = selected().stream().map(this::phaseOf).toList();
        boolean adds = !document.graph().job().checkpoints().containsAll(phases);
        document.edit(graph -> {
            JobSettings job = graph.job();
            for (int phase : phases) {
                job = job.withCheckpoint(phase, adds);
            }
            return graph.withJob(job);
        });
    }

    private Set<String> selected() {
        return document.selection().get().components();
    }

    /** The boxes that a box feeds, or for a step back those that feed it. */
    private List<String> neighbours(String label, int step) {
        return document.graph().flows().stream()
                .filter(flow -> (step > 0 ? flow.from() : flow.to()).component().equals(label))
                .map(flow -> (step > 0 ? flow.to() : flow.from()).component())
                .filter(document.graph().components()::containsKey)
                .toList();
    }

    /** What is written comes first, since the check may be an edit behind. */
    private int phaseOf(String label) {
        return Optional.ofNullable(document.graph().component(label).phase())
                .flatMap(PhaseEdits::plainNumber)
                .or(() -> document.findings().get().component(label).map(CheckedComponent::phase))
                .orElse(0);
    }

    private static Optional<Integer> plainNumber(Value value) {
        return Optional.of(value.text().strip())
                .filter(text -> text.matches("[0-9]{1,4}"))
                .map(Integer::valueOf);
    }
}
