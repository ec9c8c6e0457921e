package headwater.spark.executor;

import headwater.components.Library;
import headwater.graph.cluster.ClusterFileSystem;
import headwater.graph.json.InvalidFileException;
import headwater.graph.resolved.ResolvedGraph;
import headwater.spark.hadoop.HadoopProvider;
import headwater.spark.stage.Briefing;
import java.nio.file.Path;
import java.util.List;
import java.util.TimeZone;
import org.apache.spark.SparkFiles;
import org.jspecify.annotations.Nullable;

/** The graph that an executor's tasks share, so that its DML is checked and compiled once. */
final class ResolvedGraphs {
    private static String job = "";
    private static @Nullable ResolvedGraph graph;

    private ResolvedGraphs() {}

    static synchronized ResolvedGraph of(Briefing briefing) throws InvalidFileException {
        if (graph == null || !job.equals(briefing.job())) {
            ClusterFileSystem.connect(new HadoopProvider(Messenger.executor().conf()));
            TimeZone.setDefault(TimeZone.getTimeZone(briefing.timeZone()));
            List<Path> jars = briefing.jars().stream()
                    .map(name -> Path.of(SparkFiles.get(name)))
                    .toList();
            graph = briefing.graph().resolve(Library.catalog().withJars(jars));
            job = briefing.job();
        }
        return graph;
    }
}
