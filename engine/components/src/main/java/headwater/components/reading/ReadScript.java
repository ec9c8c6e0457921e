package headwater.components.reading;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Script;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The steps that read a file in a DML format, on as many cores as the format and the kind of file allow. */
public final class ReadScript {
    private final ReadSettings settings;
    private final Script script;
    private final BatchPool pool;
    private final RecordLayout layout;
    private final @Nullable LineFormat lines;
    private final int blockBytes;

    private ReadScript(ReadSettings settings, Script script, BatchPool pool, RecordLayout layout) {
        this.settings = settings;
        this.script = script;
        this.pool = pool;
        this.layout = layout;
        lines = layout.isLineFormat() ? new LineFormat(layout) : null;
        blockBytes = Math.max(1, pool.batchBytes() / 2);
    }

    public static void write(ReadSettings settings, Plan plan) {
        EachFile.read(
                settings.sources(),
                plan,
                new ReadScript(settings, plan.script(), plan.pool(), plan.layout("read"))::read);
    }

    public static FileReader reader(ReadSettings settings) {
        return (script, pool, layout) -> new ReadScript(settings, script, pool, layout)::read;
    }

    private void read(OpenFile file, Context context) {
        if (lines != null) {
            Preamble.skipMark(file, context, lines);
        }
        long skipped = Preamble.skipLines(file, context, settings.sources().skipLines());
        if (lines == null && FixedRecords.suits(layout)) {
            readFixed(file, new FixedRecords(layout), context.position());
        } else if (lines == null || settings.multiLine()) {
            script.repeat(worker -> new RecordStream(file, worker, layout, lines, blockBytes));
        } else {
            // Skipped lines count in line numbers, but not as records processed.
            readLines(file, lines, context.position() - skipped);
        }
    }

    private void readFixed(OpenFile file, FixedRecords format, long recordsBefore) {
        Function<Context, Consumer<PooledBuffer>> parsers =
                worker -> block -> format.parse(block, worker, file.name(), recordsBefore);
        if (file.canSplit()) {
            FileBlocks blocks = file.blocks(format.blockBytes(blockBytes));
            readBlocks(file, blocks.count(), blocks::readStretch, parsers);
        } else {
            readStream(file, format, parsers);
        }
    }

    private void readLines(OpenFile file, LineFormat format, long linesBefore) {
        Function<Context, Consumer<PooledBuffer>> parsers = worker ->
                new LineParser(format, settings.literalQuotes(), pool, worker, file.name(), linesBefore)::parse;
        if (file.canSplit() && settings.sources().skipTrailerLines() == 0) {
            FileBlocks blocks = file.blocks(blockBytes);
            readBlocks(file, blocks.count(), blocks::read, parsers);
        } else {
            readStream(file, format, parsers);
        }
    }

    private void readStream(OpenFile file, Framing framing, Function<Context, Consumer<PooledBuffer>> parsers) {
        int trailerLines = settings.sources().skipTrailerLines();
        script.<PooledBuffer>eachPiece(
                cutter -> new StreamBlocks(file, cutter, pool, layout.slots(), trailerLines, framing), parsers);
    }

    private void readBlocks(
            OpenFile file, int count, BlockReader reader, Function<Context, Consumer<PooledBuffer>> parsers) {
        double share = file.unreported() / Math.max(1, count);
        script.tasks(count, worker -> {
            Consumer<PooledBuffer> parser = parsers.apply(worker);
            return block -> {
                PooledBuffer buffer = pool.take(layout.slots());
                reader.read(block, buffer);
                parser.accept(buffer);
                worker.addFraction(share);
            };
        });
    }

    private interface BlockReader {
        void read(int block, RecordBuffer buffer);
    }
}
