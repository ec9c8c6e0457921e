package headwater.runtime.tracking;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Why a job failed.
 *
 * @param component the label of the component that failed, if one did
 * @param message the whole explanation, without the component's label; it may have several lines
 * @param source the DML that failed, if any did
 */
public record Failure(
        @Nullable String component,
        String message,
        @Nullable SourceLine source) implements Serializable {

    /**
     * A place in DML, counted from 1.
     *
     * @param parameter the component's parameter that holds or names the text, if known
     * @param file the file, unless the text is embedded in the graph
     */
    public record SourceLine(
            @Nullable String parameter, @Nullable String file, int line, int column) implements Serializable {}
}
