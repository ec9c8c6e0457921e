package headwater.project.proposal;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How to read a file.
 *
 * @param format the text of a .dml file
 * @param reader the type of the component that reads the data
 * @param settings those of its parameters that differ from their defaults
 */
public record Proposal(String format, String reader, Map<String, String> settings) {
    public Proposal {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
    }
}
