package headwater.graph.check;

import headwater.graph.cluster.ClusterPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sees that no two components write one file in one phase, under whatever names. */
final class OutputFiles {
    private static final int MAXIMUM_LINKS = 40;

    private final Map<Path, String> writers = new HashMap<>();

    void claim(BoxCheck check, List<Problem> problems) {
        for (Map.Entry<String, List<Path>> output : check.outputFiles.entrySet()) {
            for (Path file : output.getValue()) {
                claim(file, check.box.label, check.box.subject.parameter(output.getKey()), problems);
            }
        }
    }

    private void claim(Path file, String label, Subject subject, List<Problem> problems) {
        // Checking connects to nothing, so what is on a cluster is known by its name alone.
        boolean isLocal = !(file instanceof ClusterPath);
        if (isLocal && Files.isDirectory(file)) {
            problems.add(subject.error(file + " is a folder"));
        } else if (!file.equals(Path.of("/dev/null"))) {
            String other = writers.putIfAbsent(isLocal ? identity(file, 0) : file.normalize(), label);
            if (label.equals(other)) {
                problems.add(subject.error(file + " would be written twice"));
            } else if (other != null) {
                problems.add(subject.error(other + " writes " + file
                        + " too; send both flows to one component, or put them in different phases"));
            }
        }
    }

    /** The path with its links followed, as far as it exists. */
    private static Path identity(Path file, int links) {
        Path parent = file.getParent();
        try {
            if (Files.exists(file)) {
                return file.toRealPath();
            }
            if (links < MAXIMUM_LINKS && Files.isSymbolicLink(file)) {
                return identity(file.resolveSibling(Files.readSymbolicLink(file)), links + 1);
            }
        } catch (IOException unreachable) {
            // Whatever hides it, such as a pipe's link or a permission, is for the run to meet and report.
            return file.normalize();
        }
        return parent == null
                ? file
                : identity(parent, links).resolve(file.getFileName()).normalize();
    }
}
