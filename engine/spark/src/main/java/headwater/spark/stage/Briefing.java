package headwater.spark.stage;

import headwater.graph.check.PortableGraph;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What every task of a phase is told.
 *
 * @param round names this try at the phase, so that a late report of another is ignored
 * @param job names the graph, so that an executor checks and compiles it once
 * @param jars the names of the sandbox's own jars
 * @param landed the file of each link that has been written to shared storage, by the link's name
 * @param landsAll whether flows between stages go through such files, and not through shuffles
 * @param matches the files that each wildcard is to read, by {@link #keyOf}
 */
public record Briefing(
        String round,
        String job,
        PortableGraph graph,
        List<String> jars,
        String timeZone,
        Scratch scratch,
        Map<String, String> landed,
        boolean landsAll,
        Map<String, List<String>> matches)
        implements Serializable {

    /**
     * The folders on shared storage in which tasks make files.
     *
     * @param near by the name of an output file, or of a layout's folder: one from which a file can be renamed there
     * @param usual for all else
     */
    public record Scratch(Map<String, String> near, String usual) implements Serializable {}

    public static String keyOf(String reader, Path wildcard) {
        return reader + "\n" + wildcard;
    }
}
