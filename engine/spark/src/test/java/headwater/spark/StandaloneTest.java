package headwater.spark;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.runtime.tracking.ComponentProgress.State;
import headwater.runtime.tracking.RunEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A real master and two workers on loopback, whose executors get the engine and the graph from the driver alone. */
@Timeout(300)
class StandaloneTest {
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    @TempDir
    Path home;

    private final List<Process> daemons = new ArrayList<>();

    @AfterEach
    void stopDaemons() {
        List<ProcessHandle> all = daemons.stream()
                .flatMap(daemon -> Stream.concat(Stream.of(daemon.toHandle()), daemon.descendants()))
                .toList();
        all.forEach(ProcessHandle::destroyForcibly);
        daemons.forEach(daemon -> daemon.onExit().join());
    }

    @Test
    void anExecutorThatIsKilledInMidRunChangesNoRecordAndNoCount() throws Exception {
        String ownJars = install();
        String master = startCluster();
        Shop shop = new Shop(home.resolve("shop"));
        shop.write("spark-defaults.conf", """
                spark.driver.host 127.0.0.1
                spark.executor.memory 512m
                spark.executor.extraJavaOptions %s
                spark.cores.max 2
                spark.scheduler.minRegisteredResourcesRatio 1
                spark.scheduler.maxRegisteredResourcesWaitingTime 120s
                spark.shuffle.io.maxRetries 0
                spark.jars %s
                """.formatted(QUICK_START, ownJars));
        Shop local = new Shop(home.resolve("local"));
        RunEvent expected = local.run(0, "totals").finish();

        Shop.Run run = shop.start("totals", "--spark", master, "-p", "FIRST_HELD=1");
        run.await(
                "Match",
                match -> !match.partitions().isEmpty()
                        && match.partitions().get(0).state() == State.DONE);
        Files.delete(shop.root.resolve("dml/sale.dml"));
        Files.delete(shop.root.resolve("sandbox.json"));
        ProcessHandle executor = daemons.get(1).children().findFirst().orElseThrow();
        executor.destroyForcibly();
        executor.onExit().join();
        shop.write("open", "");

        assertThat(run.end(0).messages()).doesNotContain("runs again");
        assertThat(shop.files("data/out"))
                .isEqualTo(local.files("data/out"))
                .containsEntry("totals.dat", Shop.totals());
        assertThat(run.finish().flows()).isEqualTo(expected.flows());
        assertThat(shop.files(".gde/work")).isEmpty();
    }

    /** Lays out Spark's own jars as an installation, and packs the engine's classes that Maven has not packed yet. */
    private String install() throws IOException {
        Path jars = Files.createDirectory(home.resolve("jars"));
        List<Path> packed = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            Path path = Path.of(entry);
            if (path.endsWith("classes")) {
                Path jar = home.resolve(packed.size() + ".jar");
                assertThat(ToolProvider.findFirst("jar")
                                .orElseThrow()
                                .run(System.out, System.err, "-c0f", jar.toString(), "-C", entry, "."))
                        .isZero();
                packed.add(jar);
            } else if (path.getFileName().toString().matches("(?!headwater|antlr|asm|jspecify|slf4j-nop).*[.]jar")) {
                Files.createSymbolicLink(jars.resolve(path.getFileName()), path);
            }
        }
        return packed.stream().map(Path::toString).collect(Collectors.joining(","));
    }

    private String startCluster() throws Exception {
        start("master", "master.Master", "--port", "0");
        String master = Pattern.compile("spark://127.0.0.1:\\d+")
                .matcher(awaitLine("master", "New state: ALIVE"))
                .results()
                .findFirst()
                .orElseThrow()
                .group();
        for (String worker : List.of("worker-1", "worker-2")) {
            start(
                    worker,
                    "worker.Worker",
                    "--cores",
                    "1",
                    "--memory",
                    "512m",
                    "--work-dir",
                    home.resolve(worker).toString(),
                    master);
        }
        return master;
    }

    private void start(String name, String type, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(QUICK_START.split(" ")));
        command.addAll(List.of(
                "-Dspark.master.rest.enabled=false",
                "-cp",
                home.resolve("jars/*").toString(),
                "org.apache.spark.deploy." + type,
                "--host",
                "127.0.0.1",
                "--webui-port",
                "0"));
        command.addAll(List.of(arguments));
        ProcessBuilder daemon = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(home.resolve(name + ".log").toFile());
        daemon.environment()
                .putAll(Map.of(
                        "SPARK_HOME",
                        home.toString(),
                        "SPARK_SCALA_VERSION",
                        "2.13",
                        "SPARK_LOCAL_IP",
                        "127.0.0.1",
                        "SPARK_LOCAL_DIRS",
                        Files.createDirectory(home.resolve(name + "-local")).toString()));
        daemons.add(daemon.start());
    }

    /** Gives the log so far. */
    private String awaitLine(String name, String text) throws Exception {
        Path log = home.resolve(name + ".log");
        while (!Files.readString(log).contains(text)) {
            assertThat(daemons).as("%s", Files.readString(log)).allMatch(Process::isAlive);
            Thread.sleep(50);
        }
        return Files.readString(log);
    }
}
