package headwater.runtime.files;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Bytes to add to a file. They are added whole, under a lock, so that jobs can share the file. */
final class StagedAppend implements Staged {
    private final Path target;
    private final Set<PosixFilePermission> permissions;
    private final boolean lines;
    private final FileChannel channel;
    private @Nullable FileChannel appended;
    private boolean created;
    private long oldLength;

    /** @param lines whether the file's last line must be ended first */
    StagedAppend(Path target, Set<PosixFilePermission> permissions, boolean lines) throws IOException {
        this.target = target;
        this.permissions = permissions;
        this.lines = lines;
        Path staged = StagedOutputs.hiddenBeside(
                target, Long.toHexString(ThreadLocalRandom.current().nextLong()));
        channel = FileChannel.open(staged, CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
    }

    @Override
    public Path target() {
        return target;
    }

    @Override
    public FileChannel channel() {
        return channel;
    }

    @Override
    public void prepare() throws IOException {
        created = !Files.exists(target);
        FileChannel file = StagedFile.create(target, permissions);
        var unused = file.lock();
        oldLength = file.size();
        appended = file;
        file.position(oldLength);
        long length = channel.size();
        if (lines && length > 0 && oldLength > 0 && lastByte(file) != '\n') {
            file.write(ByteBuffer.wrap(new byte[] {'\n'}));
        }
        for (long done = 0; done < length; ) {
            done += channel.transferTo(done, length - done, file);
        }
        file.force(true);
    }

    @Override
    public void commit() throws IOException {
        channel.close();
        if (appended != null) {
            appended.close();
        }
    }

    @Override
    public void discard() throws IOException {
        try (channel;
                FileChannel file = appended) {
            if (file != null && created && oldLength == 0) {
                Files.delete(target);
            } else if (file != null) {
                file.truncate(oldLength);
            }
        }
    }

    private byte lastByte(FileChannel file) throws IOException {
        ByteBuffer last = ByteBuffer.allocate(1);
        file.read(last, oldLength - 1);
        return last.get(0);
    }
}
