package headwater.runtime.job;

import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.journal.Transaction;
import headwater.runtime.phase.PhaseFile;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All of a phase, in this process. Its flows to other phases go through files.
 *
 * @param transaction null in a preview, which drops what leaves the phase
 */
record WholePhase(
        ResolvedGraph graph,
        int phase,
        Landings landings,
        @Nullable Transaction transaction) implements Site {
    /** For a run that changes nothing. */
    static WholePhase first(ResolvedGraph graph) {
        return new WholePhase(graph, 0, new Landings(Map.of()), null);
    }

    @Override
    public boolean runs(ResolvedComponent<?> component) {
        return component.phase() == phase;
    }

    @Override
    public void bring(Crossing link) {
        link.through(landings.find(link.route(), link.pairing())).read(link.script(), PORT);
    }

    @Override
    public void take(Crossing link) {
        if (transaction == null) {
            link.script().eachBatch(PORT, context -> batch -> {});
            return;
        }
        Path file = landings.add(graph, link.route(), link.pairing());
        link.through(file)
                .write(
                        link.script(),
                        PORT,
                        () -> PhaseFile.announce(file, transaction),
                        transaction.disk,
                        link.route().passesCheckpoint(graph));
    }
}
