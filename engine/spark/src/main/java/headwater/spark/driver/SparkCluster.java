package headwater.spark.driver;

import static java.util.Objects.requireNonNull;

import headwater.graph.check.PortableGraph;
import headwater.graph.resolved.Phase;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.job.Cluster;
import headwater.runtime.job.RunningPhase;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.recovery.JobRefusal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.jspecify.annotations.Nullable;

/** One Spark application, which runs the phases of one job. It starts with the first of them. */
final class SparkCluster implements Cluster {
    final String id = UUID.randomUUID().toString();
    final SparkConf settings;
    private final JobFiles job;
    private final Path log;
    private @Nullable PortableGraph graph;
    private volatile @Nullable SparkContext spark;

    SparkCluster(SparkConf settings, JobFiles job, Path log) {
        this.settings = settings;
        this.job = job;
        this.log = log;
    }

    @Override
    public void admit(ResolvedGraph resolved, PortableGraph portable) {
        List<String> obstacles = Obstacles.in(resolved);
        if (!obstacles.isEmpty()) {
            throw new JobRefusal(
                    resolved.masker().mask(job.name() + " cannot run on Spark:\n  " + String.join("\n  ", obstacles)));
        }
        graph = portable;
    }

    @Override
    public RunningPhase prepare(Phase phase) {
        return new SparkPhase(this, requireNonNull(graph), phase);
    }

    /** The first call waits until the master has taken the application. */
    synchronized SparkContext spark() {
        SparkContext started = spark;
        if (started == null) {
            started = new SparkContext(settings);
            spark = started;
        }
        return started;
    }

    boolean hasStarted() {
        return spark != null;
    }

    void cancelTasks() {
        SparkContext started = spark;
        if (started != null && !started.isStopped()) {
            started.cancelAllJobs();
        }
    }

    /** Words a fault of Spark's own, without the stack traces that its messages hold. */
    String explain(Throwable fault) {
        String reason = String.valueOf(fault.getMessage()).lines().findFirst().orElse("");
        return (hasStarted()
                        ? "Spark could not run the phase: "
                        : "Spark could not start on " + settings.get("spark.master") + ": ")
                + reason
                + (Files.exists(log) ? "\nIts own messages are in " + log : "");
    }

    @Override
    public void close() {
        SparkContext started = spark;
        if (started != null) {
            started.stop();
        }
    }
}
