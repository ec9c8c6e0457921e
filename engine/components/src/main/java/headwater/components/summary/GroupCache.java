package headwater.components.summary;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.DmlPackage;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.dml.type.Key;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Setting;
import headwater.runtime.entry.KeyBytes;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Plan;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Reads an incremental Rollup's file while it writes the next one. After a mark and a digest of the Rollup's
 * definition, each group is a length, that many bytes and their checksum; the bytes are a key's length, the key and the
 * state. A length of zero ends the file.
 */
final class GroupCache {
    /** Its number must rise when keys or the state of aggregates are laid out differently. */
    private static final byte[] MARK = "Headwater rollup cache 1\n".getBytes(UTF_8);

    private static final int BUFFER_BYTES = 1 << 16;

    private final String name;
    private final DataOutputStream next;
    private final ByteSink entry = new ByteSink(0);
    private final ByteSink written = new ByteSink(0);
    private final CRC32 checksum = new CRC32();
    private @Nullable DataInputStream old;
    private long oldBytes;

    /**
     * Where the cache is, and what it is for.
     *
     * @param files one for each partition
     * @param definition all that the meaning of its bytes depends on
     */
    record Settings(List<Path> files, String definition) {}

    GroupCache(Settings settings, Plan plan) {
        Path file = settings.files().get(plan.partition());
        name = plan.nameOf(file);
        byte[] digest = digest(settings.definition() + " in " + plan.partition() + " of " + plan.partitions());
        open(file, digest, plan);
        try {
            OutputStream staged = plan.isPreview()
                    ? OutputStream.nullOutputStream()
                    : Channels.newOutputStream(
                            plan.outputs().replace(file, PosixFilePermissions.fromString("rw-rw-rw-")));
            next = new DataOutputStream(new BufferedOutputStream(staged, BUFFER_BYTES));
            next.write(MARK);
            next.write(digest);
        } catch (IOException problem) {
            throw JobFailure.cannot("write " + name, problem);
        }
    }

    /** Null if none is set. */
    static @Nullable Settings check(CheckContext context, Setting cache, @Nullable Key key, DmlPackage transform) {
        if (!cache.isSet()) {
            return null;
        }
        if (key == null) {
            throw cache.invalid("groups are found again by their key, so key-method must be key-specifier");
        }
        String definition = key + " of " + context.format("in") + " by " + String.join(" ", transform.words());
        return new Settings(cache.outputPartitions(), definition);
    }

    /** Whether the old file has a group that is not yet read. */
    boolean hasGroup() {
        return old != null;
    }

    int compareKey(ByteSink key) {
        return KeyBytes.compare(entry.data, Integer.BYTES, Words.getInt(entry.data, 0), key.data, 0, key.size);
    }

    void read(ByteSink key, Summarizer summarizer, byte[] group) {
        key.size = 0;
        key.put(entry.data, Integer.BYTES, Words.getInt(entry.data, 0));
        summarizer.restore(group, entry.data, Integer.BYTES + key.size);
        try {
            advance(Objects.requireNonNull(old));
        } catch (IOException problem) {
            throw unreadable(problem);
        }
    }

    void write(ByteSink key, Summarizer summarizer, byte[] group) {
        written.size = 0;
        Words.putInt(written.reserve(Integer.BYTES), 0, key.size);
        written.size = Integer.BYTES;
        written.put(key.data, 0, key.size);
        summarizer.save(group, written);
        try {
            next.writeInt(written.size);
            next.write(written.data, 0, written.size);
            next.writeInt(checksum(written));
        } catch (IOException problem) {
            throw JobFailure.cannot("write " + name, problem);
        }
    }

    void finish() {
        try {
            next.writeInt(0);
            next.flush();
        } catch (IOException problem) {
            throw JobFailure.cannot("write " + name, problem);
        }
    }

    private void open(Path file, byte[] digest, Plan plan) {
        try {
            plan.inputs().note(file);
            if (Files.notExists(file)) {
                return;
            }
            if (!Files.isRegularFile(file)) {
                throw new IOException("it is not an ordinary file");
            }
            oldBytes = Files.size(file);
            DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file), BUFFER_BYTES));
            plan.closeAtEnd(in);
            if (!Arrays.equals(in.readNBytes(MARK.length), MARK)) {
                throw new JobFailure(name + " is not an incremental cache of this version, and is left as it is");
            }
            if (!Arrays.equals(in.readNBytes(digest.length), digest)) {
                throw new JobFailure("the cache " + name
                        + " was written for another key, transform, input format or layout; remove it to start afresh");
            }
            advance(in);
        } catch (IOException problem) {
            throw unreadable(problem);
        }
    }

    private void advance(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length == 0 && in.read() < 0) {
            old = null;
            return;
        }
        if (length <= 0 || length > oldBytes) {
            throw damaged();
        }
        entry.size = 0;
        in.readFully(entry.reserve(length), 0, length);
        entry.size = length;
        if (in.readInt() != checksum(entry)) {
            throw damaged();
        }
        old = in;
    }

    private int checksum(ByteSink bytes) {
        checksum.reset();
        checksum.update(bytes.data, 0, bytes.size);
        return (int) checksum.getValue();
    }

    private JobFailure unreadable(IOException problem) {
        return problem instanceof EOFException ? damaged() : JobFailure.cannot("read " + name, problem);
    }

    private JobFailure damaged() {
        return new JobFailure("the cache " + name + " is damaged; restore it, or remove it to start afresh");
    }

    private static byte[] digest(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException missing) {
            throw new LinkageError("every Java has SHA-256", missing);
        }
    }
}
