package headwater.components.reading;

import headwater.graph.component.FilePattern;
import headwater.runtime.operator.Threshold;
import java.util.List;

/** A reader's files in each partition, what to leave out of each, and how many rejects to bear. */
public record Sources(
        List<List<FilePattern>> partitions,
        long skipLines,
        int skipTrailerLines,
        boolean missingIsEmpty,
        Threshold threshold) {}
