package headwater.runtime.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** A change to a file that waits for the job to succeed. */
interface Staged {
    Path target();

    /** Where the new bytes go meanwhile. */
    FileChannel channel();

    /** Does all that can run out of space, in a way that {@link #discard} can still undo. */
    void prepare() throws IOException;

    void commit() throws IOException;

    void discard() throws IOException;
}
