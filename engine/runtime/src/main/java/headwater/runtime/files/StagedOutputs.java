package headwater.runtime.files;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import headwater.runtime.failure.JobFailure;
import headwater.runtime.journal.Change;
import headwater.runtime.journal.ChangedFolders;
import headwater.runtime.journal.Disk;
import headwater.runtime.journal.HiddenFiles;
import headwater.runtime.journal.Transaction;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** One phase's changes to files. None shows until all are on disk, and each is journalled before it is made. */
public final class StagedOutputs implements Outputs {
    private static final String TAKEN = "another job is replacing it";

    private final Transaction transaction;
    private final List<Staged> singles = new ArrayList<>();
    private final List<FileChannel> channels = new ArrayList<>();
    private final List<StagedSet> sets = new ArrayList<>();
    private boolean closed;
    private int visited;

    /** Is told of a file that has been changed. */
    public interface Observer {
        void changed(Path file, boolean isAppend) throws IOException;
    }

    public StagedOutputs(Transaction transaction) {
        this.transaction = transaction;
    }

    /** Takes the right to replace a file ahead of its phase, if its folder is there yet. False if another job has it. */
    public static boolean reserve(Path file, Transaction transaction) throws IOException {
        // Whatever else is wrong is reported by the component, and may have been put right by then.
        if (Targets.isDevice(file) || (Files.isSymbolicLink(file) && !Files.exists(file))) {
            return true;
        }
        Path target = Targets.followLinks(file);
        Path folder = Targets.folderOf(target);
        boolean canReserve = Files.isDirectory(folder) && Files.isWritable(folder) && !Files.isDirectory(target);
        return !canReserve || transaction.claim(HiddenFiles.claimOn(Targets.real(target)));
    }

    @Override
    public FileChannel replace(Path file, Set<PosixFilePermission> permissions) throws IOException {
        return add(file, Staged.Mode.REPLACE, permissions);
    }

    @Override
    public FileChannel append(Path file, Set<PosixFilePermission> permissions, boolean lines) throws IOException {
        return add(file, Staged.Mode.appending(lines), permissions);
    }

    @Override
    public synchronized FileSet newSet() {
        StagedSet set = new StagedSet(transaction);
        sets.add(set);
        return set;
    }

    /** Makes sure that a file can be written, and returns the real folder that it will be in. */
    public Path folderFor(Path file) throws IOException {
        return Targets.folderOf(Targets.prepare(file, transaction));
    }

    /** Takes a task's drafts as though its components had written here. */
    public synchronized void adopt(List<Drafts.Draft> drafts) {
        FileSet set = newSet();
        for (Drafts.Draft draft : drafts) {
            Path target = transaction.names.file(draft.target());
            try {
                Path hidden =
                        draft.isInSet() ? set.stage(target) : enlist(target, draft.mode(), draft.permissions()).hidden;
                Files.move(transaction.names.file(draft.file()), hidden, REPLACE_EXISTING);
            } catch (IOException problem) {
                throw JobFailure.cannot("write " + transaction.nameOf(target), problem);
            }
        }
    }

    /** Puts the new bytes on disk, which can take long, unless told to stop. No file changes yet. */
    public synchronized void flush(BooleanSupplier isStopped) {
        close();
        try (Flusher flusher = new Flusher(requireOneWriterEach(), transaction)) {
            forEach(staged -> {
                if (!isStopped.getAsBoolean()) {
                    flusher.flush(staged);
                }
            });
        }
    }

    /** Makes the flushed changes. If it fails, or the job does before its next checkpoint, the transaction undoes them. */
    public synchronized void publish(Observer observer) {
        if (singles.isEmpty() && sets.isEmpty()) {
            return;
        }
        Disk disk = transaction.disk;
        BitSet hasOld = new BitSet();
        forEach(staged -> {
            if (staged.mode == Staged.Mode.REPLACE
                    && transaction.isClaimedByAnother(HiddenFiles.claimOn(staged.target))) {
                throw new IOException(TAKEN);
            }
            hasOld.set(visited, staged.prepare());
        });
        perform(transaction::sync);
        ChangedFolders folders = new ChangedFolders(disk);
        forEach(staged -> {
            if (hasOld.get(visited)) {
                disk.setAside(staged.target, staged.aside());
            }
            folders.addThatOf(staged.target);
        });
        perform(folders::sync);
        // Appends can run out of space and renames cannot, so no file is replaced only to be put back.
        forEach(staged -> {
            if (staged.mode != Staged.Mode.REPLACE) {
                staged.append();
            }
        });
        forEach(staged -> {
            if (staged.mode == Staged.Mode.REPLACE) {
                disk.rename(staged.hidden, staged.target);
            }
            folders.addThatOf(staged.target);
            observer.changed(staged.target, staged.mode != Staged.Mode.REPLACE);
        });
        perform(folders::sync);
    }

    /** Takes no more bytes. The transaction removes what was not published. */
    public synchronized void close() {
        closed = true;
        sets.forEach(StagedSet::close);
        for (FileChannel channel : channels) {
            perform(channel::close);
        }
    }

    private synchronized FileChannel add(Path file, Staged.Mode mode, Set<PosixFilePermission> permissions)
            throws IOException {
        channels.add(enlist(file, mode, permissions).create());
        return channels.get(channels.size() - 1);
    }

    private Staged enlist(Path file, Staged.Mode mode, Set<PosixFilePermission> permissions) throws IOException {
        if (closed) {
            throw new IOException("the job has ended");
        }
        Path target = Targets.prepare(file, transaction);
        if (mode == Staged.Mode.REPLACE && !transaction.claim(HiddenFiles.claimOn(target))) {
            throw new IOException(TAKEN);
        }
        Change.Staging names = new Change.Staging(HiddenFiles.beside(target, HiddenFiles.newEnding()), target);
        transaction.record(names);
        Staged staged = new Staged(names, mode, permissions, transaction);
        singles.add(staged);
        return staged;
    }

    /** Returns how many files there are. Only those whose hashes are shared are held in memory by name. */
    private int requireOneWriterEach() {
        forEach(staged -> {});
        int[] hashes = new int[visited];
        forEach(staged -> hashes[visited] = staged.target.hashCode());
        Arrays.sort(hashes);
        Set<Integer> shared = new HashSet<>();
        for (int index = 1; index < hashes.length; index++) {
            if (hashes[index] == hashes[index - 1]) {
                shared.add(hashes[index]);
            }
        }
        Set<Path> seen = new HashSet<>();
        if (!shared.isEmpty()) {
            forEach(staged -> {
                if (shared.contains(staged.target.hashCode()) && !seen.add(staged.target)) {
                    throw new IOException("another component or partition writes it too");
                }
            });
        }
        return hashes.length;
    }

    private interface Step {
        void take(Staged staged) throws IOException;
    }

    private interface Action {
        void run() throws IOException;
    }

    /** Counts them in {@link #visited}. */
    private void forEach(Step step) {
        visited = 0;
        Consumer<Staged> visitor = staged -> {
            try {
                step.take(staged);
                visited++;
            } catch (IOException problem) {
                throw JobFailure.cannot("write " + transaction.nameOf(staged.target), problem);
            }
        };
        singles.forEach(visitor);
        for (StagedSet set : sets) {
            perform(() -> set.forEach(visitor));
        }
    }

    private static void perform(Action action) {
        try {
            action.run();
        } catch (IOException problem) {
            throw JobFailure.cannot("put the output files on disk", problem);
        }
    }
}
