package headwater.runtime.files;

import headwater.runtime.journal.Stamp;
import headwater.runtime.journal.Transaction;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** What a path that is written to really names. */
public final class Targets {
    private static final int MOST_LINKS = 40;

    private Targets() {}

    /** Whether it is written directly. Standard output is, even when the shell has sent it to a file. */
    public static boolean isDevice(Path file) {
        boolean isDescriptor = file.startsWith("/dev/fd") || file.toString().startsWith("/dev/std");
        return isDescriptor || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file));
    }

    /** Where a symbolic link leads, whether or not anything is there, so that the link stays a link. */
    static Path followLinks(Path file) throws IOException {
        Path target = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(file.toString(), null, "its symbolic links go round in a circle");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** The real file to change, with its folder made. */
    static Path prepare(Path file, Transaction transaction) throws IOException {
        Path target = followLinks(file);
        if (Files.isDirectory(target)) {
            throw new FileSystemException(file.toString(), null, "it is a folder");
        }
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        transaction.makeFolders(folderOf(target));
        Path real = real(target);
        // A name that the file system refuses must fail now, and not when it is time to rename.
        Stamp.of(real);
        return real;
    }

    /** One spelling for a file whose folder exists. */
    static Path real(Path target) throws IOException {
        return folderOf(target).toRealPath().resolve(target.getFileName());
    }

    static Path folderOf(Path target) {
        return Objects.requireNonNullElse(target.getParent(), target);
    }
}
