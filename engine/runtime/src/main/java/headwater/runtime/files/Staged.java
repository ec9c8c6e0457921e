package headwater.runtime.files;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;

import headwater.runtime.journal.Change;
import headwater.runtime.journal.Disk;
import headwater.runtime.journal.LockedFile;
import headwater.runtime.journal.Stamp;
import headwater.runtime.journal.Transaction;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** The next contents of a file, or bytes to add to it, kept beside it under a hidden name until their phase ends. */
final class Staged {
    private static final Set<PosixFilePermission> OWNER = PosixFilePermissions.fromString("rw-------");
    private static final Set<PosixFilePermission> GROUP = PosixFilePermissions.fromString("---rwx---");

    final Path target;
    final Path hidden;
    final Mode mode;

    private final Transaction transaction;
    private final Disk disk;
    private final Set<PosixFilePermission> permissions;

    enum Mode {
        REPLACE,
        APPEND,
        /** Ends the file's last line first. */
        APPEND_LINES;

        static Mode appending(boolean lines) {
            return lines ? APPEND_LINES : APPEND;
        }
    }

    /** @param permissions those of a file that is new */
    Staged(Change.Staging names, Mode mode, Set<PosixFilePermission> permissions, Transaction transaction) {
        target = names.target();
        hidden = names.file();
        this.mode = mode;
        this.permissions = permissions;
        this.transaction = transaction;
        disk = transaction.disk;
    }

    FileChannel create() throws IOException {
        return create(hidden, target, mode, permissions, disk);
    }

    /** Makes a hidden file, which nobody may read who cannot read the target. */
    static FileChannel create(Path hidden, Path target, Mode mode, Set<PosixFilePermission> permissions, Disk disk)
            throws IOException {
        return disk.create(hidden, mode != Mode.REPLACE || Files.exists(target) ? OWNER : writable(permissions));
    }

    /** Where the old file waits until the next checkpoint. */
    Path aside() {
        return hidden.resolveSibling(hidden.getFileName() + "-old");
    }

    /** Puts the bytes on disk. */
    void flush() throws IOException {
        if (Files.isDirectory(target)) {
            // It has become one since the file was staged, perhaps for another file of this very job.
            throw new IOException("it is a folder");
        }
        try (FileChannel file = FileChannel.open(hidden, WRITE)) {
            if (mode == Mode.REPLACE && Disk.hasPermissions()) {
                setAccess();
            }
            disk.sync(file);
        }
    }

    /** Journals a replacement. Returns whether there is an old file to set aside. */
    boolean prepare() throws IOException {
        if (mode != Mode.REPLACE) {
            return false;
        }
        boolean exists = Files.exists(target);
        String stamp = Stamp.ofStaged(hidden);
        transaction.record(exists ? new Change.Replaced(target, stamp, aside()) : new Change.Added(target, stamp));
        return exists;
    }

    /** Adds the bytes whole, under a lock, so that jobs can share the file. */
    void append() throws IOException {
        boolean isNew = !Files.exists(target);
        if (isNew) {
            transaction.record(new Change.Created(target));
            transaction.sync();
        }
        try (FileChannel file = LockedFile.await(target, () -> disk.create(target, writable(permissions)))) {
            // Adding nothing needs no undoing, which another job's append would otherwise stand in the way of.
            if (Files.size(hidden) > 0) {
                appendTo(file);
            }
            if (isNew && Disk.hasPermissions()) {
                dropUnwanted(target);
            }
        }
    }

    private void appendTo(FileChannel file) throws IOException {
        long length = file.size();
        ByteBuffer last = ByteBuffer.allocate(1);
        boolean endsLine =
                mode == Mode.APPEND_LINES && length > 0 && file.read(last, length - 1) == 1 && last.get(0) != '\n';
        long micros = Files.getLastModifiedTime(target).to(TimeUnit.MICROSECONDS);
        Change.Appended change = new Change.Appended(target, hidden, length, micros, endsLine);
        transaction.record(change);
        transaction.sync();
        try {
            change.perform(file, disk);
        } catch (IOException problem) {
            // Now, while no other job can append after the torn end.
            if (change.cutOff(file, disk)) {
                disk.delete(hidden);
            }
            throw problem;
        }
    }

    private void setAccess() throws IOException {
        if (!Files.exists(target)) {
            dropUnwanted(hidden);
            return;
        }
        PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
        PosixFileAttributeView view = Files.getFileAttributeView(hidden, PosixFileAttributeView.class);
        PosixFileAttributes own = view.readAttributes();
        Set<PosixFilePermission> kept = new HashSet<>(old.permissions());
        try {
            if (!own.group().equals(old.group())) {
                view.setGroup(old.group());
            }
        } catch (FileSystemException notAMember) {
            // What was meant for one group must not go to another, which gets only what anyone may do.
            kept.removeAll(GROUP);
            if (kept.contains(PosixFilePermission.OTHERS_READ)) {
                kept.add(PosixFilePermission.GROUP_READ);
            }
        }
        if (!own.permissions().equals(kept)) {
            view.setPermissions(kept);
        }
        try {
            if (!own.owner().equals(old.owner())) {
                view.setOwner(old.owner());
            }
        } catch (FileSystemException notRoot) {
            // Only root can give a file away.
        }
    }

    /** The owner was let read and write it, so that it could be opened again. */
    private void dropUnwanted(Path file) throws IOException {
        if (!permissions.containsAll(OWNER)) {
            Set<PosixFilePermission> given = Files.getPosixFilePermissions(file);
            given.retainAll(permissions);
            Files.setPosixFilePermissions(file, given);
        }
    }

    private static Set<PosixFilePermission> writable(Set<PosixFilePermission> permissions) {
        Set<PosixFilePermission> more = new HashSet<>(permissions);
        more.addAll(OWNER);
        return more;
    }
}
