package headwater.components.reading;

import headwater.graph.component.FilePattern;
import headwater.runtime.operator.Threshold;
import java.util.List;

/** The files to read, and how. */
public record ReadSettings(
        List<FilePattern> files,
        long skipLines,
        int skipTrailerLines,
        boolean missingIsEmpty,
        boolean multiLine,
        boolean literalQuotes,
        Threshold threshold) {}
