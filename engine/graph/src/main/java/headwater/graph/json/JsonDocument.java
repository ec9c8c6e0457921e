package headwater.graph.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The text of a JSON file, its value, and where in the text each part of the value stands. */
public final class JsonDocument {
    static final int MAXIMUM_DEPTH = 200;
    private static final JsonFactory JSON = new JsonFactory();

    private final Path file;
    private final String text;
    private final IdentityHashMap<Json, Span> spans = new IdentityHashMap<>();
    private final Json root;

    /** Offsets of a value; {@code entry} is where its key starts, if it has one, and else equals {@code start}. */
    record Span(int entry, int start, int end) {}

    /** Parses text. The path is only for messages. */
    public JsonDocument(Path file, String text) throws InvalidFileException {
        this.file = file;
        this.text = text;
        char[] characters = text.toCharArray();
        if (text.startsWith("\uFEFF")) {
            characters[0] = ' ';
        }
        try (JsonParser parser = JSON.createParser(characters)) {
            root = whole(parser);
        } catch (IOException impossible) {
            throw new UncheckedIOException("reading from memory failed", impossible);
        }
    }

    public Json root() {
        return root;
    }

    public String text() {
        return text;
    }

    /** A complaint about a value of this document. */
    public InvalidFileException invalid(Json value, String reason) {
        return invalidAt(span(value).start(), reason);
    }

    /** A complaint about the key under which a value stands. */
    public InvalidFileException invalidKey(Json value, String reason) {
        return invalidAt(span(value).entry(), reason);
    }

    Span span(Json value) {
        return Objects.requireNonNull(spans.get(value), "the value is not from this document");
    }

    private Json whole(JsonParser parser) throws IOException, InvalidFileException {
        try {
            if (parser.nextToken() == null) {
                throw invalidAt(0, "the file is empty");
            }
            Json value = value(parser, tokenStart(parser), 0);
            if (parser.nextToken() != null) {
                throw invalidAt(tokenStart(parser), "expected the end of the file");
            }
            return value;
        } catch (JsonProcessingException malformed) {
            JsonLocation location = malformed.getLocation();
            int offset = (int) (location == null ? parser.currentLocation() : location).getCharOffset();
            throw invalidAt(offset, reason(malformed, offset));
        }
    }

    private Json value(JsonParser parser, int entry, int depth) throws IOException, InvalidFileException {
        int start = tokenStart(parser);
        if (depth > MAXIMUM_DEPTH) {
            throw invalidAt(start, "nested too deeply: the limit is " + MAXIMUM_DEPTH + " levels");
        }
        JsonToken token = parser.currentToken();
        Json value = switch (token) {
            case START_OBJECT -> members(parser, depth + 1);
            case START_ARRAY -> items(parser, depth + 1);
            case VALUE_STRING -> new Json.Text(parser.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new Json.Numeral(parser.getText());
            case VALUE_TRUE, VALUE_FALSE -> new Json.Flag(parser.getBooleanValue());
            default -> new Json.Null();
        };
        int end = token == JsonToken.VALUE_STRING
                ? (int) parser.currentLocation().getCharOffset()
                : tokenStart(parser) + parser.getTextLength();
        spans.put(value, new Span(entry, start, end));
        return value;
    }

    private Json members(JsonParser parser, int depth) throws IOException, InvalidFileException {
        Map<String, Json> members = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            int entry = tokenStart(parser);
            if (members.containsKey(key)) {
                throw invalidAt(entry, "\"" + key + "\" is given twice");
            }
            parser.nextToken();
            members.put(key, value(parser, entry, depth));
        }
        return new Json.Members(Collections.unmodifiableMap(members));
    }

    private Json items(JsonParser parser, int depth) throws IOException, InvalidFileException {
        List<Json> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(parser, tokenStart(parser), depth));
        }
        return new Json.Items(List.copyOf(items));
    }

    private static int tokenStart(JsonParser parser) {
        return (int) parser.currentTokenLocation().getCharOffset();
    }

    private String reason(JsonProcessingException malformed, int offset) {
        if (text.startsWith("<<<<<<<", text.lastIndexOf('\n', offset - 1) + 1)) {
            return "the file holds an unresolved merge conflict";
        }
        if (text.startsWith("@\n{") || text.startsWith("@\r\n{")) {
            return "this is a graph of Ab Initio's; gde import converts it";
        }
        String message = malformed.getOriginalMessage();
        if (malformed instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
            return "invalid JSON: the file ends too soon; a closing quote, ] or } is missing";
        }
        // The parser goes on to name its own settings and sources, which mean nothing to a user.
        return "invalid JSON: " + before(before(before(message, " (for "), ": enable `"), " (not recognized");
    }

    private static String before(String message, String marker) {
        int found = message.indexOf(marker);
        return found < 0 ? message : message.substring(0, found);
    }

    private InvalidFileException invalidAt(int offset, String reason) {
        int end = Math.max(0, Math.min(offset, text.length()));
        int line = 1;
        int lineStart = 0;
        for (int index = 0; index < end; index++) {
            if (text.charAt(index) == '\n') {
                line++;
                lineStart = index + 1;
            }
        }
        return new InvalidFileException(file, line, text.codePointCount(lineStart, end) + 1, reason);
    }
}
