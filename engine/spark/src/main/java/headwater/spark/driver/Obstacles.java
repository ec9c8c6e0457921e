package headwater.spark.driver;

import headwater.components.datasets.Dataset;
import headwater.graph.cluster.ClusterPath;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.files.Targets;
import headwater.runtime.operator.RunnableComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the components that cannot run in a task, which Spark may run twice and on any machine. */
final class Obstacles {
    private Obstacles() {}

    /** A sentence for each. */
    static List<String> in(ResolvedGraph graph) {
        List<String> obstacles = new ArrayList<>();
        for (ResolvedComponent<?> component : graph.components()) {
            String obstacle = of(component);
            if (obstacle != null) {
                obstacles.add(component.label() + ": " + obstacle);
            }
        }
        return obstacles;
    }

    private static <S> @Nullable String of(ResolvedComponent<S> component) {
        if (!(component.component() instanceof RunnableComponent<S> runnable)) {
            return null;
        }
        String deed =
                runnable.participant() == null ? runnable.reachesOutside(component.settings()) : "uses a database";
        if (deed != null) {
            return "it " + deed + ", which a task that is tried again would do twice";
        }
        if (runnable.exchanges() && !component.layout().isSerial()) {
            return "its partitions wait for each other, which tasks cannot; make its layout serial";
        }
        List<Path> files = new ArrayList<>(component.outputFiles());
        Dataset.of(component.settings())
                .ifPresent(dataset -> dataset.partitions()
                        .forEach(patterns -> patterns.forEach(pattern -> files.add(pattern.path()))));
        for (Path file : files) {
            if (file instanceof ClusterPath ? runnable.appends(component.settings()) : isDevice(file)) {
                return file instanceof ClusterPath
                        ? "it appends to " + file + ", which could not be undone there"
                        : file + " is a pipe or a device of this machine";
            }
        }
        return null;
    }

    private static boolean isDevice(Path file) {
        return Targets.isDevice(file) && !file.equals(Path.of("/dev/null"));
    }
}
