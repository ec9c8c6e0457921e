package headwater.components.manyfiles;

import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import headwater.runtime.failure.JobFailure;
import headwater.runtime.files.Outputs;
import headwater.runtime.operator.Plan;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes files one after another, each from start to end. */
final class FileByFile implements Closeable {
    private static final int BUFFER = 1 << 13;

    private final FilesWriter.Settings settings;
    private final Plan plan;
    private final Outputs.FileSet staged;
    private @Nullable Path current;
    private volatile OutputStream stream = OutputStream.nullOutputStream();
    private long files;

    FileByFile(FilesWriter.Settings settings, Plan plan) {
        this.settings = settings;
        this.plan = plan;
        staged = plan.outputs().newSet();
        plan.closeAtEnd(this);
    }

    /** Adds to the file in hand, or ends that and starts this one. */
    void write(Path file, byte[] data, int from, int to) {
        try {
            if (!file.equals(current)) {
                end();
                start(file);
            }
            stream.write(data, from, to - from);
        } catch (IOException problem) {
            throw JobFailure.cannot("write " + plan.nameOf(file), problem);
        }
    }

    void end() {
        try {
            close();
        } catch (IOException problem) {
            throw JobFailure.cannot("write " + plan.nameOf(requireNonNull(current)), problem);
        }
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }

    private void start(Path file) throws IOException {
        plan.host().poll();
        if (++files > settings.maxFiles()) {
            throw new IOException(
                    "that would be more than the " + settings.maxFiles() + " files that max-files allows");
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("it is not an ordinary file");
        }
        if (!settings.overwrite() && Files.exists(file)) {
            throw new IOException("it exists, and overwrite is false");
        }
        Path hidden;
        try {
            hidden = staged.stage(file);
        } catch (FileSystemException refused) {
            boolean mayBeUngrouped =
                    settings.grouped() && String.valueOf(refused.getReason()).contains("writes it too");
            throw mayBeUngrouped
                    ? new IOException(refused.getReason() + ", or its records are not grouped", refused)
                    : refused;
        }
        current = file;
        stream = Files.newOutputStream(hidden, WRITE);
        if (settings.compressed() || file.toString().endsWith(".gz")) {
            stream = new GZIPOutputStream(stream, BUFFER);
        }
    }
}
