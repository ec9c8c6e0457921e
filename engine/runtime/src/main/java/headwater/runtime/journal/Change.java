package headwater.runtime.journal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Something that a job does to a file, journalled before it is begun. Undoing and settling look at how far it got, so
 * either can be cut short and done again. Neither needs free space.
 */
public sealed interface Change {
    Path file();

    /** How it is written in the journal, given how to write a path. */
    List<String> words(Function<Path, String> names);

    /** Returns false, and does nothing, if someone else has changed the file since. */
    boolean undo(Disk disk) throws IOException;

    /** The hidden file that undoing needs, which goes when the change is final. */
    default @Nullable Path aid() {
        return null;
    }

    /** What was done, to follow the file's name in a message. */
    default String deed(Function<Path, String> names) {
        return "made it";
    }

    static Change parse(List<String> words, Function<String, Path> paths) {
        Path file = paths.apply(words.get(1));
        return switch (words.get(0)) {
            case "temporary" -> new Temporary(file);
            case "stage" -> new Staging(file, paths.apply(words.get(2)));
            case "folder" -> new Folder(file);
            case "claim" -> new Claimed(file);
            case "create" -> new Created(file);
            case "add" -> new Added(file, words.get(2));
            case "replace" -> new Replaced(file, words.get(2), paths.apply(words.get(3)));
            case "append" ->
                new Appended(
                        file,
                        paths.apply(words.get(2)),
                        Long.parseLong(words.get(3)),
                        Long.parseLong(words.get(4)),
                        Boolean.parseBoolean(words.get(5)));
            default -> throw new IllegalArgumentException(words.get(0));
        };
    }

    /** A work file, or a folder of them. */
    record Temporary(Path file) implements Change {
        @Override
        public List<String> words(Function<Path, String> names) {
            return List.of("temporary", names.apply(file));
        }

        @Override
        public boolean undo(Disk disk) throws IOException {
            disk.deleteWithContents(file);
            return true;
        }
    }

    /** New bytes for a target, in a hidden file. */
    record Staging(Path file, Path target) implements Change {
        @Override
        public List<String> words(Function<Path, String> names) {
            return List.of("stage", names.apply(file), names.apply(target));
        }

        @Override
        public boolean undo(Disk disk) throws IOException {
            disk.delete(file);
            return true;
        }

        @Override
        public Path aid() {
            return file;
        }
    }

    /** A folder, which stays if anything else has come into it. */
    record Folder(Path file) implements Change {
        @Override
        public List<String> words(Function<Path, String> names) {
            return List.of("folder", names.apply(file));
        }

        @Override
        public boolean undo(Disk disk) throws IOException {
            try {
                disk.delete(file);
            } catch (DirectoryNotEmptyException inUse) {
                // It is no longer this job's alone.
            }
            return true;
        }
    }

    /** The file of a {@link Claim}. */
    record Claimed(Path file) implements Change {
        @Override
        public List<String> words(Function<Path, String> names) {
            return List.of("claim", names.apply(file));
        }

        @Override
        public boolean undo(Disk disk) throws IOException {
            Claim abandoned = Files.exists(file) ? Claim.borrow(file, disk) : null;
            if (abandoned != null) {
                abandoned.close();
            }
            return true;
        }
    }

    /** An empty file made to be appended to, which stays if another job has appended too. */
    record Created(Path file) implements Change {
        @Override
        public List<String> words(Function<Path, String> names) {
            return List.of("create", names.apply(file));
        }

        @Override
        public boolean undo(Disk disk) throws IOException {
            if (Files.exists(file)) {
                try (FileChannel locked = LockedFile.await(file, () -> disk.create(file))) {
                    if (locked.size() == 0) {
                        disk.delete(file);
                    }
                }
            }
            return true;
        }
    }

    /** A whole file where there was none. */
    record Added(Path file, String stamp) implements Change {
        @Override
        public List<String> words(Function<Path, String> names) {
            return List.of("add", names.apply(file), stamp);
        }

        @Override
        public boolean undo(Disk disk) throws IOException {
            if (Files.exists(file) && Stamp.ofStaged(file).equals(stamp)) {
                disk.delete(file);
            }
            return !Files.exists(file);
        }
    }

    /** A whole file in the place of one that is set aside. */
    record Replaced(Path file, String stamp, Path aid) implements Change {
        @Override
        public List<String> words(Function<Path, String> names) {
            return List.of("replace", names.apply(file), stamp, names.apply(aid));
        }

        @Override
        public boolean undo(Disk disk) throws IOException {
            if (!Files.exists(aid)) {
                return true;
            }
            if (Files.exists(file) && Files.isSameFile(file, aid)) {
                disk.delete(aid);
            } else if (!Files.exists(file) || Stamp.ofStaged(file).equals(stamp)) {
                disk.rename(aid, file);
            }
            return !Files.exists(aid);
        }

        @Override
        public String deed(Function<Path, String> names) {
            return "replaced it (the old contents are in " + names.apply(aid) + ")";
        }
    }

    /**
     * The bytes of the aid, added to a file.
     *
     * @param micros when the file had last changed
     * @param endsLine whether a line end went first
     */
    record Appended(Path file, Path aid, long length, long micros, boolean endsLine) implements Change {
        private static final int BLOCK = 1 << 16;

        @Override
        public List<String> words(Function<Path, String> names) {
            return List.of(
                    "append",
                    names.apply(file),
                    names.apply(aid),
                    Long.toString(length),
                    Long.toString(micros),
                    Boolean.toString(endsLine));
        }

        /** Adds the bytes to the file, which the caller has locked. */
        public void perform(FileChannel locked, Disk disk) throws IOException {
            try (InputStream bytes = bytes()) {
                long at = length;
                for (byte[] block = bytes.readNBytes(BLOCK); block.length > 0; block = bytes.readNBytes(BLOCK)) {
                    disk.write(locked, ByteBuffer.wrap(block), at);
                    at += block.length;
                }
            }
            disk.sync(locked);
        }

        @Override
        public boolean undo(Disk disk) throws IOException {
            if (Files.exists(aid) && Files.exists(file)) {
                try (FileChannel locked = LockedFile.await(file, () -> disk.create(file))) {
                    if (!cutOff(locked, disk)) {
                        return false;
                    }
                }
            }
            // Its absence is what says that this is undone.
            disk.delete(aid);
            return true;
        }

        /** Takes the bytes off the end of the locked file, if nothing else is there. */
        public boolean cutOff(FileChannel locked, Disk disk) throws IOException {
            if (locked.size() < length || !endsInOwnBytes(locked)) {
                return false;
            }
            disk.truncate(locked, length);
            try {
                Files.setLastModifiedTime(file, FileTime.from(micros, TimeUnit.MICROSECONDS));
            } catch (FileSystemException notItsOwner) {
                // Only the owner may, and the contents are what matters.
            }
            disk.sync(locked);
            return true;
        }

        @Override
        public String deed(Function<Path, String> names) {
            return "appended to it after byte " + length + " (what it appended is in " + names.apply(aid) + ")";
        }

        private boolean endsInOwnBytes(FileChannel locked) throws IOException {
            InputStream tail = Channels.newInputStream(locked.position(length));
            try (InputStream bytes = bytes()) {
                for (byte[] block = tail.readNBytes(BLOCK); block.length > 0; block = tail.readNBytes(BLOCK)) {
                    if (!Arrays.equals(block, bytes.readNBytes(block.length))) {
                        return false;
                    }
                }
                return true;
            }
        }

        private InputStream bytes() throws IOException {
            return new SequenceInputStream(
                    new ByteArrayInputStream(endsLine ? new byte[] {'\n'} : new byte[0]), Files.newInputStream(aid));
        }
    }
}
