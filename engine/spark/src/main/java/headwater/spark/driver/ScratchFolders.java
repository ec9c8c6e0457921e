package headwater.spark.driver;

import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.files.Targets;
import headwater.runtime.job.Cluster;
import headwater.runtime.job.Route;
import headwater.runtime.journal.HiddenFiles;
import headwater.runtime.phase.PhaseFile;
import headwater.spark.stage.Briefing;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The hidden folders in which a phase's tasks make files. They are journalled first, so no attempt leaves one behind. */
final class ScratchFolders implements Closeable {
    private final Cluster.Phase phase;
    private final Map<Path, Path> byParent = new HashMap<>();

    ScratchFolders(Cluster.Phase phase) {
        this.phase = phase;
    }

    /** Makes one beside each output file, one in each folder where a flow will wait for a later phase, and one in {@code AI_WORK}. */
    Briefing.Scratch make() {
        ResolvedGraph graph = phase.graph();
        Map<String, String> near = new HashMap<>();
        for (ResolvedComponent<?> component : graph.components()) {
            for (Path file : component.phase() == phase.number() ? component.outputFiles() : List.<Path>of()) {
                try {
                    if (!Targets.isDevice(file)) {
                        near.put(file.toString(), in(phase.outputs().folderFor(file)));
                    }
                } catch (IOException problem) {
                    throw new JobFailure(component.label() + ": "
                            + JobFailure.cannot("write " + phase.transaction().nameOf(file), problem)
                                    .cause()
                                    .reason());
                }
            }
        }
        for (Route route : phase.routes()) {
            if (route.from().phase() == phase.number() && route.to().phase() > phase.number()) {
                route.to().layout().folders().forEach(folder -> near.put(folder.toString(), inWorkFolder(folder)));
            }
        }
        return new Briefing.Scratch(near, inWorkFolder(graph.workFolder()));
    }

    @Override
    public void close() throws IOException {
        for (Path folder : byParent.values()) {
            phase.transaction().disk.deleteWithContents(folder);
        }
    }

    private String inWorkFolder(Path parent) {
        try {
            return in(parent);
        } catch (IOException problem) {
            throw JobFailure.cannot("write work files in " + parent, problem);
        }
    }

    private String in(Path parent) throws IOException {
        Path folder = byParent.get(parent);
        if (folder == null) {
            folder = HiddenFiles.beside(parent.resolve("tasks"), HiddenFiles.newEnding());
            PhaseFile.announce(folder, phase.transaction());
            phase.transaction().disk.makePrivateFolder(folder);
            byParent.put(parent, folder);
        }
        return folder.toString();
    }
}
