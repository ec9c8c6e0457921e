package headwater.graph.resolved;

import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Masker;
import headwater.graph.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A graph that can run.
 *
 * @param components each after all that feed it
 * @param flows in the order in which ordered ports count them
 * @param workFolder {@code AI_WORK}, which may not exist yet
 * @param masker to be applied to every message that leaves the run
 * @param phases those that have components, in running order; there is at least one
 * @param parameters the final values of the graph's own and of those given with {@code -p}, with secrets masked
 * @param computed what each {@code $[...]} and condition gave, unless it touched a secret; see {@link
 *     Arguments#withComputed}
 */
public record ResolvedGraph(
        List<ResolvedComponent<?>> components,
        List<ResolvedFlow> flows,
        Sandbox sandbox,
        Path workFolder,
        Masker masker,
        List<Phase> phases,
        Map<String, String> parameters,
        Map<String, String> computed,
        @Nullable ShellCommand startScript,
        @Nullable ShellCommand endScript) {

    /** One phase, and nothing around it. */
    public ResolvedGraph(
            List<ResolvedComponent<?>> components,
            List<ResolvedFlow> flows,
            Sandbox sandbox,
            Path workFolder,
            Masker masker) {
        this(
                components,
                flows,
                sandbox,
                workFolder,
                masker,
                List.of(new Phase("0", false)),
                Map.of(),
                Map.of(),
                null,
                null);
    }

    /** Where one partition of a component keeps its work files. */
    public Path workFolderOf(ResolvedComponent<?> component, int partition) {
        List<Path> folders = component.layout().folders();
        return folders.isEmpty() ? workFolder : folders.get(partition);
    }
}
