package headwater.components.writing;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.components.reading.LineRejector;
import headwater.components.shared.Rejector;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.type.Encoding;
import headwater.dml.value.Bytes;
import headwater.dml.value.DmlException;
import headwater.dml.value.Transcoder;
import headwater.runtime.batch.Batch;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.failure.Cause;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The steps that turn the records of the {@code write} port into text on every core, and write it in order. */
public final class TextScript {
    private static final int READ_AND_WRITE = 0666;

    private final Plan plan;
    private final Charset charset;
    private final FileSink sink;
    private final ByteArrayOutputStream recoded = new ByteArrayOutputStream();

    /** One for the whole file, since some character sets start with a mark or keep a state. */
    private final @Nullable Writer recoder;

    private TextScript(List<Path> files, Charset charset, Plan plan, Context context) {
        this.plan = plan;
        this.charset = charset;
        sink = new FileSink(new WriteSettings(files, false, READ_AND_WRITE, false), false, plan, context);
        recoder = charset.equals(UTF_8) ? null : new OutputStreamWriter(recoded, charset.newEncoder());
    }

    public static void write(List<Path> files, Charset charset, Supplier<RecordEncoder> encoders, Plan plan) {
        plan.script().then(context -> new TextScript(files, charset, plan, context).start(encoders, context));
    }

    private void start(Supplier<RecordEncoder> encoders, Context context) {
        ByteSink header = new ByteSink(0);
        encoders.get().header(header);
        put(header, context);
        sink.fill(
                plan.script(),
                "write",
                (worker, takesTurns) -> new Worker(encoders.get(), worker, takesTurns)::process);
    }

    private void put(ByteSink text, Context context) {
        if (recoder == null) {
            sink.write(context, text.data, 0, text.size);
            return;
        }
        try {
            recoder.write(new String(text.data, 0, text.size, UTF_8));
            recoder.flush();
        } catch (IOException problem) {
            throw JobFailure.cannot("write " + sink.name() + " in " + charset.name(), problem);
        }
        sink.write(context, recoded.toByteArray(), 0, recoded.size());
        recoded.reset();
    }

    private final class Worker implements Processor {
        private final RecordEncoder encoder;
        private final Context context;
        private final Rejector rejector;
        private final boolean takesTurns;
        private final @Nullable CharsetEncoder repertoire = recoder == null ? null : charset.newEncoder();

        Worker(RecordEncoder encoder, Context context, boolean takesTurns) {
            this.takesTurns = takesTurns;
            this.encoder = encoder;
            this.context = context;
            rejector = Rejector.failing(plan, context, "write");
        }

        @Override
        public void process(Batch batch) {
            PooledBuffer text = plan.pool().take(1);
            for (int position = 0; position < batch.count(); position++) {
                try {
                    encode(batch.records(), batch.record(position), text);
                } catch (DmlException error) {
                    Cause cause = Cause.abort(LineRejector.explain(error));
                    rejector.reject(batch.records(), batch.record(position), batch.number(position), cause);
                }
            }
            encoder.report(context);
            Runnable send = () -> {
                put(text, context);
                text.release();
            };
            if (takesTurns) {
                context.whenInOrder(send);
            } else {
                send.run();
            }
        }

        private void encode(RecordBuffer records, int record, ByteSink text) {
            int start = text.size;
            encoder.write(records, record, text);
            if (repertoire != null
                    && !Bytes.isAscii(text.data, start, text.size)
                    && !repertoire.canEncode(Transcoder.decode(text.data, start, text.size, Encoding.UTF_8))) {
                throw new DmlException("it has a character that " + charset.name() + " lacks");
            }
        }
    }
}
