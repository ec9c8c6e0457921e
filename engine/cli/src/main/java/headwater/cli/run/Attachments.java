package headwater.cli.run;

import headwater.cli.command.Console;
import headwater.graph.check.Checker;
import headwater.graph.model.Graph;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.debug.Debugger;
import headwater.runtime.debug.Marks;
import headwater.runtime.job.Cluster;
import headwater.runtime.job.Job;
import headwater.runtime.recovery.JobFiles;
import org.jspecify.annotations.Nullable;

/** What the options add to a run: commands on standard input, a debugger, a cluster. Each may refuse a graph. */
final class Attachments {
    private final boolean isControlled;
    private final @Nullable Marks marks;
    private final @Nullable Cluster cluster;
    private @Nullable Debugger debugger;

    Attachments(boolean isControlled, @Nullable Marks marks, @Nullable Cluster cluster) {
        this.isControlled = isControlled;
        this.marks = marks;
        this.cluster = cluster;
    }

    /** Comes before the job changes anything, since a restart forgets its checkpoint. */
    void prepare(Graph graph, Checker checker, ResolvedGraph resolved, JobFiles files) {
        if (isControlled) {
            Control.requireUnshared(resolved);
        }
        if (marks != null) {
            debugger = new Debugger(marks, resolved, files);
        }
        if (cluster != null) {
            cluster.admit(resolved, checker.portable(graph));
        }
    }

    void attachTo(Job job, Console console) {
        if (debugger != null) {
            job.attach(debugger);
        }
        if (cluster != null) {
            job.runOn(cluster);
        }
        if (isControlled) {
            Control.listen(console, job::cancel, debugger == null ? null : debugger.pauses);
        }
    }
}
