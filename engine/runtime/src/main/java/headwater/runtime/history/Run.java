package headwater.runtime.history;

import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.json.Json;
import headwater.graph.json.JsonReader;
import headwater.runtime.tracking.EventReader;
import headwater.runtime.tracking.Rejection;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A run in the history, which may still be going.
 *
 * @param id rises with the time at which runs started
 */
public record Run(Path folder, String id, String job, long startedMillis) {
    static final String DETAILS = "run.json";
    static final String EVENT = "event.json";
    static final String REJECTS = "rejects.json";
    static final String KEPT = "kept";

    /** With secrets masked. */
    public Map<String, String> parameters() throws InvalidFileException {
        JsonReader reader = TextFiles.readJson(folder.resolve(DETAILS));
        Map<String, String> parameters = new LinkedHashMap<>();
        Map<String, Json> top = reader.top("a run", List.of("format", "parameters"));
        for (Map.Entry<String, Json> parameter :
                reader.membersAt(top, "parameters").entrySet()) {
            parameters.put(parameter.getKey(), reader.text(parameter.getValue(), "a parameter"));
        }
        return parameters;
    }

    /** The finish event or, of a run that is going or was killed, the latest progress. */
    public Optional<RunEvent> event() throws IOException {
        Path file = folder.resolve(EVENT);
        return Files.exists(file) ? EventReader.parse(Files.readString(file)) : Optional.empty();
    }

    /** The first thousand of each component. While the job runs they are brought up to date every second. */
    public List<Rejection> rejects() throws InvalidFileException {
        return Files.exists(folder.resolve(REJECTS)) ? KeptRejects.read(folder.resolve(REJECTS)) : List.of();
    }

    /** Holds the reject, error and log output of a recent run that did not succeed, if it had any. */
    public Path keptOutput() {
        return folder.resolve(KEPT);
    }
}
