package headwater.components.json;

import headwater.components.reading.EachFile;
import headwater.components.reading.FileReader;
import headwater.components.reading.Framing;
import headwater.components.reading.LineRejector;
import headwater.components.reading.Lines;
import headwater.components.reading.OpenFile;
import headwater.components.reading.Preamble;
import headwater.components.reading.Sources;
import headwater.components.reading.StreamBlocks;
import headwater.dml.bytes.ByteSink;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Script;
import java.nio.charset.Charset;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The steps that read files of JSON Lines, or of one array: one core cuts a file, and every core parses the pieces. */
public final class JsonScript {
    static final String GOES_ON = "the file goes on after its array";
    private static final int LOOK_BYTES = 1 << 14;

    private final Settings settings;
    private final Script script;
    private final BatchPool pool;
    private final RecordLayout layout;

    /** The files to read, and how. */
    public record Settings(Sources sources, Charset charset) {}

    private record Piece(PooledBuffer block, boolean isLast) {}

    private JsonScript(Settings settings, Script script, BatchPool pool, RecordLayout layout) {
        this.settings = settings;
        this.script = script;
        this.pool = pool;
        this.layout = layout;
    }

    public static void write(Settings settings, Plan plan) {
        EachFile.read(settings.sources(), plan, reader(settings).on(plan.script(), plan.pool(), plan.layout("read")));
    }

    public static FileReader reader(Settings settings) {
        return (script, pool, layout) -> new JsonScript(settings, script, pool, layout)::read;
    }

    /** Whether a value of the type has a union in it, whose member JSON could not name. */
    public static boolean hasUnion(Type type) {
        if (type instanceof RecordType record) {
            for (Field field : record.fields()) {
                if (field.computation() == null && hasUnion(field.type())) {
                    return true;
                }
            }
            return record.isUnion();
        }
        return type instanceof VectorType vector && hasUnion(vector.element());
    }

    private void read(OpenFile file, Context context) {
        Preamble.decode(file, context, settings.charset());
        long skipped = Preamble.skipLines(file, context, settings.sources().skipLines());
        skipped += skipSpace(file, context);
        boolean isArray = takes('[', file);
        if (isArray) {
            skipped += skipSpace(file, context);
        } else {
            Preamble.refuseReturns(file);
        }
        if (isArray && takes(']', file)) {
            skipped += skipSpace(file, context);
            if (file.aheadFrom() < file.ahead().size && settings.sources().skipTrailerLines() == 0) {
                throw new JobFailure(file.name() + " line " + (skipped + 1) + ": " + GOES_ON);
            }
            return;
        }
        long linesBefore = context.position() - skipped;
        Framing framing = isArray ? new ArrayFraming() : Lines::start;
        script.<Piece>eachPiece(cutter -> pieces(file, cutter, framing), worker -> {
            JsonBlocks blocks = new JsonBlocks(
                    layout, settings.charset(), worker, new LineRejector(worker, file.name(), linesBefore));
            return isArray
                    ? piece -> blocks.parseElements(piece.block(), piece.isLast())
                    : piece -> blocks.parseLines(piece.block());
        });
    }

    private Supplier<@Nullable Piece> pieces(OpenFile file, Context context, Framing framing) {
        StreamBlocks blocks =
                new StreamBlocks(file, context, pool, 1, settings.sources().skipTrailerLines(), framing);
        return () -> {
            PooledBuffer block = blocks.get();
            return block == null ? null : new Piece(block, blocks.hasEnded());
        };
    }

    /** Returns how many lines it passed. */
    private static long skipSpace(OpenFile file, Context context) {
        ByteSink ahead = file.ahead();
        long lines = 0;
        do {
            int end = ArrayFraming.skipSpace(ahead.data, file.aheadFrom(), ahead.size);
            lines += Lines.count(ahead.data, file.aheadFrom(), end);
            file.skip(end - file.aheadFrom());
        } while (file.aheadFrom() == ahead.size && file.lookFurther(context, LOOK_BYTES));
        return lines;
    }

    private static boolean takes(char wanted, OpenFile file) {
        boolean isNext = file.aheadFrom() < file.ahead().size && file.ahead().data[file.aheadFrom()] == wanted;
        file.skip(isNext ? 1 : 0);
        return isNext;
    }
}
