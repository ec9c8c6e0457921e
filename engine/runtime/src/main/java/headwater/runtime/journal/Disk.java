package headwater.runtime.journal;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Every step by which a job changes files, so that a test can fail each in turn. */
public final class Disk {
    public static final Disk PLAIN = new Disk(step -> {}, true);

    private static final boolean IS_POSIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("posix");

    private final Tripwire tripwire;
    private final boolean syncs;

    /** Is told of each step before it is taken. */
    public interface Tripwire {
        void before(String step) throws IOException;
    }

    /** For tests, which meet no power cut, and so need not wait for the device. */
    public Disk(Tripwire tripwire) {
        this(tripwire, false);
    }

    private Disk(Tripwire tripwire, boolean syncs) {
        this.tripwire = tripwire;
        this.syncs = syncs;
    }

    public static boolean hasPermissions() {
        return IS_POSIX;
    }

    /** Opens a file to read and write. If it is new it gets the permissions, less the umask. */
    public FileChannel create(Path file, Set<PosixFilePermission> permissions) throws IOException {
        tripwire.before("create");
        return IS_POSIX
                ? FileChannel.open(file, Set.of(CREATE, READ, WRITE), PosixFilePermissions.asFileAttribute(permissions))
                : FileChannel.open(file, CREATE, READ, WRITE);
    }

    public FileChannel create(Path file) throws IOException {
        tripwire.before("create");
        return FileChannel.open(file, CREATE, READ, WRITE);
    }

    /** Does nothing if another job has just made it. */
    public void makeFolder(Path folder) throws IOException {
        tripwire.before("make a folder");
        Files.createDirectories(folder);
    }

    public void write(FileChannel file, ByteBuffer bytes, long position) throws IOException {
        // In two halves, as a real write may be torn.
        int end = bytes.limit();
        long at = position;
        for (int limit : new int[] {(bytes.position() + end) / 2, end}) {
            tripwire.before("write");
            for (bytes.limit(limit); bytes.hasRemaining(); ) {
                at += file.write(bytes, at);
            }
        }
    }

    public void truncate(FileChannel file, long length) throws IOException {
        tripwire.before("truncate");
        file.truncate(length);
    }

    public void sync(FileChannel file) throws IOException {
        tripwire.before("sync");
        if (syncs) {
            file.force(true);
        }
    }

    /** Makes the names in a folder last through a power cut. Windows does so by itself, and cannot open a folder. */
    public void syncFolder(Path folder) throws IOException {
        if (IS_POSIX && Files.isReadable(folder)) {
            try (FileChannel names = FileChannel.open(folder, READ)) {
                sync(names);
            }
        }
    }

    public void rename(Path from, Path to) throws IOException {
        tripwire.before("rename");
        Files.move(from, to, ATOMIC_MOVE);
    }

    /** Gives a file a second name or, on a file system that has no hard links, moves it there. */
    public void setAside(Path file, Path aside) throws IOException {
        tripwire.before("link");
        try {
            Files.createLink(aside, file);
        } catch (FileSystemException | UnsupportedOperationException noLinks) {
            rename(file, aside);
        }
    }

    /** Makes a folder that only its owner can look into. */
    public void makePrivateFolder(Path folder) throws IOException {
        tripwire.before("make a folder");
        if (IS_POSIX) {
            Files.createDirectory(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectory(folder);
        }
    }

    /** Removes a file, or a folder of files to which a task that was slow to stop may still be adding. */
    public void deleteWithContents(Path path) throws IOException {
        while (true) {
            try {
                delete(path);
                return;
            } catch (DirectoryNotEmptyException full) {
                try (DirectoryStream<Path> files = Files.newDirectoryStream(path)) {
                    for (Path file : files) {
                        delete(file);
                    }
                }
            }
        }
    }

    public void delete(Path file) throws IOException {
        if (Files.exists(file, NOFOLLOW_LINKS)) {
            tripwire.before("delete");
            Files.deleteIfExists(file);
        }
    }
}
