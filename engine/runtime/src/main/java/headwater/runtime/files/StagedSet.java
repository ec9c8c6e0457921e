package headwater.runtime.files;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import headwater.runtime.failure.JobFailure;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The next contents of any number of files, which take neither a handle nor memory each. Every file waits beside its
 * target under a hidden name, and a journal in the work folder lists the targets. The journal stays locked while the job
 * lives, so a later job can tell what a killed one has left, and remove it.
 */
public final class StagedSet {
    private static final String JOURNAL = "staged_";

    /** In the name of a file once the job has claimed it, which only one of its sets can do. */
    private final String job;

    /** In the name of a file while it is written. */
    private final String own;

    private final Path journalFile;
    private final FileChannel journal;
    private boolean closed;

    /** Something to do with each target. */
    private interface Visit {
        void to(Path target) throws IOException;
    }

    private StagedSet(Path journalFile, FileChannel journal) {
        this.journalFile = journalFile;
        this.journal = journal;
        own = String.valueOf(journalFile.getFileName()).substring(JOURNAL.length());
        job = own.substring(0, Math.max(0, own.lastIndexOf('_')));
    }

    /** A name for a job, which starts with that of this process. */
    static String newJobName() {
        return process() + Integer.toHexString(ThreadLocalRandom.current().nextInt());
    }

    static StagedSet open(Path workFolder, String job, int number) throws IOException {
        Files.createDirectories(workFolder);
        if (number == 0) {
            removeAbandoned(workFolder);
        }
        Path file = workFolder.resolve(JOURNAL + job + "_" + number);
        FileChannel journal = FileChannel.open(file, CREATE_NEW, READ, WRITE);
        try {
            var unused = journal.lock();
        } catch (IOException problem) {
            journal.close();
            throw problem;
        }
        return new StagedSet(file, journal);
    }

    /** An empty file that takes the file's next contents. */
    public synchronized Path stage(Path file) throws IOException {
        if (closed) {
            throw new IOException("the job has ended");
        }
        Path target = StagedOutputs.locate(file);
        Path staged = StagedOutputs.hiddenBeside(target, own);
        if (Files.exists(staged)) {
            throw new FileSystemException(file.toString(), null, "another component writes it too");
        }
        list(target);
        Files.createFile(staged);
        StagedFile.inheritAccess(staged, target);
        return staged;
    }

    /** @param others the files that the job's other components write one by one */
    void prepare(Set<Path> others) {
        forEach("write", target -> {
            Path staged = StagedOutputs.hiddenBeside(target, own);
            Path claimed = StagedOutputs.hiddenBeside(target, job);
            if (others.contains(target) || Files.exists(claimed)) {
                throw new IOException("another component or partition writes it too");
            }
            try (FileChannel channel = FileChannel.open(staged, WRITE)) {
                channel.force(true);
            }
            Files.move(staged, claimed, ATOMIC_MOVE);
        });
    }

    void commit() {
        forEach("write", target -> Files.move(StagedOutputs.hiddenBeside(target, job), target, ATOMIC_MOVE));
        end();
    }

    /** Drops whatever was not committed. */
    synchronized void discard() {
        if (!closed) {
            forEach("undo the change to", target -> {
                for (String ending : List.of(own, job)) {
                    // One whose name is too long was never made, and deleting it would fail in the same way.
                    if (Files.exists(StagedOutputs.hiddenBeside(target, ending))) {
                        Files.delete(StagedOutputs.hiddenBeside(target, ending));
                    }
                }
            });
            end();
        }
    }

    private synchronized void end() {
        closed = true;
        try (journal) {
            Files.deleteIfExists(journalFile);
        } catch (IOException problem) {
            throw JobFailure.cannot("remove " + journalFile, problem);
        }
    }

    private void list(Path target) throws IOException {
        ByteArrayOutputStream entry = new ByteArrayOutputStream();
        new DataOutputStream(entry).writeUTF(target.toString());
        entry.writeTo(Channels.newOutputStream(journal));
    }

    private void forEach(String action, Visit visit) {
        Path target = journalFile;
        try {
            DataInputStream entries =
                    new DataInputStream(new BufferedInputStream(Channels.newInputStream(journal.position(0))));
            for (String name = next(entries); name != null; name = next(entries)) {
                target = Path.of(name);
                visit.to(target);
            }
        } catch (IOException problem) {
            throw JobFailure.cannot(action + " " + target, problem);
        }
    }

    private static @Nullable String next(DataInputStream entries) throws IOException {
        try {
            return entries.readUTF();
        } catch (EOFException ended) {
            return null;
        }
    }

    /** This process's own journals are not even opened, since closing one would drop its lock. */
    private static void removeAbandoned(Path workFolder) throws IOException {
        try (DirectoryStream<Path> journals = Files.newDirectoryStream(workFolder, JOURNAL + "*")) {
            for (Path file : journals) {
                if (!String.valueOf(file.getFileName()).startsWith(JOURNAL + process()) && Files.isWritable(file)) {
                    removeIfAbandoned(file);
                }
            }
        }
    }

    /** An empty journal may be one that its job has made and not yet locked. */
    private static void removeIfAbandoned(Path file) throws IOException {
        try (FileChannel journal = FileChannel.open(file, READ, WRITE)) {
            if (journal.size() > 0 && journal.tryLock() != null) {
                new StagedSet(file, journal).discard();
            }
        } catch (NoSuchFileException endedMeanwhile) {
            // Its job has just finished.
        }
    }

    private static String process() {
        return Long.toHexString(ProcessHandle.current().pid()) + "-";
    }
}
