package headwater.runtime.tracking;

import java.io.Serializable;
import java.util.Map;

/**
 * A record that a component rejected.
 *
 * @param message all of the rest, as a failure would say it
 * @param place such as {@code record 4}
 * @param fields DML literals by name; text that could not be divided into fields has the empty name
 */
public record Rejection(String component, String message, String place, String reason, Map<String, String> fields)
        implements Serializable {}
