package headwater.spark.hadoop;

import headwater.runtime.recovery.JobState;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.security.AccessControlException;
import org.apache.spark.SparkConf;
import org.apache.spark.deploy.SparkHadoopUtil;
import org.jspecify.annotations.Nullable;

/** Calls Hadoop, with the cluster's configuration, and words its faults as {@code java.nio} does. */
final class HadoopFiles {
    static final int BUFFER_BYTES = 1 << 16;

    private final SparkConf settings;
    private @Nullable Configuration configuration;

    interface Call<T> {
        T on(FileSystem system, org.apache.hadoop.fs.Path file) throws IOException;
    }

    interface Action {
        void on(FileSystem system, org.apache.hadoop.fs.Path file) throws IOException;
    }

    HadoopFiles(SparkConf settings) {
        this.settings = settings;
    }

    static org.apache.hadoop.fs.Path nameOf(Path path) {
        return new org.apache.hadoop.fs.Path(path.toString());
    }

    <T> T call(Path path, Call<T> call) throws IOException {
        try {
            org.apache.hadoop.fs.Path file = nameOf(path);
            return call.on(file.getFileSystem(configuration()), file);
        } catch (FileNotFoundException missing) {
            throw new NoSuchFileException(path.toString());
        } catch (AccessControlException refused) {
            throw new AccessDeniedException(path.toString());
        } catch (IOException | RuntimeException problem) {
            // An unknown host or a missing connector comes as an unchecked exception, and a server's with its stack
            // trace.
            throw new FileSystemException(
                    path.toString(),
                    null,
                    String.valueOf(problem.getMessage()).lines().findFirst().orElse(""));
        }
    }

    void perform(Path path, Action action) throws IOException {
        change(path, (system, file) -> {
            action.on(system, file);
            return true;
        });
    }

    /** For the calls that say only whether they did it. */
    void change(Path path, Call<Boolean> call) throws IOException {
        if (!call(path, call)) {
            throw new FileSystemException(path.toString(), null, "the file system refused");
        }
    }

    FileStatus status(Path path) throws NoSuchFileException {
        FileStatus status = statusIfAny(path);
        if (status == null) {
            throw new NoSuchFileException(path.toString());
        }
        return status;
    }

    /** Any other fault is unchecked, since {@code Files.exists} would take it to mean that the file is missing. */
    @Nullable
    FileStatus statusIfAny(Path path) {
        try {
            return call(path, FileSystem::getFileStatus);
        } catch (NoSuchFileException missing) {
            return null;
        } catch (IOException problem) {
            throw new UncheckedIOException(new IOException("cannot reach " + JobState.describe(problem), problem));
        }
    }

    /** Reading it takes a while, so a job with no such files never does. */
    private synchronized Configuration configuration() {
        if (configuration == null) {
            configuration = SparkHadoopUtil.get().newConfiguration(settings);
        }
        return configuration;
    }
}
