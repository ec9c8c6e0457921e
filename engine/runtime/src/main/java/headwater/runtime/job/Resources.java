package headwater.runtime.job;

import headwater.runtime.failure.JobFailure;
import headwater.runtime.files.StagedOutputs;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What a job must let go of when it ends. */
final class Resources {
    final StagedOutputs outputs = new StagedOutputs();

    private final List<Closeable> open = new ArrayList<>();

    synchronized void add(Closeable resource) {
        open.add(resource);
    }

    synchronized void close() {
        try {
            outputs.close();
            for (Closeable resource : open) {
                resource.close();
            }
        } catch (IOException problem) {
            throw JobFailure.cannot("close a file", problem);
        }
    }
}
