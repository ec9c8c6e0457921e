package headwater.runtime.operator;

import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.journal.Commits;
import java.util.List;

/**
 * Holds a job's changes to something other than files, such as databases, so that they commit at its checkpoints and
 * roll back with it. The job's own thread calls it. Its methods throw {@code JobFailure}.
 */
public interface Participant {
    /** Before the job is admitted: finds out what became of an earlier attempt's {@link Commits}, and notes it there. */
    void recover();

    /** Called before the phase's components write their scripts. */
    void beginPhase(int phase);

    /** Makes the changes final, just before the checkpoint is, and returns a phrase for each. */
    List<String> commit();

    /** Called once the checkpoint is in the journal. It must not fail. */
    void settle();

    /** Undoes what is not committed, and lets go of everything. */
    void close();

    /** A job has one participant for each maker that its components name. */
    interface Maker {
        Participant newParticipant(ResolvedGraph graph, Commits commits);
    }
}
