package headwater.runtime.job;

import headwater.runtime.failure.JobFailure;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What a phase must let go of when it ends. */
final class Resources {

    private final List<Closeable> open = new ArrayList<>();

    private boolean closed;

    /** One that comes too late, from a worker that was slow to stop, is closed at once. */
    synchronized void add(Closeable resource) {
        open.add(resource);
        if (closed) {
            close();
        }
    }

    synchronized void close() {
        closed = true;
        JobFailure failure = null;
        for (Closeable resource : open) {
            try {
                resource.close();
            } catch (IOException problem) {
                failure = JobFailure.cannot("close a file", problem);
            }
        }
        open.clear();
        if (failure != null) {
            throw failure;
        }
    }
}
