package headwater.runtime.job;

import headwater.graph.resolved.ResolvedComponent;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.operator.Processor;
import headwater.runtime.operator.Script;
import headwater.runtime.phase.Frames;
import headwater.runtime.phase.PhaseFile;
import java.io.Closeable;
import java.nio.file.Path;
import java.util.function.Consumer;

/** The part of a phase that one {@link PhaseRun} runs, and what lies beyond it. */
public interface Site {
    /** The port of the nodes that stand in for what lies beyond. */
    String PORT = "records";

    /** A link that has only one end here, and the script of the node that stands in for the other. */
    record Crossing(Route route, Route.Pairing pairing, Script script, Frames frames, Consumer<Closeable> closeAtEnd) {
        public PhaseFile through(Path file) {
            return new PhaseFile(file, frames, closeAtEnd);
        }
    }

    /** One part of a lookup's file, and a way to read it here. */
    record LookupPart(String label, int part, int slots, BatchPool pool, Consumer<Processor> reader) {}

    boolean runs(ResolvedComponent<?> component);

    default boolean runsPartition(int partition) {
        return true;
    }

    /** Where spill files go, given where the graph says that they should. */
    default Path spillFolder(Path usual) {
        return usual;
    }

    /** Whether a port's flows are read one after another, so that a second run gives the same order as the first. */
    default boolean fixesOrder() {
        return false;
    }

    /** Writes the script that sends a link's records. */
    void bring(Crossing crossing);

    /** Writes the script that takes a link's records. */
    void take(Crossing crossing);

    default void read(LookupPart part, Processor keeper) {
        part.reader().accept(keeper);
    }
}
