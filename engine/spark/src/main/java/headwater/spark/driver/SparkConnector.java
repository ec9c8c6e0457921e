package headwater.spark.driver;

import headwater.graph.cluster.ClusterFileSystem;
import headwater.runtime.job.Cluster;
import headwater.runtime.journal.FileNames;
import headwater.runtime.recovery.JobFiles;
import headwater.spark.hadoop.HadoopProvider;
import java.nio.file.Path;
import org.apache.spark.SparkConf;

/** Reads Spark's settings, and makes the files of its cluster reachable. */
public final class SparkConnector implements Cluster.Connector {
    @Override
    public Cluster connect(String master, JobFiles job) {
        Path log = job.sandbox().stateFolder().resolve("spark").resolve(FileNames.escape(job.name()) + ".log");
        System.setProperty("headwater.spark.log", log.toString());
        System.getProperties().putIfAbsent("log4j2.configurationFile", "classpath:headwater/spark/log4j2.properties");
        SparkConf settings = SparkSettings.of(master, job);
        ClusterFileSystem.connect(new HadoopProvider(settings));
        return new SparkCluster(settings, job, log);
    }
}
