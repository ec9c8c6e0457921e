package headwater.project.proposal;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to read a file.
 *
 * @param format the text of a .dml file
 * @param reader the type of the component that reads the data
 * @param settings those of its parameters that differ from their defaults
 * @param remark a guess that the user should know of, if one was made; the format has it as a comment
 */
public record Proposal(
        String format,
        String reader,
        Map<String, String> settings,
        @Nullable String remark) {
    public Proposal {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
    }
}
