package headwater.runtime.history;

import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.json.Json;
import headwater.graph.json.JsonReader;
import headwater.graph.parameters.Masker;
import headwater.runtime.tracking.Rejection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The first rejects of each component, and the file that holds them. */
final class KeptRejects {
    private static final int MOST_OF_A_COMPONENT = 1000;
    private static final long MOST_CHARACTERS = 8_000_000;
    private static final int LONGEST_TEXT = 4000;

    private final Masker masker;
    private final List<Json> rejects = new ArrayList<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private long characters;
    private int written;

    KeptRejects(Masker masker) {
        this.masker = masker;
    }

    void add(String component, Supplier<Rejection> describer) {
        int count = counts.getOrDefault(component, 0);
        // However large the others were, each component keeps its first.
        if (count == MOST_OF_A_COMPONENT || (count > 0 && characters > MOST_CHARACTERS)) {
            return;
        }
        counts.put(component, count + 1);
        Rejection rejection = describer.get();
        Map<String, Json> fields = new LinkedHashMap<>();
        rejection.fields().forEach((name, value) -> fields.put(name, text(value)));
        Map<String, Json> reject = new LinkedHashMap<>();
        reject.put("component", new Json.Text(component));
        reject.put("message", text(rejection.message()));
        reject.put("place", text(rejection.place()));
        reject.put("reason", text(rejection.reason()));
        reject.put("fields", new Json.Members(fields));
        rejects.add(new Json.Members(reject));
    }

    /** All of them, if any has come since the last call. */
    @Nullable
    Json takeIfChanged() {
        boolean hasChanged = written < rejects.size();
        written = rejects.size();
        return hasChanged ? new Json.Items(rejects) : null;
    }

    static List<Rejection> read(Path file) throws InvalidFileException {
        JsonReader reader = TextFiles.readJson(file);
        List<Rejection> rejections = new ArrayList<>();
        for (Json reject : reader.itemsAt(reader.top("a run's rejects", List.of("format", "rejects")), "rejects")) {
            Map<String, Json> members = reader.members(reject, "a reject");
            Map<String, String> fields = new LinkedHashMap<>();
            for (Map.Entry<String, Json> field :
                    reader.membersAt(members, "fields").entrySet()) {
                fields.put(field.getKey(), reader.text(field.getValue(), "a field"));
            }
            Json message = reader.required(reject, "a reject", "message");
            rejections.add(new Rejection(
                    reader.text(reader.required(reject, "a reject", "component"), "component"),
                    reader.text(message, "message"),
                    reader.text(members.getOrDefault("place", new Json.Text("")), "place"),
                    reader.text(members.getOrDefault("reason", message), "reason"),
                    fields));
        }
        return rejections;
    }

    private Json text(String unmasked) {
        String text = masker.mask(unmasked);
        characters += Math.min(text.length(), LONGEST_TEXT);
        return new Json.Text(
                text.length() <= LONGEST_TEXT
                        ? text
                        : text.substring(0, text.offsetByCodePoints(LONGEST_TEXT, -1)) + "...");
    }
}
