package headwater.cli.command;

import headwater.runtime.job.Cluster;
import headwater.runtime.recovery.JobFiles;
import java.util.ServiceLoader;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** Finds the part of Headwater that runs jobs on Spark, which the launcher adds only when it is asked for. */
public final class Clusters {
    public static final Option SPARK = Command.option(
            "spark", "MASTER", "uses Spark and its cluster's files, such as local[2] or spark://HOST:7077");

    private Clusters() {}

    /** Null unless the command line asks for one. */
    public static @Nullable Cluster connect(CommandLine line, JobFiles job) {
        String master = Command.value(line, SPARK);
        if (master == null) {
            return null;
        }
        try {
            return ServiceLoader.load(Cluster.Connector.class)
                    .findFirst()
                    .orElseThrow(() -> new Refusal("gde: this copy of Headwater has no Spark support"))
                    .connect(master, job);
        } catch (NoClassDefFoundError missing) {
            throw new Refusal("gde: --spark needs Spark's jars, which bin/gde takes from SPARK_HOME; missing is "
                    + missing.getMessage());
        }
    }
}
