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
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A job's changes to files. None shows until all are on disk, and then they are made together. */
public final class StagedOutputs {
    private static final String MARK = ".gde-";
    private static final int MOST_LINKS = 40;

    private final List<Staged> pending = new ArrayList<>();
    private final List<StagedSet> sets = new ArrayList<>();
    private @Nullable String jobName;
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

    /** A place for the next contents of many files. */
    public synchronized StagedSet newSet(Path workFolder) throws IOException {
        if (closed) {
            throw new IOException("the job has ended");
        }
        jobName = jobName == null ? StagedSet.newJobName() : jobName;
        sets.add(StagedSet.open(workFolder, jobName, sets.size()));
        return sets.get(sets.size() - 1);
    }

    public synchronized void commit() {
        Set<Path> targets = new HashSet<>();
        for (Staged staged : pending) {
            targets.add(staged.target());
        }
        for (StagedSet set : sets) {
            set.prepare(targets);
        }
        // Jobs lock the files that they append to in one order, so that they cannot wait for each other.
        pending.sort(Comparator.comparing(Staged::target));
        for (Staged staged : pending) {
            try {
                staged.prepare();
            } catch (IOException problem) {
                throw JobFailure.cannot("write " + staged.target(), problem);
            }
        }
        for (StagedSet set : sets) {
            set.commit();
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
        for (StagedSet set : sets) {
            try {
                set.discard();
            } catch (JobFailure undone) {
                failure = undone;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    private FileChannel add(Staged staged) {
        pending.add(staged);
        return staged.channel();
    }

    private Path admit(Path file) throws IOException {
        if (closed) {
            throw new IOException("the job has ended");
        }
        Path real = locate(file);
        for (Staged staged : pending) {
            if (staged.target().equals(real)) {
                throw new FileSystemException(file.toString(), null, "another component writes it too");
            }
        }
        return real;
    }

    /** The real file to change, so that a symbolic link stays a link, with its folder made. */
    static Path locate(Path file) throws IOException {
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
        return folder.toRealPath().resolve(target.getFileName());
    }
}
