package headwater.runtime.recovery;

import headwater.graph.sandbox.Sandbox;
import headwater.runtime.journal.Checkpoint;
import headwater.runtime.journal.Claim;
import headwater.runtime.journal.Disk;
import headwater.runtime.journal.FileNames;
import headwater.runtime.journal.Transaction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files in the state folder that belong to one job. None is left once it has succeeded. */
public record JobFiles(Sandbox sandbox, String name) {
    private static final String MARK = ".job";
    private static final int LONGEST_NAME = 200;

    public JobFiles {
        if (name.isEmpty() || FileNames.escape(name).length() > LONGEST_NAME) {
            throw new JobRefusal("a job needs a name of 1 to " + LONGEST_NAME + " characters; give one with --job");
        }
    }

    /** The jobs that are running, or have failed and not been rolled back. */
    public static List<JobFiles> all(Sandbox sandbox) throws IOException {
        List<JobFiles> jobs = new ArrayList<>();
        for (String file : FileNames.in(folder(sandbox))) {
            if (file.endsWith(MARK)) {
                jobs.add(new JobFiles(sandbox, FileNames.unescape(file.substring(0, file.length() - MARK.length()))));
            }
        }
        return jobs;
    }

    public boolean exists() {
        return Files.exists(mark()) || Files.exists(journal());
    }

    public boolean isRunning() throws IOException {
        return Claim.isKept(lock());
    }

    /** The job looks for this ten times a second. */
    public void askToStop() throws IOException {
        Files.write(stop(), new byte[0]);
    }

    public void withdrawStop() throws IOException {
        Files.deleteIfExists(stop());
    }

    /** The phase after which a rerun would resume, if there is one. */
    public @Nullable String checkpoint() throws IOException {
        try (Transaction transaction = newTransaction(Disk.PLAIN)) {
            Checkpoint checkpoint = transaction.checkpoint();
            return checkpoint == null ? null : checkpoint.phase();
        }
    }

    Transaction newTransaction(Disk disk) throws IOException {
        // Paths from the sandbox let it move with its state. In a state folder that others may share, they would
        // mislead.
        return new Transaction(journal(), hasOwnState(sandbox) ? sandbox.root().toRealPath() : folder(sandbox), disk);
    }

    /** Whether the state folder is inside the sandbox. */
    public static boolean hasOwnState(Sandbox sandbox) {
        return sandbox.stateFolder().normalize().startsWith(sandbox.root());
    }

    static Path folder(Sandbox sandbox) {
        return sandbox.stateFolder().resolve("jobs");
    }

    Path mark() {
        return file(MARK);
    }

    Path lock() {
        return file(".lock");
    }

    Path journal() {
        return file(".journal");
    }

    Path notes() {
        return file(".notes");
    }

    Path stop() {
        return file(".stop");
    }

    private Path file(String ending) {
        return folder(sandbox).resolve(FileNames.escape(name) + ending);
    }
}
