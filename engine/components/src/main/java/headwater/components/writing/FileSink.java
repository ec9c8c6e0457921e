package headwater.components.writing;

import headwater.runtime.failure.JobFailure;
import headwater.runtime.files.Targets;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.EnumSet;
import java.util.Set;
import java.util.zip.GZIPOutputStream;

/** Where a writer's bytes go: a staged file, or straight to a device or pipe; as gzip if the name says so. */
final class FileSink {
    private static final int LARGEST_WRITE = 1 << 20;
    private static final int GZIP_BUFFER = 1 << 16;

    private final Path file;
    private final String name;
    private final boolean direct;
    private final OutputStream stream;

    /** @param lines whether a file that is appended to must end in a line end first */
    FileSink(WriteSettings settings, boolean lines, Plan plan, Context context) {
        file = settings.files().get(plan.partition());
        name = plan.nameOf(file);
        direct = Targets.isDevice(file);
        boolean compressed = file.toString().endsWith(".gz");
        try {
            OutputStream raw = Channels.newOutputStream(open(settings, plan, context, lines && !compressed));
            stream = compressed ? new GZIPOutputStream(raw, GZIP_BUFFER) : raw;
        } catch (IOException problem) {
            throw JobFailure.cannot("write " + name, problem);
        }
    }

    String name() {
        return name;
    }

    /** Whether writing may wait on the outside world. If not, it makes no use of its context. */
    boolean isDirect() {
        return direct;
    }

    void write(Context context, byte[] data, int start, int end) {
        for (int at = start; at < end; at += LARGEST_WRITE) {
            int from = at;
            perform(context, () -> stream.write(data, from, Math.min(LARGEST_WRITE, end - from)));
        }
    }

    void finish(Context context) {
        if (direct) {
            perform(context, stream::close);
        } else if (stream instanceof GZIPOutputStream gzip) {
            perform(context, gzip::finish);
        }
    }

    private FileChannel open(WriteSettings settings, Plan plan, Context context, boolean lines) throws IOException {
        if (direct) {
            FileChannel channel = context.waitFor(
                    "a reader of " + name,
                    () -> FileChannel.open(file, StandardOpenOption.WRITE, StandardOpenOption.APPEND));
            plan.closeAtEnd(channel);
            return channel;
        }
        Set<PosixFilePermission> permissions = EnumSet.noneOf(PosixFilePermission.class);
        for (PosixFilePermission permission : PosixFilePermission.values()) {
            if ((settings.protection() & bit(permission)) != 0) {
                permissions.add(permission);
            }
        }
        return settings.append()
                ? plan.outputs().append(file, permissions, lines)
                : plan.outputs().replace(file, permissions);
    }

    private static int bit(PosixFilePermission permission) {
        return switch (permission) {
            case OWNER_READ -> 0400;
            case OWNER_WRITE -> 0200;
            case OWNER_EXECUTE -> 0100;
            case GROUP_READ -> 040;
            case GROUP_WRITE -> 020;
            case GROUP_EXECUTE -> 010;
            case OTHERS_READ -> 04;
            case OTHERS_WRITE -> 02;
            case OTHERS_EXECUTE -> 01;
        };
    }

    private void perform(Context context, Write write) {
        try {
            if (direct) {
                context.waitFor("room in " + name, () -> {
                    write.run();
                    return true;
                });
            } else {
                write.run();
            }
        } catch (IOException problem) {
            throw JobFailure.cannot("write " + name, problem);
        }
    }

    private interface Write {
        void run() throws IOException;
    }
}
