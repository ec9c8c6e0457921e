package headwater.spark.executor;

import static java.util.Objects.requireNonNull;

import headwater.spark.stage.Report;
import java.io.Serializable;
import java.util.Map;
import org.apache.spark.api.plugin.DriverPlugin;
import org.apache.spark.api.plugin.ExecutorPlugin;
import org.apache.spark.api.plugin.PluginContext;
import org.apache.spark.api.plugin.SparkPlugin;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/** Carries tasks' reports and requests to the driver, over Spark's own connections. A process has one Spark at a time. */
public final class Messenger implements SparkPlugin {
    private static volatile @Nullable Listener listener;
    private static volatile @Nullable PluginContext executor;

    /** The driver's end. It must not wait for anything. */
    public interface Listener {
        void take(Report report);

        /** A {@link Broadcast} of a lookup's frames, or why there can be none; null while it is being read. */
        @Nullable
        Serializable lookup(String label);
    }

    public static void listen(@Nullable Listener newListener) {
        listener = newListener;
    }

    static PluginContext executor() {
        return requireNonNull(executor, "spark.plugins must name this class");
    }

    @Override
    public DriverPlugin driverPlugin() {
        return new DriverPlugin() {
            @Override
            public @Nullable Object receive(Object message) {
                Listener current = listener;
                if (current != null && message instanceof Report report) {
                    current.take(report);
                }
                return current != null && message instanceof String label ? current.lookup(label) : null;
            }
        };
    }

    @Override
    public ExecutorPlugin executorPlugin() {
        return new ExecutorPlugin() {
            @Override
            public void init(PluginContext context, Map<String, String> extraConfiguration) {
                executor = context;
            }
        };
    }
}
