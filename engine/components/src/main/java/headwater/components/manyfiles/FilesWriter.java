package headwater.components.manyfiles;

import headwater.components.shared.Call;
import headwater.components.shared.Logic;
import headwater.components.shared.RecordProcessor;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.components.writing.ReadBackCheck;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.program.Instance;
import headwater.dml.value.TextRegister;
import headwater.runtime.failure.Cause;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.files.StagedSet;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Threshold;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes each record to the file that it names. Records gather by file in memory, and are added to the staged files when
 * that is full, so only one file is ever open.
 */
public final class FilesWriter extends RecordProcessor {
    private static final int LARGEST_PIECE = 1 << 20;

    /** What a file in hand costs besides its name and its records. */
    private static final int FILE_BYTES = 400;

    private final Settings settings;
    private final Plan plan;
    private final StagedSet staged;
    private final Call filename;
    private final @Nullable Call reshape;
    private final RecordBuffer reshaped;
    private final ReadBackCheck check;
    private final long limit;

    private final Map<ByteBuffer, Pending> byName = new HashMap<>();

    /** Several names can mean one path. */
    private final Map<Path, Pending> byPath = new LinkedHashMap<>();

    private long heldBytes;
    private long files;

    /** What to write. A count of {@link Long#MAX_VALUE} is no limit. */
    public record Settings(
            FileNames names,
            Reshaping reshaping,
            boolean overwrite,
            long maxFiles,
            boolean grouped,
            boolean compressed,
            OptionalLong maxCore,
            Threshold threshold) {}

    private record Pending(Path file, ByteSink bytes) {}

    private FilesWriter(Settings settings, Logic logic, Plan plan, Context context) {
        super(Rejector.of(plan, context));
        this.settings = settings;
        this.plan = plan;
        Instance instance = logic.instance();
        filename = logic.call(instance, FileNames.FUNCTION);
        reshape = settings.reshaping().newCall(logic, instance, plan);
        RecordLayout layout = RecordLayout.of(settings.reshaping().format());
        reshaped = new RecordBuffer(layout.slots(), 0);
        check = new ReadBackCheck(layout, layout.isLineFormat());
        // A buffer may be twice the size of what it holds.
        limit = plan.budget().limit() / 2;
        try {
            staged = plan.outputs().newSet(plan.spillArea().folder());
        } catch (IOException problem) {
            throw JobFailure.cannot("use the work folder " + plan.spillArea().folder(), problem);
        }
    }

    public static void write(Settings settings, Plan plan) {
        plan.tolerate(settings.threshold());
        Logic logic = new Logic(settings.reshaping().program(), plan);
        plan.script().inOrder("in", context -> new FilesWriter(settings, logic, plan, context));
    }

    @Override
    protected void process(RecordBuffer records, int record, long number) {
        TextRegister name = (TextRegister) filename.with(0, records, record).value();
        Pending target = byName.get(ByteBuffer.wrap(name.data, name.from, name.length()));
        if (target == null) {
            target = takeUp(name);
        }
        if (reshape == null) {
            add(records, record, target);
        } else {
            reshaped.truncate(0);
            reshape.with(0, records, record).emit(reshaped);
            add(reshaped, 0, target);
        }
    }

    @Override
    public void finish() {
        flushAll();
    }

    private Pending takeUp(TextRegister name) {
        Path file = settings.names().resolve(name);
        Pending target = byPath.get(file.normalize());
        if (target == null) {
            if (settings.grouped() || heldBytes > limit) {
                flushAll();
            }
            target = new Pending(file, new ByteSink(0));
            byPath.put(file.normalize(), target);
        }
        byName.put(ByteBuffer.wrap(Arrays.copyOfRange(name.data, name.from, name.to)), target);
        heldBytes += FILE_BYTES + 4L * name.length();
        return target;
    }

    private void add(RecordBuffer records, int record, Pending target) {
        String objection = check.objection(records, record);
        if (objection != null) {
            throw new Rejected(
                    Cause.reject(objection + ", so " + plan.nameOf(target.file()) + " could not be read back"));
        }
        int length = records.end(record) - records.start(record);
        target.bytes().put(records.data, records.start(record), length);
        heldBytes += length;
        if (heldBytes > limit) {
            flushAll();
        } else if (target.bytes().size >= LARGEST_PIECE) {
            flush(target);
        }
    }

    private void flushAll() {
        for (Pending target : byPath.values()) {
            if (target.bytes().size > 0) {
                flush(target);
            }
        }
        byName.clear();
        byPath.clear();
        heldBytes = 0;
    }

    private void flush(Pending target) {
        plan.host().poll();
        ByteSink bytes = target.bytes();
        try {
            if (staged.isNew(target.file())) {
                admit(target.file());
            }
            if (settings.compressed() || target.file().toString().endsWith(".gz")) {
                byte[] member = gzip(bytes);
                staged.add(target.file(), member, member.length);
            } else {
                staged.add(target.file(), bytes.data, bytes.size);
            }
        } catch (IOException problem) {
            throw JobFailure.cannot("write " + plan.nameOf(target.file()), problem);
        }
        heldBytes -= bytes.size;
        bytes.size = 0;
        bytes.data = new byte[ByteSink.SLACK];
    }

    private void admit(Path file) throws IOException {
        if (++files > settings.maxFiles()) {
            throw new IOException(
                    "that would be more than the " + settings.maxFiles() + " files that max-files allows");
        }
        if (!settings.overwrite() && Files.exists(file)) {
            throw new IOException("it exists, and overwrite is false");
        }
    }

    private static byte[] gzip(ByteSink bytes) throws IOException {
        ByteArrayOutputStream member = new ByteArrayOutputStream();
        try (GZIPOutputStream stream = new GZIPOutputStream(member)) {
            stream.write(bytes.data, 0, bytes.size);
        }
        return member.toByteArray();
    }
}
