package headwater.runtime.memory;

import headwater.runtime.failure.JobFailure;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** One component's spill files. Those still open when the component ends are closed for it. */
public final class SpillArea {
    private final Path folder;
    private final List<SpillFile> files = new ArrayList<>();
    private final AtomicLong spilledBytes = new AtomicLong();
    private boolean closed;

    public SpillArea(Path folder) {
        this.folder = folder;
    }

    public synchronized SpillFile newFile() {
        if (closed) {
            throw new JobFailure("the job has ended");
        }
        SpillFile file = new SpillFile(folder, spilledBytes);
        files.add(file);
        return file;
    }

    public long spilledBytes() {
        return spilledBytes.get();
    }

    public synchronized void close() {
        closed = true;
        closeFiles();
    }

    /** Closes the files made so far, for a component that spills many times over. */
    public synchronized void closeFiles() {
        for (SpillFile file : files) {
            file.close();
        }
        files.clear();
    }
}
