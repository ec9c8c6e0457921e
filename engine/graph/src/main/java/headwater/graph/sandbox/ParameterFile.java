package headwater.graph.sandbox;

import headwater.graph.file.TextFiles;
import headwater.graph.file.Values;
import headwater.graph.json.InvalidFileException;
import headwater.graph.json.Json;
import headwater.graph.json.JsonReader;
import headwater.graph.model.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A sandbox's settings, its local overrides, or a parameter set.
 *
 * @param includes the other sandboxes whose parameters it inherits; a later one wins
 */
public record ParameterFile(Path path, Map<String, Value> parameters, List<String> includes) {

    public static ParameterFile read(Path path) throws InvalidFileException {
        JsonReader reader = TextFiles.readJson(path);
        Map<String, Json> top = reader.top("a parameter file", List.of("format", "parameters", "include"));
        return new ParameterFile(
                path,
                Values.readAll(reader, top, "parameters"),
                reader.texts(reader.itemsAt(top, "include"), "each include"));
    }
}
