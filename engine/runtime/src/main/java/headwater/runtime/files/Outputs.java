package headwater.runtime.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;

/** Where components put the bytes of the files that they write. No file changes before their phase has succeeded. */
public interface Outputs {
    /** A channel for the file's next contents. The permissions apply if it is new. The caller leaves it open. */
    FileChannel replace(Path file, Set<PosixFilePermission> permissions) throws IOException;

    /** A channel for bytes to add to the file, after ending its last line if it holds {@code lines}. */
    FileChannel append(Path file, Set<PosixFilePermission> permissions, boolean lines) throws IOException;

    FileSet newSet();

    /** The next contents of any number of files. */
    interface FileSet {
        /** An empty file for the caller to write the file's next contents to. */
        Path stage(Path file) throws IOException;
    }
}
