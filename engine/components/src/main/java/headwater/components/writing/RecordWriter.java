package headwater.components.writing;

import static java.nio.file.StandardOpenOption.WRITE;

import headwater.components.shared.Rejector;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.Cause;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.EnumSet;
import java.util.Set;
import java.util.zip.GZIPOutputStream;

/** Writes the records of the {@code write} port to a staged file, or straight to a device or pipe. */
public final class RecordWriter implements Processor {
    private static final int LARGEST_WRITE = 1 << 20;
    private static final int GZIP_BUFFER = 1 << 16;

    private final Context context;
    private final String name;
    private final boolean direct;
    private final OutputStream stream;
    private final ReadBackCheck check;
    private final Rejector rejector;
    private final RecordBuffer gathered;

    public RecordWriter(WriteSettings settings, Plan plan, Context context) {
        this.context = context;
        Path file = settings.file();
        RecordLayout layout = plan.layout("write");
        name = plan.nameOf(file);
        direct = isDevice(file);
        check = new ReadBackCheck(layout, layout.isLineFormat() && !settings.multiLine());
        rejector = Rejector.failing(plan, context, "write");
        gathered = new RecordBuffer(layout.slots(), 0);
        boolean compressed = file.toString().endsWith(".gz");
        try {
            OutputStream raw = Channels.newOutputStream(open(settings, plan, layout.isLineFormat() && !compressed));
            stream = compressed ? new GZIPOutputStream(raw, GZIP_BUFFER) : raw;
        } catch (IOException problem) {
            throw JobFailure.cannot("write " + name, problem);
        }
    }

    @Override
    public void process(Batch batch) {
        RecordBuffer records = batch.isWhole() ? batch.records() : gather(batch);
        if (!check.clears(records)) {
            checkEach(records, batch);
        }
        int end = records.start(records.count);
        for (int at = records.start(0); at < end; at += LARGEST_WRITE) {
            int from = at;
            perform(() -> stream.write(records.data, from, Math.min(LARGEST_WRITE, end - from)));
        }
    }

    @Override
    public void finish() {
        if (direct) {
            perform(stream::close);
        } else if (stream instanceof GZIPOutputStream gzip) {
            perform(gzip::finish);
        }
    }

    /** Standard output is written as it is even when the shell has sent it to a file. */
    private static boolean isDevice(Path file) {
        boolean isDescriptor = file.startsWith("/dev/fd") || file.toString().startsWith("/dev/std");
        return isDescriptor || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file));
    }

    private FileChannel open(WriteSettings settings, Plan plan, boolean lines) throws IOException {
        if (direct) {
            FileChannel channel = context.waitFor(
                    "a reader of " + name, () -> FileChannel.open(settings.file(), WRITE, StandardOpenOption.APPEND));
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
                ? plan.outputs().append(settings.file(), permissions, lines)
                : plan.outputs().replace(settings.file(), permissions);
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

    private RecordBuffer gather(Batch batch) {
        gathered.truncate(0);
        for (int position = 0; position < batch.count(); position++) {
            gathered.add(batch.records(), batch.record(position));
        }
        return gathered;
    }

    private void checkEach(RecordBuffer records, Batch batch) {
        for (int record = 0; record < records.count; record++) {
            String objection = check.objection(records, record);
            if (objection != null) {
                Cause cause = Cause.abort(objection + ", so " + name + " could not be read back");
                rejector.reject(records, record, batch.number(record), cause);
            }
        }
    }

    private void perform(Write write) {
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
