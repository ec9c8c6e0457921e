package headwater.spark.executor;

import headwater.spark.stage.Briefing;
import headwater.graph.cluster.ClusterFileSystem;
import headwater.spark.hadoop.HadoopProvider;
import headwater.graph.json.InvalidFileException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import java.nio.file.Path;
import headwater.graph.resolved.ResolvedGraph;
import java.util.TimeZone;
import headwater.components.Library;
import org.apache.spark.SparkFiles;

/** The graph that an executor's tasks share, so that its DML is checked and compiled once. */
final class ResolvedGraphs {
    private static String job = "";
    private static @Nullable ResolvedGraph graph;

    private ResolvedGraphs() {}

    static synchronized ResolvedGraph of(Briefing briefing) throws InvalidFileException {
        if (graph == null || !job.equals(briefing.job())) {
            ClusterFileSystem.connect(new HadoopProvider(Messenger.executor().conf())); TimeZone.setDefault(TimeZone.getTimeZone(briefing.timeZone()));
            List<Path> jars = briefing.jars().stream().map(name -> Path.of(SparkFiles.get(name))).toList();
            graph = briefing.graph().resolve(Library.catalog().withJars(jars));
            job = briefing.job();
        }
        return graph;
    }
}
