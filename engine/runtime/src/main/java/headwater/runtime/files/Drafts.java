package headwater.runtime.files;

import headwater.runtime.journal.Disk;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The outputs of a task that runs apart from its job, and perhaps more than once. They are written to scratch folders,
 * from which the job {@linkplain StagedOutputs#adopt adopts} those of one attempt.
 */
public final class Drafts implements Outputs, Closeable {
    private final UnaryOperator<Path> newDraft;
    private final List<Draft> drafts = new ArrayList<>();
    private final List<FileChannel> channels = new ArrayList<>();

    /** A file that was written, and what it is for. */
    public record Draft(
            String file, String target, Staged.Mode mode, Set<PosixFilePermission> permissions, boolean isInSet)
            implements Serializable {}

    /** Takes a way to get an unused name for the draft of a target. */
    public Drafts(UnaryOperator<Path> newDraft) {
        this.newDraft = newDraft;
    }

    @Override
    public FileChannel replace(Path file, Set<PosixFilePermission> permissions) throws IOException {
        return open(file, Staged.Mode.REPLACE, permissions);
    }

    @Override
    public FileChannel append(Path file, Set<PosixFilePermission> permissions, boolean lines) throws IOException {
        return open(file, Staged.Mode.appending(lines), permissions);
    }

    @Override
    public FileSet newSet() {
        Set<Path> staged = new HashSet<>();
        return file -> {
            if (!staged.add(file)) {
                throw StagedSet.writtenTwice(file);
            }
            Path draft = add(file, Staged.Mode.REPLACE, StagedSet.PERMISSIONS, true);
            Staged.create(draft, file, Staged.Mode.REPLACE, StagedSet.PERMISSIONS, Disk.PLAIN)
                    .close();
            return draft;
        };
    }

    public synchronized List<Draft> written() {
        return List.copyOf(drafts);
    }

    @Override
    public synchronized void close() throws IOException {
        for (FileChannel channel : channels) {
            channel.close();
        }
    }

    private synchronized FileChannel open(Path file, Staged.Mode mode, Set<PosixFilePermission> permissions)
            throws IOException {
        FileChannel channel = Staged.create(add(file, mode, permissions, false), file, mode, permissions, Disk.PLAIN);
        channels.add(channel);
        return channel;
    }

    private synchronized Path add(Path file, Staged.Mode mode, Set<PosixFilePermission> permissions, boolean isInSet) {
        Path draft = newDraft.apply(file);
        drafts.add(new Draft(draft.toString(), file.toString(), mode, Set.copyOf(permissions), isInSet));
        return draft;
    }
}
