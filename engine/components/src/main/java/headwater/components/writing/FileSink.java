package headwater.components.writing;

import static java.util.Objects.requireNonNullElse;

import headwater.dml.bytes.ByteSink;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.files.Targets;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Cutter;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Script;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where a writer's bytes go: a staged file, or straight to a device or pipe; as gzip if the name says so. */
final class FileSink {
    private static final int LARGEST_WRITE = 1 << 20;
    private static final int GZIP_LEVEL = 6;

    private final Path file;
    private final String name;
    private final boolean direct;
    private final OutputStream stream;
    private final @Nullable Deflating gzip;

    /** Whether other workers take the stretches to be deflated. */
    private boolean sharesDeflating;

    /** @param lines whether a file that is appended to must end in a line end first */
    FileSink(WriteSettings settings, boolean lines, Plan plan, Context context) {
        file = settings.files().get(plan.partition());
        name = plan.nameOf(file);
        direct = Targets.isDevice(file);
        boolean compressed = file.toString().endsWith(".gz");
        gzip = compressed ? new Deflating(GZIP_LEVEL) : null;
        try {
            stream = Channels.newOutputStream(open(settings, plan, context, lines && !compressed));
        } catch (IOException problem) {
            throw JobFailure.cannot("write " + name, problem);
        }
    }

    String name() {
        return name;
    }

    /** Makes one worker. If it takes turns it is one of several, and must write only {@linkplain Context#whenInOrder in order}. */
    interface Writers {
        Consumer<Batch> make(Context context, boolean takesTurns);
    }

    /** Adds the steps that give the port's batches to writers, on as many cores as the file allows, and finish the file. */
    void fill(Script script, String port, Writers writers) {
        if (direct) {
            script.inOrder(port, context -> writers.make(context, false)::accept);
        } else if (gzip == null) {
            script.eachBatch(port, context -> writers.make(context, true)::accept);
        } else {
            sharesDeflating = true;
            script.<List<Deflating.Stretch>>eachCut(
                    port, context -> cutter(gzip, writers.make(context, false)), context -> stretches -> {
                        for (Deflating.Stretch stretch : stretches) {
                            ByteSink bytes = stretch.deflate();
                            context.whenInOrder(() -> writeRaw(context, bytes.data, 0, bytes.size));
                        }
                    });
        }
        script.then(this::finish);
    }

    private static Cutter<List<Deflating.Stretch>> cutter(Deflating gzip, Consumer<Batch> writer) {
        return batch -> {
            writer.accept(batch);
            return gzip.takeFull();
        };
    }

    void write(Context context, byte[] data, int start, int end) {
        if (gzip == null) {
            writeRaw(context, data, start, end);
            return;
        }
        gzip.add(data, start, end);
        if (!sharesDeflating) {
            deflateHere(gzip, context);
        }
    }

    private void deflateHere(Deflating compressor, Context context) {
        for (Deflating.Stretch stretch : requireNonNullElse(compressor.takeFull(), List.<Deflating.Stretch>of())) {
            ByteSink bytes = stretch.deflate();
            writeRaw(context, bytes.data, 0, bytes.size);
        }
    }

    private void writeRaw(Context context, byte[] data, int start, int end) {
        for (int at = start; at < end; at += LARGEST_WRITE) {
            int from = at;
            perform(context, () -> stream.write(data, from, Math.min(LARGEST_WRITE, end - from)));
        }
    }

    void finish(Context context) {
        if (gzip != null) {
            deflateHere(gzip, context);
            ByteSink last = gzip.finish();
            writeRaw(context, last.data, 0, last.size);
        }
        if (direct) {
            perform(context, stream::close);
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
