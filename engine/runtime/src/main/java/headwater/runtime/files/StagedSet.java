package headwater.runtime.files;

import headwater.runtime.journal.Change;
import headwater.runtime.journal.HiddenFiles;
import headwater.runtime.journal.Transaction;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.BitSet;
import java.util.Set;
import java.util.function.Consumer;

/** The next contents of any number of files. They hold no handles, and are listed in the journal and not in memory. */
final class StagedSet implements Outputs.FileSet {
    static final Set<PosixFilePermission> PERMISSIONS = PosixFilePermissions.fromString("rw-rw-rw-");

    private final Transaction transaction;
    private final String ending = HiddenFiles.newEnding();
    private final BitSet journalLines = new BitSet();
    private boolean closed;

    StagedSet(Transaction transaction) {
        this.transaction = transaction;
    }

    static FileSystemException writtenTwice(Path file) {
        return new FileSystemException(file.toString(), null, "another component writes it too");
    }

    @Override
    public synchronized Path stage(Path file) throws IOException {
        if (closed) {
            throw new IOException("the job has ended");
        }
        Path target = Targets.prepare(file, transaction);
        Change.Staging names = new Change.Staging(HiddenFiles.beside(target, ending), target);
        if (Files.exists(names.file())) {
            throw writtenTwice(file);
        }
        journalLines.set(transaction.record(names));
        staged(names).create().close();
        return names.file();
    }

    synchronized void close() {
        closed = true;
    }

    void forEach(Consumer<Staged> visitor) throws IOException {
        for (int line = journalLines.nextSetBit(0); line >= 0; line = journalLines.nextSetBit(line + 1)) {
            visitor.accept(staged((Change.Staging) transaction.recorded(line)));
        }
    }

    private Staged staged(Change.Staging names) {
        return new Staged(names, Staged.Mode.REPLACE, PERMISSIONS, transaction);
    }
}
