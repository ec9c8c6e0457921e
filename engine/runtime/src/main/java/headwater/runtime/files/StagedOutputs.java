package headwater.runtime.files;

import headwater.runtime.failure.JobFailure;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A job's changes to files. None shows until all are on disk, and then they are made together. */
public final class StagedOutputs {
    private static final String MARK = ".gde-";
    private static final int MOST_LINKS = 40;

    private final List<Staged> pending = new ArrayList<>();
    private boolean closed;

    /** Whether the file is one that some job is still writing. */
    public static boolean isStaged(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.startsWith(".") && name.contains(MARK);
    }

    static Path hiddenBeside(Path target, String ending) {
        return target.resolveSibling("." + target.getFileName() + MARK + ending);
    }

    /** A channel for the file's next contents. The permissions apply if it is new. The caller leaves it open. */
    public synchronized FileChannel replace(Path file, Set<PosixFilePermission> permissions) throws IOException {
        return add(new StagedFile(admit(file), permissions));
    }

    /** A channel for bytes to add to the file, after ending its last line if it holds {@code lines}. */
    public synchronized FileChannel append(Path file, Set<PosixFilePermission> permissions, boolean lines)
            throws IOException {
        return add(new StagedAppend(admit(file), permissions, lines));
    }

    public synchronized void commit() {
        // Jobs lock the files that they append to in one order, so that they cannot wait for each other.
        pending.sort(Comparator.comparing(Staged::target));
        for (Staged staged : pending) {
            try {
                staged.prepare();
            } catch (IOException problem) {
                throw JobFailure.cannot("write " + staged.target(), problem);
            }
        }
        while (!pending.isEmpty()) {
            try {
                pending.get(0).commit();
            } catch (IOException problem) {
                throw JobFailure.cannot("write " + pending.get(0).target(), problem);
            }
            pending.remove(0);
        }
    }

    /** Drops every change that was not committed. */
    public synchronized void close() {
        closed = true;
        JobFailure failure = null;
        for (Staged staged : pending) {
            try {
                staged.discard();
            } catch (IOException problem) {
                failure = JobFailure.cannot("undo the change to " + staged.target(), problem);
            }
        }
        pending.clear();
        if (failure != null) {
            throw failure;
        }
    }

    private FileChannel add(Staged staged) {
        pending.add(staged);
        return staged.channel();
    }

    /** The real file to change, so that a symbolic link stays a link, with its folder made. */
    private Path admit(Path file) throws IOException {
        if (closed) {
            throw new IOException("the job has ended");
        }
        Path target = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(file.toString(), null, "its symbolic links go round in a circle");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        if (Files.isDirectory(target)) {
            throw new FileSystemException(file.toString(), null, "it is a folder");
        }
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        Path folder = Objects.requireNonNull(target.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path real = folder.toRealPath().resolve(target.getFileName());
        for (Staged staged : pending) {
            if (staged.target().equals(real)) {
                throw new FileSystemException(file.toString(), null, "another component writes it too");
            }
        }
        return real;
    }
}
