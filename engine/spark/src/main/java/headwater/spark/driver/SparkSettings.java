package headwater.spark.driver;

import headwater.components.Library;
import headwater.dml.bytes.ByteSink;
import headwater.graph.file.TextFiles;
import headwater.graph.sandbox.Sandbox;
import headwater.runtime.job.Cluster;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.recovery.JobRefusal;
import headwater.spark.executor.Messenger;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;

/** Spark's settings for a job: system properties, then {@code spark-defaults.conf}, then what suits this engine. */
final class SparkSettings {
    private static final long LEAST_USUAL_HEAP = 600L << 20;

    private static final Map<String, String> SUITABLE = Map.of(
            // It would open a port with no password.
            "spark.ui.enabled", "false",
            // Operators hold records in memory that Spark does not manage.
            "spark.memory.fraction", "0.25",
            // A task has many links open at once.
            "spark.network.maxRemoteBlockSizeFetchToMem", "1m",
            "spark.shuffle.file.buffer", "256k",
            // A job that is being stopped still has files to put back.
            "spark.hadoop.fs.automatic.close", "false",
            "spark.executorEnv.LC_ALL", "C.UTF-8");

    /** A class from each jar that tasks need. */
    private static final List<String> ENGINE = List.of(
            SparkSettings.class.getName(),
            Library.class.getName(),
            Cluster.class.getName(),
            Sandbox.class.getName(),
            ByteSink.class.getName(),
            "org.antlr.v4.runtime.Parser",
            "org.objectweb.asm.ClassWriter");

    private SparkSettings() {}

    static SparkConf of(String master, JobFiles job) {
        SparkConf settings = new SparkConf().setMaster(master);
        defaults(job.sandbox().environment())
                .forEach((name, value) ->
                        settings.setIfMissing(name.toString(), value.toString().strip()));
        SUITABLE.forEach(settings::setIfMissing);
        long heap = Runtime.getRuntime().maxMemory();
        if (heap < LEAST_USUAL_HEAP) {
            // Spark sets 300 MB aside for the code that it runs, and has no other way to be told that less will do.
            settings.setIfMissing("spark.testing.reservedMemory", Long.toString(heap / 2));
        }
        settings.setIfMissing("spark.app.name", "gde " + job.name());
        add(settings, "spark.plugins", Stream.of(Messenger.class.getName()));
        add(
                settings,
                "spark.files",
                job.sandbox().jars().stream().map(jar -> jar.toUri().toString()));
        if (isLocal(settings)) {
            settings.setIfMissing("spark.driver.bindAddress", "127.0.0.1")
                    .setIfMissing("spark.driver.host", "127.0.0.1");
        } else {
            add(
                    settings,
                    "spark.jars",
                    ENGINE.stream().map(SparkSettings::homeOf).filter(home -> home.endsWith(".jar")));
        }
        return settings;
    }

    static boolean isLocal(SparkConf settings) {
        String master = settings.get("spark.master");
        return master.equals("local") || master.startsWith("local[");
    }

    private static Properties defaults(Map<String, String> environment) {
        String home = environment.get("SPARK_HOME");
        String folder = environment.getOrDefault("SPARK_CONF_DIR", home == null ? "" : home + "/conf");
        Path file = Path.of(folder, "spark-defaults.conf");
        Properties defaults = new Properties();
        if (!folder.isEmpty() && Files.exists(file)) {
            try (Reader text = Files.newBufferedReader(file)) {
                defaults.load(text);
            } catch (IOException problem) {
                throw new JobRefusal("cannot read " + file + ": " + TextFiles.reason(problem));
            }
        }
        return defaults;
    }

    private static void add(SparkConf settings, String name, Stream<String> more) {
        settings.set(
                name,
                Stream.concat(Stream.of(settings.get(name, "")), more)
                        .filter(item -> !item.isEmpty())
                        .collect(Collectors.joining(",")));
    }

    private static String homeOf(String className) {
        try {
            return Class.forName(className)
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toString();
        } catch (ClassNotFoundException missing) {
            throw new LinkageError(className, missing);
        }
    }
}
