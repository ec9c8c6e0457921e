package headwater.runtime.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.type.Literals;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.journal.Checkpoint;
import headwater.runtime.journal.PathNames;
import headwater.runtime.journal.Stamp;
import headwater.runtime.recovery.InputFiles;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.recovery.JobRefusal;
import headwater.runtime.tracking.EventReader;
import headwater.runtime.tracking.EventWriter;
import headwater.runtime.tracking.RunEvent;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32C;

/** What a checkpoint says of the work before it, and whether a graph can go on from there. */
final class Resumption {
    /** The name of the checkpoint that a job passes when its last phase is done. */
    static final String END = "end";

    static final String COMPUTED = "computed";
    static final String INPUTS = "input";
    static final String APPENDS = "append";
    static final String APPENDED = "appends again to";
    static final String UPDATED = "reads and replaces again";

    static final String COMMITTED = "does again what is committed:";
    private static final String DEFINITIONS = "definition";
    private static final String PARAMETERS = "parameter";
    private static final String FORMATS = "format";
    private static final String COUNTS = "counts";
    private static final int MOST_LISTED = 20;

    private final ResolvedGraph graph;
    private final List<Route> routes;

    Resumption(ResolvedGraph graph, List<Route> routes) {
        this.graph = graph;
        this.routes = routes;
    }

    /** @param appends what the job has done to each file that it cannot simply do again */
    Checkpoint checkpoint(int phase, Landings landings, InputFiles inputs, Map<String, String> appends, RunEvent counts)
            throws IOException {
        ByteArrayOutputStream event = new ByteArrayOutputStream();
        new EventWriter(event).write(counts);
        Map<String, Map<String, String>> facts = new LinkedHashMap<>();
        facts.put(DEFINITIONS, definitions(phase));
        facts.put(PARAMETERS, graph.parameters());
        facts.put(COMPUTED, graph.computed());
        facts.put(INPUTS, inputs.stamps());
        facts.put(APPENDS, new TreeMap<>(appends));
        facts.put(FORMATS, formats(phase));
        facts.put(COUNTS, Map.of(COUNTS, event.toString(UTF_8).strip()));
        boolean isLast = phase == graph.phases().size() - 1;
        return new Checkpoint(isLast ? END : graph.phases().get(phase).name(), landings.files(), facts);
    }

    static Optional<RunEvent> counts(Checkpoint checkpoint) throws IOException {
        return EventReader.parse(checkpoint.facts(COUNTS).getOrDefault(COUNTS, "{}"));
    }

    /** How many of the graph's phases lie before the checkpoint; 0 if it has no such phase. */
    int finishedPhases(Checkpoint checkpoint) {
        for (int phase = 0; phase < graph.phases().size(); phase++) {
            if (graph.phases().get(phase).name().equals(checkpoint.phase())) {
                return phase + 1;
            }
        }
        return checkpoint.phase().equals(END) ? graph.phases().size() : 0;
    }

    /** What makes it impossible to go on from the checkpoint. */
    List<String> obstacles(Checkpoint checkpoint) {
        int finished = finishedPhases(checkpoint);
        if (finished == 0) {
            return List.of("the graph no longer has a phase " + checkpoint.phase());
        }
        List<String> obstacles = new ArrayList<>();
        Map<String, String> kept = checkpoint.facts(FORMATS);
        formats(finished - 1).forEach((flow, format) -> {
            if (!format.equals(kept.get(flow))) {
                obstacles.add("the flow " + flow
                        + (kept.containsKey(flow) ? " has another format or layout" : " is not in the checkpoint"));
            }
        });
        for (Path file : checkpoint.files().values()) {
            if (!Files.exists(file)) {
                obstacles.add("the work file " + file + " is gone");
            }
        }
        return obstacles;
    }

    /** How the work before the checkpoint would differ if it were done now. */
    List<String> changes(Checkpoint checkpoint, PathNames names) throws IOException {
        List<String> changes = new ArrayList<>();
        Map<String, String> then = checkpoint.facts(DEFINITIONS);
        Map<String, String> now = definitions(finishedPhases(checkpoint) - 1);
        for (Map.Entry<String, String> part : now.entrySet()) {
            if (!part.getValue().equals(then.get(part.getKey()))) {
                changes.add(part.getKey() + (then.containsKey(part.getKey()) ? " has changed" : " is new"));
            }
        }
        for (String part : then.keySet()) {
            if (!now.containsKey(part)) {
                changes.add(part + " is gone");
            }
        }
        if (!changes.isEmpty()) {
            // A parameter that only later phases use may change freely.
            checkpoint.facts(PARAMETERS).forEach((name, value) -> {
                String current = graph.parameters().getOrDefault(name, value);
                if (!current.equals(value)) {
                    changes.add(0, name + " was " + Literals.quote(value) + ", and is now " + Literals.quote(current));
                }
            });
        }
        for (Map.Entry<String, String> input : checkpoint.facts(INPUTS).entrySet()) {
            Path file = names.file(input.getKey());
            String stamp = Stamp.of(file);
            if (!stamp.equals(input.getValue()) && !stamp.equals(Stamp.MISSING)) {
                changes.add("the input file " + names.shown(file) + " has changed");
            }
        }
        return changes;
    }

    static JobRefusal refusal(String job, Checkpoint checkpoint, List<String> changes, List<String> obstacles) {
        List<String> all = new ArrayList<>(obstacles);
        all.addAll(changes);
        StringBuilder text = new StringBuilder(
                job + " last stopped after the checkpoint of phase " + checkpoint.phase() + ", and since then:");
        for (String change : all.subList(0, Math.min(MOST_LISTED, all.size()))) {
            text.append("\n  ").append(change);
        }
        if (all.size() > MOST_LISTED) {
            text.append("\n  and ").append(all.size() - MOST_LISTED).append(" more");
        }
        text.append(
                obstacles.isEmpty()
                        ? "\n--resume goes on from the checkpoint all the same."
                        : "\n--resume cannot go on from that checkpoint.");
        return new JobRefusal(
                text + "\n--restart begins at the first phase, and does not undo what the checkpoint made final."
                        + repeats(checkpoint),
                obstacles.isEmpty() ? List.of("--resume", "--restart") : List.of("--restart"));
    }

    /** A sentence about the appends and updates that beginning again repeats, if there are any. */
    static String repeats(Checkpoint checkpoint) {
        StringBuilder text = new StringBuilder();
        for (String deed : List.of(APPENDED, UPDATED, COMMITTED)) {
            Map<String, String> files = new TreeMap<>(checkpoint.facts(APPENDS));
            files.values().retainAll(List.of(deed));
            if (!files.isEmpty()) {
                text.append(" It ")
                        .append(deed)
                        .append(' ')
                        .append(String.join(", ", files.keySet()))
                        .append('.');
            }
        }
        return text.toString();
    }

    private Map<String, String> definitions(int lastPhase) throws IOException {
        Map<String, String> digests = new LinkedHashMap<>();
        if (!JobFiles.hasOwnState(graph.sandbox())) {
            digests.put(
                    "the sandbox's folder",
                    digest(graph.sandbox().root().toRealPath().toString()));
        }
        for (ResolvedComponent<?> component : graph.components()) {
            if (component.phase() <= lastPhase) {
                for (Map.Entry<String, String> part : component.definition().entrySet()) {
                    digests.put(component.label() + ": " + part.getKey(), digest(part.getValue()));
                }
            }
        }
        // Nobody is told what has changed since the end of a job, and every run passes that, so it gets one line.
        return lastPhase == graph.phases().size() - 1 ? Map.of("the graph", digest(digests.toString())) : digests;
    }

    private Map<String, String> formats(int phase) {
        Map<String, String> digests = new LinkedHashMap<>();
        for (Route route : routes) {
            if (route.crossesEndOf(phase)) {
                digests.put(
                        route.name(),
                        digest(route.flow().format() + " " + route.flow().kind() + " "
                                + route.from().layout() + " " + route.to().layout()));
            }
        }
        return digests;
    }

    private static String digest(String text) {
        CRC32C checksum = new CRC32C();
        checksum.update(text.getBytes(UTF_8));
        return Long.toHexString(checksum.getValue() << Integer.SIZE | (text.hashCode() & 0xFFFFFFFFL));
    }
}
