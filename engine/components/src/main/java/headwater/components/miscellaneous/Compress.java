package headwater.components.miscellaneous;

import com.google.auto.service.AutoService;
import headwater.components.streams.RecordBytes;
import headwater.components.writing.Deflating;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Cutter;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a flow into gzip. */
@AutoService(Component.class)
public final class Compress implements RunnableComponent<Integer> {
    static final String BYTE_FORMAT = "void(1)";

    private static final int BYTES_AT_ONCE = 1 << 16;
    private static final Parameter COMPRESSION =
            Parameter.integer("compression", 6, 0, 9, "From 1, the quickest, to 9, the smallest; 0 only stores.");
    private static final Declaration DECLARATION = Declaration.program("compress", "Compress", Category.MISCELLANEOUS)
            .summary("Compresses the bytes of a flow with gzip.")
            .help("""
                    Uncompress, or the gzip program, gives the bytes back. To write a compressed file it is enough to \
                    end its name with .gz.""")
            .ports(
                    Port.input("in", "The records to compress."),
                    Port.output("out", "The gzip data, a byte to a record.").format(BYTE_FORMAT))
            .parameters(COMPRESSION)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Integer check(CheckContext context) {
        return (int) context.get(COMPRESSION).integer();
    }

    @Override
    public void plan(Integer level, Plan plan) {
        plan.script()
                .<List<Deflating.Stretch>>eachCut(
                        "in",
                        context -> new Gatherer(
                                new Deflating(level),
                                new RecordBytes(plan, context, false, "whatever uncompresses it"),
                                context.output("out")),
                        context -> stretches ->
                                stretches.forEach(stretch -> send(stretch.deflate(), context.output("out"))));
    }

    private record Gatherer(Deflating gzip, RecordBytes records, Output out)
            implements Cutter<List<Deflating.Stretch>> {
        @Override
        public @Nullable List<Deflating.Stretch> cut(Batch batch) {
            ByteSink bytes = new ByteSink((int) batch.bytes());
            records.append(batch, bytes);
            gzip.add(bytes.data, 0, bytes.size);
            return gzip.takeFull();
        }

        @Override
        public void finish() {
            send(gzip.finish(), out);
        }
    }

    /** Each byte is a record. */
    private static void send(ByteSink bytes, Output out) {
        for (int from = 0; from < bytes.size; from += BYTES_AT_ONCE) {
            int size = Math.min(BYTES_AT_ONCE, bytes.size - from);
            RecordBuffer records = out.buffer();
            int first = records.begin();
            records.put(bytes.data, from, size);
            int[] bounds = records.reserveBounds(first + size);
            for (int bound = first; bound < first + size; bound++) {
                bounds[bound] = bounds[bound - 1] + 1;
            }
            records.count += size;
            out.added();
        }
    }
}
