package headwater.runtime.recovery;

import headwater.graph.file.TextFiles;
import headwater.graph.sandbox.Sandbox;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.journal.Claim;
import headwater.runtime.journal.Commits;
import headwater.runtime.journal.Disk;
import headwater.runtime.journal.Notes;
import headwater.runtime.journal.Transaction;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** A job that this process has the sole right to run or roll back, with what its earlier attempts left. */
public final class JobState implements Closeable {
    public final JobFiles files;
    public final Transaction transaction;

    public final Commits commits;
    final Notes notes;

    private final Claim claim;
    private final Disk disk;

    private JobState(JobFiles files, Claim claim, Disk disk) throws IOException {
        this.files = files;
        this.claim = claim;
        this.disk = disk;
        transaction = files.newTransaction(disk);
        notes = new Notes(files.notes(), disk);
        commits = new Commits(notes, transaction);
        disk.delete(files.stop());
    }

    /** Throws {@link JobRefusal} if the job is running already. */
    public static JobState open(JobFiles files, Disk disk) {
        Claim claim;
        try {
            makeStateFolder(files.sandbox());
            claim = Claim.take(files.lock(), disk);
        } catch (IOException problem) {
            throw new JobRefusal(
                    "cannot keep the job's state in " + files.sandbox().stateFolder() + ": " + TextFiles.reason(problem)
                            + ". GDE_STATE_DIR can name another folder.");
        }
        if (claim == null) {
            throw new JobRefusal("the job " + files.name()
                    + " is running already; gde stop cancels it, and --job names another job of the same graph");
        }
        try {
            return new JobState(files, claim, disk);
        } catch (IOException problem) {
            JobRefusal refusal = new JobRefusal("cannot read " + files.journal() + ": " + TextFiles.reason(problem));
            try {
                claim.close();
            } catch (IOException too) {
                refusal.addSuppressed(too);
            }
            throw refusal;
        }
    }

    /**
     * Returns the job's files to its last checkpoint. Throws {@link JobFailure} if it cannot.
     *
     * @param keepsChanged whether to leave, as they are, files that someone else has changed since
     * @return a sentence about each file that was left
     */
    public List<String> rollBack(boolean keepsChanged) {
        List<String> conflicts;
        try {
            conflicts = transaction.rollBack(keepsChanged);
        } catch (IOException problem) {
            throw new JobFailure("cannot return the job's files to its last checkpoint: " + describe(problem)
                    + ". The next run, or gde rollback, tries again.");
        }
        if (!conflicts.isEmpty() && !keepsChanged) {
            throw new JobFailure(String.join(".\n", conflicts) + ".\nThat has not been undone. Put it right by hand, "
                    + "and then have gde rollback --keep accept it as it is.");
        }
        return conflicts;
    }

    /** After a rollback: drops the checkpoint, so that the next attempt begins at the first phase. */
    public void forget() {
        try {
            notes.clear();
            disk.delete(files.mark());
            transaction.forget();
        } catch (IOException problem) {
            throw new JobFailure("cannot remove the job's work files: " + describe(problem));
        }
    }

    /** Puts the job on the list of those running or failed, until it is forgotten. */
    public void enlist() throws IOException {
        disk.create(files.mark()).close();
    }

    public boolean isAskedToStop() {
        return Files.exists(files.stop());
    }

    /** Removes the work files of the sandbox's jobs that were killed, and returns what stood in the way. */
    public List<String> reclaimOthers() throws IOException {
        List<String> obstacles = new ArrayList<>();
        for (JobFiles other : JobFiles.all(files.sandbox())) {
            // A job that ends in any other way takes its lock file with it.
            try (Claim dead = Files.exists(other.lock()) ? Claim.borrow(other.lock(), disk) : null) {
                if (dead != null) {
                    try (Transaction abandoned = other.newTransaction(disk)) {
                        abandoned.reclaim();
                    }
                }
            } catch (AccessDeniedException anotherUsers) {
                // Its own user's next job will.
            } catch (UncheckedIOException outOfReach) {
                // They are on a cluster, and the next job that runs there will.
            } catch (IOException problem) {
                obstacles.add("cannot remove the work files of the job " + other.name() + ": " + describe(problem));
            }
        }
        return obstacles;
    }

    @Override
    public void close() throws IOException {
        try (claim;
                notes;
                transaction) {
            disk.delete(files.stop());
        }
    }

    public static String describe(IOException problem) {
        boolean hasFile = problem instanceof FileSystemException system && system.getFile() != null;
        return (hasFile ? ((FileSystemException) problem).getFile() + ": " : "") + TextFiles.reason(problem);
    }

    private static void makeStateFolder(Sandbox sandbox) throws IOException {
        if (!Files.isDirectory(JobFiles.folder(sandbox))) {
            boolean isNew = !Files.exists(sandbox.stateFolder());
            Files.createDirectories(JobFiles.folder(sandbox));
            if (isNew) {
                Files.writeString(sandbox.stateFolder().resolve(".gitignore"), "*\n");
            }
        }
    }
}
