package headwater.runtime.tracking;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import headwater.dml.program.RuleValue;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the lines of {@link EventWriter}. Unknown keys and kinds of event are skipped, as a newer engine may add some. */
public final class EventReader {
    private static final JsonFactory JSON = new JsonFactory();

    private EventReader() {}

    /** The event on a line; empty if it is neither progress nor finish. */
    public static Optional<RunEvent> parse(String line) throws IOException {
        try (JsonParser json = JSON.createParser(line)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw new JsonParseException(json, "an event must be a JSON object");
            }
            return event(json);
        }
    }

    private static Optional<RunEvent> event(JsonParser json) throws IOException {
        String kind = "";
        RunEvent.Status status = RunEvent.Status.RUNNING;
        double seconds = 0;
        List<FlowCount> flows = new ArrayList<>();
        List<ComponentProgress> components = new ArrayList<>();
        Failure failure = null;
        String phase = null;
        List<String> messages = List.of();
        Detail detail = null;
        while (nextField(json)) {
            switch (json.currentName()) {
                case "event" -> kind = json.getText();
                case "status" -> status = word(json, json.getText(), RunEvent.Status.class);
                case "seconds" -> seconds = json.getDoubleValue();
                case "flows" -> {
                    while (json.nextToken() == JsonToken.START_OBJECT) {
                        flows.add(flow(json));
                    }
                }
                case "components" -> {
                    while (json.nextToken() == JsonToken.START_OBJECT) {
                        components.add(component(json));
                    }
                }
                case "phase" -> phase = json.getText();
                case "messages" -> messages = texts(json);
                case "options" -> detail = new Detail.Choice(texts(json));
                case "pause" -> detail = pause(json);
                case "sample" -> detail = sample(json);
                case "failure" -> failure = failure(json);
                default -> json.skipChildren();
            }
        }
        return kind.equals("progress") || kind.equals("finish")
                ? Optional.of(new RunEvent(status, seconds, flows, components, failure, phase, messages, detail))
                : Optional.empty();
    }

    private static FlowCount flow(JsonParser json) throws IOException {
        String from = "";
        String to = "";
        long records = 0;
        long bytes = 0;
        List<Long> partitions = List.of();
        List<Long> partitionBytes = List.of();
        while (nextField(json)) {
            switch (json.currentName()) {
                case "from" -> from = json.getText();
                case "to" -> to = json.getText();
                case "records" -> records = json.getLongValue();
                case "bytes" -> bytes = json.getLongValue();
                case "partitions" -> partitions = numbers(json);
                case "partition-bytes" -> partitionBytes = numbers(json);
                default -> json.skipChildren();
            }
        }
        return new FlowCount(from, to, records, bytes, partitions, partitionBytes);
    }

    private static List<Long> numbers(JsonParser json) throws IOException {
        List<Long> numbers = new ArrayList<>();
        while (json.nextToken() == JsonToken.VALUE_NUMBER_INT) {
            numbers.add(json.getLongValue());
        }
        return numbers;
    }

    private static ComponentProgress component(JsonParser json) throws IOException {
        String name = "";
        ComponentProgress.State state = ComponentProgress.State.WAITING;
        long recordsIn = 0;
        long recordsOut = 0;
        long rejects = 0;
        Map<String, Long> tallies = new LinkedHashMap<>();
        double cpuSeconds = 0;
        long spilledBytes = 0;
        Double fraction = null;
        String waitsFor = null;
        List<ComponentProgress> partitions = new ArrayList<>();
        while (nextField(json)) {
            switch (json.currentName()) {
                case "name" -> name = json.getText();
                case "state" -> state = word(json, json.getText(), ComponentProgress.State.class);
                case "records-in" -> recordsIn = json.getLongValue();
                case "records-out" -> recordsOut = json.getLongValue();
                case "rejects" -> rejects = json.getLongValue();
                case "tallies" -> {
                    while (nextField(json)) {
                        tallies.put(json.currentName(), json.getLongValue());
                    }
                }
                case "cpu-seconds" -> cpuSeconds = json.getDoubleValue();
                case "spilled-bytes" -> spilledBytes = json.getLongValue();
                case "fraction" -> fraction = json.getDoubleValue();
                case "waits-for" -> waitsFor = json.getText();
                case "partitions" -> {
                    while (json.nextToken() == JsonToken.START_OBJECT) {
                        partitions.add(component(json));
                    }
                }
                default -> json.skipChildren();
            }
        }
        return new ComponentProgress(
                name,
                state,
                recordsIn,
                recordsOut,
                rejects,
                tallies,
                cpuSeconds,
                spilledBytes,
                fraction,
                waitsFor,
                partitions);
    }

    private static Failure failure(JsonParser json) throws IOException {
        Map<String, String> values = scalars(json);
        return new Failure(values.get("component"), values.getOrDefault("message", ""), source(values));
    }

    private static Detail.Sample sample(JsonParser json) throws IOException {
        Map<String, String> values = scalars(json);
        return new Detail.Sample(
                number(values, "count"),
                Boolean.parseBoolean(values.get("partial")),
                values.getOrDefault("records", ""));
    }

    private static Detail.Pause pause(JsonParser json) throws IOException {
        Map<String, String> values = new HashMap<>();
        Map<String, String> fields = Map.of();
        Detail.Sample record = new Detail.Sample(0, true, "");
        List<Detail.Rule> rules = new ArrayList<>();
        while (nextField(json)) {
            switch (json.currentName()) {
                case "sample" -> record = sample(json);
                case "fields" -> fields = scalars(json);
                case "rules" -> {
                    while (json.nextToken() == JsonToken.START_OBJECT) {
                        rules.add(rule(json));
                    }
                }
                default -> putScalar(json, values);
            }
        }
        return new Detail.Pause(
                values.getOrDefault("from", ""),
                values.getOrDefault("to", ""),
                (int) number(values, "partition"),
                number(values, "number"),
                fields,
                rules,
                values.getOrDefault("trouble", ""),
                record);
    }

    private static Detail.Rule rule(JsonParser json) throws IOException {
        Map<String, String> values = scalars(json);
        return new Detail.Rule(
                values.getOrDefault("in", ""),
                values.getOrDefault("target", ""),
                word(json, values.getOrDefault("outcome", ""), RuleValue.Outcome.class),
                values.getOrDefault("text", ""),
                source(values));
    }

    private static Failure.@Nullable SourceLine source(Map<String, String> values) throws IOException {
        int line = (int) number(values, "line");
        return line == 0
                ? null
                : new Failure.SourceLine(
                        values.get("parameter"), values.get("file"), line, (int) number(values, "column"));
    }

    private static Map<String, String> scalars(JsonParser json) throws IOException {
        Map<String, String> values = new LinkedHashMap<>();
        while (nextField(json)) {
            putScalar(json, values);
        }
        return values;
    }

    private static void putScalar(JsonParser json, Map<String, String> values) throws IOException {
        values.put(json.currentName(), json.getText());
        json.skipChildren();
    }

    private static long number(Map<String, String> values, String name) throws IOException {
        try {
            return Long.parseLong(values.getOrDefault(name, "0"));
        } catch (NumberFormatException other) {
            throw new IOException("an event's " + name + " must be a whole number", other);
        }
    }

    private static List<String> texts(JsonParser json) throws IOException {
        List<String> texts = new ArrayList<>();
        while (json.nextToken() == JsonToken.VALUE_STRING) {
            texts.add(json.getText());
        }
        return texts;
    }

    /** Moves to the value of the object's next field, if it has one. */
    private static boolean nextField(JsonParser json) throws IOException {
        return json.nextToken() == JsonToken.FIELD_NAME && json.nextToken() != null;
    }

    private static <E extends Enum<E>> E word(JsonParser json, String text, Class<E> words) throws IOException {
        try {
            return Enum.valueOf(words, text.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException unknown) {
            throw new JsonParseException(json, "unknown word " + text, unknown);
        }
    }
}
