package headwater.cli.inquiry;

import headwater.graph.json.InvalidFileException;
import java.io.IOException;
import java.util.List;

/** What is kept of one job, on the computer where it runs. */
public interface JobRecords {
    /** For {@link #details}, the latest run. */
    long LATEST = -1;

    /** The phase after which a failed job would resume; empty if it would not. */
    String checkpoint() throws IOException;

    /** The latest first. */
    List<PastRun> runs() throws IOException;

    /** Those of the first run that started at a time or after it. */
    RunDetails details(long sinceMillis) throws IOException, InvalidFileException;
}
