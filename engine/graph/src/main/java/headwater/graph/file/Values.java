package headwater.graph.file;

import headwater.graph.json.InvalidFileException;
import headwater.graph.json.Json;
import headwater.graph.json.JsonReader;
import headwater.graph.model.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The JSON form of a {@link Value}, which graph files and parameter files share. */
public final class Values {
    private static final String FILE = "file";
    private static final String PATHS = "paths";

    private Values() {}

    /** The values in the object under a key; none if the key is absent. */
    public static Map<String, Value> readAll(JsonReader reader, Map<String, Json> object, String key)
            throws InvalidFileException {
        Map<String, Value> values = new LinkedHashMap<>();
        for (Map.Entry<String, Json> member : reader.membersAt(object, key).entrySet()) {
            values.put(member.getKey(), read(reader, member.getValue(), "\"" + member.getKey() + "\""));
        }
        return values;
    }

    static Value read(JsonReader reader, Json json, String what) throws InvalidFileException {
        if (json instanceof Json.Text text) {
            return new Value.Text(text.text());
        }
        if (json instanceof Json.Numeral number) {
            return new Value.Numeral(number.digits());
        }
        if (json instanceof Json.Flag flag) {
            return Value.of(flag.value());
        }
        if (json instanceof Json.Items lines) {
            return new Value.Lines(reader.texts(lines.items(), "each line of " + what));
        }
        if (json instanceof Json.Members) {
            Map<String, Json> members = reader.members(json, what, List.of(FILE, PATHS));
            if (members.containsKey(PATHS)) {
                reader.members(json, what, List.of(PATHS));
                return new Value.Paths(reader.texts(reader.itemsAt(members, PATHS), "each path"));
            }
            return Value.file(reader.text(reader.required(json, what, FILE), "\"file\""));
        }
        throw reader.invalid(
                json, what + " must be a string, a number, true, false, an array of lines or {\"file\": PATH}");
    }

    static Json toJson(Value value) {
        if (value instanceof Value.Numeral) {
            return new Json.Numeral(value.text());
        }
        if (value instanceof Value.Flag flag) {
            return new Json.Flag(flag.value());
        }
        if (value instanceof Value.Lines lines) {
            return toJson(lines.lines());
        }
        if (value instanceof Value.Paths paths) {
            return new Json.Members(Map.of(PATHS, toJson(paths.paths())));
        }
        Json text = new Json.Text(value.text());
        return value instanceof Value.File ? new Json.Members(Map.of(FILE, text)) : text;
    }

    static Json toJson(List<String> texts) {
        return new Json.Items(texts.stream().<Json>map(Json.Text::new).toList());
    }
}
