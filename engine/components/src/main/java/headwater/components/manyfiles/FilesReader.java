package headwater.components.manyfiles;

import headwater.components.reading.DataFile;
import headwater.components.shared.Call;
import headwater.components.shared.Logic;
import headwater.components.shared.Pausing;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.program.Instance;
import headwater.dml.value.TextRegister;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.Cause;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Input;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Threshold;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** One worker's reading of the files that input records name. */
public final class FilesReader {
    private static final int GZIP_BUFFER = 1 << 16;

    private final Settings settings;
    private final Plan plan;
    private final RecordLayout layout;
    private final Context context;
    private final Output out;
    private final Rejector rejector;
    private final Call filename;
    private final @Nullable Call reshape;

    /** What to read. A count of {@link Long#MAX_VALUE} is no limit. */
    public record Settings(
            FileNames names,
            Reshaping reshaping,
            long skipCount,
            long readCount,
            boolean compressed,
            Map<Trouble, Trouble.Policy> policies,
            Threshold threshold) {}

    private FilesReader(Settings settings, Logic logic, RecordLayout layout, Plan plan, Context context) {
        this.settings = settings;
        this.plan = plan;
        this.layout = layout;
        this.context = context;
        out = context.output("out");
        rejector = Rejector.of(plan, context);
        Instance instance = logic.instance();
        filename = logic.call(instance, FileNames.FUNCTION);
        reshape = settings.reshaping().newCall(logic, instance, plan);
    }

    /** Each file is a task. */
    public static void write(Settings settings, Plan plan) {
        plan.tolerate(settings.threshold());
        Logic logic = new Logic(settings.reshaping().program(), plan);
        RecordLayout layout = RecordLayout.of(settings.reshaping().format());
        plan.script().merge(List.of(Input.of("in")), unused -> new Pausing() {
            @Override
            protected void process(Batch batch) {
                plan.script().tasks(batch.count(), context -> {
                    FilesReader reader = new FilesReader(settings, logic, layout, plan, context);
                    return position ->
                            reader.new Reading(batch.records(), batch.record(position), batch.number(position)).run();
                });
                pause();
            }
        });
    }

    /** The reading of the file that one input record names. */
    private final class Reading {
        private final RecordBuffer input;
        private final int record;
        private final long number;
        private String name = "";
        private long seen;
        private @Nullable JobFailure fatal;

        Reading(RecordBuffer input, int record, long number) {
            this.input = input;
            this.record = record;
            this.number = number;
        }

        void run() {
            Path file;
            try {
                file = settings.names()
                        .resolve((TextRegister) filename.with(0, input, record).value());
            } catch (Rejected rejected) {
                handle(Trouble.FILENAME_ERROR, rejected.cause());
                return;
            }
            name = plan.nameOf(file);
            if (Files.notExists(file)) {
                handle(Trouble.FILE_MISSING, Cause.reject("cannot read " + name + ": there is no such file"));
            } else if (!Files.isReadable(file) || !Files.isRegularFile(file)) {
                String why = Files.isReadable(file) ? "it is not an ordinary file" : "it cannot be opened";
                handle(Trouble.FILE_UNAVAILABLE, Cause.reject("cannot read " + name + ": " + why));
            } else {
                read(file);
            }
        }

        private void read(Path file) {
            if (reshape != null && settings.reshaping().copy() == null) {
                reshape.with(1, input, record);
            }
            try {
                readRecords(file);
            } catch (JobFailure malformed) {
                handle(Trouble.INPUT_ERROR, Cause.reject(malformed.cause().reason()));
                return;
            }
            if (fatal != null) {
                throw fatal;
            }
            if (seen == 0) {
                handle(Trouble.FILE_EMPTY, Cause.reject(name + " has no records"));
            }
        }

        private void readRecords(Path file) {
            try {
                plan.inputs().note(file);
            } catch (IOException problem) {
                throw JobFailure.cannot("read " + name, problem);
            }
            if (!settings.compressed()) {
                DataFile.read(file, name, layout, this::take);
                return;
            }
            try (InputStream stream = Files.newInputStream(file)) {
                if (Files.size(file) > 0) {
                    DataFile.read(new GZIPInputStream(stream, GZIP_BUFFER), name, layout, this::take);
                }
            } catch (IOException problem) {
                throw JobFailure.cannot("read " + name, problem);
            }
        }

        /** Returns whether more records are wanted. */
        private boolean take(RecordBuffer records) {
            try {
                for (int index = 0; index < records.count && wantsMore(); index++) {
                    if (++seen > settings.skipCount()) {
                        send(records, index);
                    }
                }
                plan.host().poll();
                return wantsMore();
            } catch (JobFailure failure) {
                // It is no fault of the file's, so input-error must not excuse it.
                fatal = failure;
                return false;
            }
        }

        private boolean wantsMore() {
            return seen - settings.skipCount() < settings.readCount();
        }

        private void send(RecordBuffer records, int index) {
            if (reshape == null) {
                out.copy(records, index);
                return;
            }
            try {
                reshape.with(0, records, index).emit(out.buffer());
                out.added();
            } catch (Rejected rejected) {
                Cause cause = rejected.cause();
                String reason =
                        name + " record " + seen + ": " + cause.reason() + "\n  " + layout.describe(records, index);
                rejector.reject(input, record, number, new Cause(reason, cause.source(), cause.fatal()));
            }
        }

        private void handle(Trouble trouble, Cause cause) {
            Trouble.Policy policy = settings.policies().get(trouble);
            if (policy == Trouble.Policy.FAIL || cause.fatal()) {
                rejector.reject(input, record, number, cause.asFatal());
            } else if (policy == Trouble.Policy.NOTIFY) {
                context.output("filereject").copy(input, record);
                context.output("fileerror")
                        .addLine(plan.mask(plan.host().componentName() + ": record " + number + ": " + cause.reason()));
                context.tally("files reported", 1);
            }
        }
    }
}
