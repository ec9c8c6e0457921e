package headwater.runtime.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/**
 * The next contents of a file, kept beside it under a hidden name until the job succeeds. The name is fixed and the file
 * is locked, so two jobs cannot replace one file at once, and what a killed job left is reused by the next.
 */
final class StagedFile implements Staged {
    private final Path target;
    private final Path staged;
    private final FileChannel channel;

    StagedFile(Path target, Set<PosixFilePermission> permissions) throws IOException {
        this.target = target;
        staged = StagedOutputs.hiddenBeside(target, "new");
        if (Files.exists(staged, NOFOLLOW_LINKS)) {
            try (FileChannel abandoned = FileChannel.open(staged, WRITE, NOFOLLOW_LINKS)) {
                lock(abandoned);
                Files.delete(staged);
            }
        }
        channel = create(staged, permissions);
        try {
            lock(channel);
            inheritAccess(staged, target);
        } catch (IOException problem) {
            channel.close();
            throw problem;
        }
    }

    /** Opens a file, which if new gets the permissions less the umask. */
    static FileChannel create(Path path, Set<PosixFilePermission> permissions) throws IOException {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? FileChannel.open(path, Set.of(CREATE, READ, WRITE), PosixFilePermissions.asFileAttribute(permissions))
                : FileChannel.open(path, CREATE, READ, WRITE);
    }

    @Override
    public Path target() {
        return target;
    }

    @Override
    public FileChannel channel() {
        return channel;
    }

    @Override
    public void prepare() throws IOException {
        channel.force(true);
    }

    @Override
    public void commit() throws IOException {
        Files.move(staged, target, ATOMIC_MOVE);
        channel.close();
    }

    @Override
    public void discard() throws IOException {
        try (channel) {
            Files.deleteIfExists(staged);
        }
    }

    private static void lock(FileChannel file) throws IOException {
        try {
            if (file.tryLock() == null) {
                throw new IOException("another job is replacing it");
            }
        } catch (OverlappingFileLockException heldHere) {
            throw new IOException("another component is replacing it", heldHere);
        }
    }

    static void inheritAccess(Path staged, Path target) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(staged, PosixFileAttributeView.class);
        if (view != null && Files.exists(target)) {
            view.setPermissions(
                    Files.readAttributes(target, PosixFileAttributes.class).permissions());
        }
    }
}
