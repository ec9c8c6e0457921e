package headwater.graph.resolved;

import headwater.graph.parameters.Masker;
import headwater.graph.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.List;

/**
 * A graph that can run.
 *
 * @param components each after all that feed it
 * @param flows in file order
 * @param workFolder {@code AI_WORK}, which may not exist yet
 * @param masker to be applied to every message that leaves the run
 */
public record ResolvedGraph(
        List<ResolvedComponent<?>> components,
        List<ResolvedFlow> flows,
        Sandbox sandbox,
        Path workFolder,
        Masker masker) {

    public Path stateFolder() {
        return sandbox.stateFolder();
    }
}
