package headwater.graph.json;

import headwater.dml.text.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Takes typed values out of a document, and refuses anything else with its place. */
public final class JsonReader {
    /** The version of graph and parameter files that this release reads and writes. */
    public static final int FORMAT = 1;

    private final JsonDocument document;

    public JsonReader(JsonDocument document) {
        this.document = document;
    }

    /** The file's top object, once its {@code "format"} is known to be ours; a newer one may have other keys. */
    public Map<String, Json> top(String what, List<String> keys) throws InvalidFileException {
        requireOurFormat(document.root(), what);
        return members(document.root(), what, keys);
    }

    public void requireOurFormat(Json object, String what) throws InvalidFileException {
        Json format = required(object, what, "format");
        int version = integer(format, "\"format\"");
        if (version != FORMAT) {
            String advice = version > FORMAT ? "; it needs a newer Headwater" : "";
            throw invalid(
                    format, "the file has format " + version + ", and this version reads format " + FORMAT + advice);
        }
    }

    public Map<String, Json> members(Json value, String what) throws InvalidFileException {
        if (value instanceof Json.Members object) {
            return object.members();
        }
        throw invalid(value, what + " must be an object, {...}");
    }

    /** An object that may have only the given keys. */
    public Map<String, Json> members(Json value, String what, List<String> keys) throws InvalidFileException {
        Map<String, Json> members = members(value, what);
        for (Map.Entry<String, Json> member : members.entrySet()) {
            String key = member.getKey();
            if (!keys.contains(key)) {
                throw document.invalidKey(
                        member.getValue(), "unknown key \"" + key + "\" in " + what + Suggestions.hint(key, keys));
            }
        }
        return members;
    }

    /** The members of the object under a key; none if the key is absent. */
    public Map<String, Json> membersAt(Map<String, Json> object, String key) throws InvalidFileException {
        Json value = object.get(key);
        return value == null ? Map.of() : members(value, quoted(key));
    }

    /** The items of the array under a key; none if the key is absent. */
    public List<Json> itemsAt(Map<String, Json> object, String key) throws InvalidFileException {
        Json value = object.get(key);
        if (value == null) {
            return List.of();
        }
        if (value instanceof Json.Items array) {
            return array.items();
        }
        throw invalid(value, quoted(key) + " must be an array, [...]");
    }

    public boolean flagAt(Map<String, Json> object, String key) throws InvalidFileException {
        Json value = object.get(key);
        if (value == null || value instanceof Json.Flag) {
            return value instanceof Json.Flag flag && flag.value();
        }
        throw invalid(value, quoted(key) + " must be true or false");
    }

    public Json required(Json object, String what, String key) throws InvalidFileException {
        Json value = members(object, what).get(key);
        if (value == null) {
            throw invalid(object, what + " needs " + quoted(key));
        }
        return value;
    }

    public String text(Json value, String what) throws InvalidFileException {
        if (value instanceof Json.Text text) {
            return text.text();
        }
        throw invalid(value, what + " must be a string");
    }

    public List<String> texts(List<Json> items, String what) throws InvalidFileException {
        List<String> texts = new ArrayList<>();
        for (Json item : items) {
            texts.add(text(item, what));
        }
        return texts;
    }

    public int integer(Json value, String what) throws InvalidFileException {
        try {
            return Integer.parseInt(value instanceof Json.Numeral number ? number.digits() : "");
        } catch (NumberFormatException other) {
            throw invalid(value, what + " must be a whole number of up to nine digits");
        }
    }

    public InvalidFileException invalid(Json value, String reason) {
        return document.invalid(value, reason);
    }

    private static String quoted(String key) {
        return "\"" + key + "\"";
    }
}
