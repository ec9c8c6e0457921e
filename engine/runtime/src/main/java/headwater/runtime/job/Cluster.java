package headwater.runtime.job;

import headwater.graph.check.PortableGraph;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.files.StagedOutputs;
import headwater.runtime.journal.Transaction;
import headwater.runtime.recovery.InputFiles;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.tracking.Evidence;
import java.util.List;
import java.util.function.Consumer;

/** Machines on which a job runs its phases. The job's journal, checkpoints and history stay with this process. */
public interface Cluster extends AutoCloseable {
    /** Is found as a service, so that a run on one machine loads none of it. */
    interface Connector {
        /** Makes the cluster's files reachable, and starts nothing yet. */
        Cluster connect(String master, JobFiles job);
    }

    /** What a job lends to one phase. */
    record Phase(
            ResolvedGraph graph,
            int number,
            List<Route> routes,
            JobOptions options,
            Landings landings,
            Transaction transaction,
            StagedOutputs outputs,
            InputFiles inputs,
            Evidence evidence,
            Consumer<String> messages) {}

    /** Throws {@link JobRefusal}, naming each component that cannot run there. */
    void admit(ResolvedGraph graph, PortableGraph portable);

    /** For the graph that was last admitted. */
    RunningPhase prepare(Phase phase);

    @Override
    void close();
}
