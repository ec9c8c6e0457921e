package headwater.graph.json;

import java.util.List;
import java.util.Map;

/** A JSON value. */
public sealed interface Json {

    /** An object. Its map keeps the order of writing, which equality ignores. */
    record Members(Map<String, Json> members) implements Json {}

    record Items(List<Json> items) implements Json {}

    record Text(String text) implements Json {}

    /** A number, exactly as written. */
    record Numeral(String digits) implements Json {}

    record Flag(boolean value) implements Json {}

    record Null() implements Json {}
}
