package headwater.components.reading;

import headwater.dml.codec.RecordLayout;
import headwater.graph.component.FilePattern;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The steps that read files one after another, each on as many cores as its kind allows. */
public final class ReadScript {
    private final ReadSettings settings;
    private final Plan plan;
    private final Script script;
    private final BatchPool pool;
    private final RecordLayout layout;
    private final @Nullable LineFormat lines;
    private final int blockBytes;
    private volatile @Nullable OpenFile open;

    private ReadScript(ReadSettings settings, Plan plan) {
        this.settings = settings;
        this.plan = plan;
        script = plan.script();
        pool = plan.pool();
        layout = plan.layout("read");
        lines = layout.isLineFormat() ? new LineFormat(layout) : null;
        blockBytes = Math.max(1, pool.batchBytes() / 2);
    }

    public static void write(ReadSettings settings, Plan plan) {
        plan.tolerate(settings.threshold());
        ReadScript reader = new ReadScript(settings, plan);
        plan.closeAtEnd(reader::close);
        plan.script().then(context -> reader.readAll());
    }

    private void readAll() {
        List<Path> files = new ArrayList<>();
        List<Long> sizes = new ArrayList<>();
        long total = 0;
        for (FilePattern pattern : settings.files()) {
            try {
                for (Path file : find(pattern)) {
                    files.add(file);
                    sizes.add(Files.size(file));
                    total += sizes.get(sizes.size() - 1);
                }
            } catch (IOException problem) {
                throw JobFailure.cannot("read " + plan.nameOf(pattern.path()), problem);
            }
        }
        for (int index = 0; index < files.size(); index++) {
            Path file = files.get(index);
            double weight = (double) sizes.get(index) / (double) Math.max(1, total);
            script.then(context -> read(file, weight, context));
        }
    }

    private List<Path> find(FilePattern pattern) throws IOException {
        List<Path> files = Wildcards.expand(pattern);
        if (files.isEmpty() && !settings.missingIsEmpty()) {
            throw pattern.isWildcard()
                    ? new IOException("no file matches")
                    : new NoSuchFileException(pattern.pattern());
        }
        return files;
    }

    private void read(Path path, double weight, Context context) {
        OpenFile file;
        try {
            close();
            file = new OpenFile(path, plan.nameOf(path), weight, context);
            open = file;
        } catch (IOException problem) {
            throw JobFailure.cannot("read " + plan.nameOf(path), problem);
        }
        if (lines != null) {
            Preamble.skipMark(file, context, lines);
        }
        long skipped = Preamble.skipLines(file, context, settings.skipLines());
        if (lines == null || settings.multiLine()) {
            script.repeat(worker -> new RecordStream(file, worker, layout, lines, blockBytes));
        } else {
            // Skipped lines count in line numbers, but not as records processed.
            readLines(file, lines, context.position() - skipped);
        }
    }

    private void readLines(OpenFile file, LineFormat format, long linesBefore) {
        Function<Context, LineParser> parsers =
                worker -> new LineParser(format, settings.literalQuotes(), pool, worker, file.name(), linesBefore);
        if (!file.canSplit() || settings.skipTrailerLines() > 0) {
            script.<PooledBuffer>eachPiece(
                    cutter -> new StreamBlocks(
                            file, cutter, pool, layout.slots(), settings.skipTrailerLines(), format.emptyLineIsRecord),
                    worker -> parsers.apply(worker)::parse);
            return;
        }
        FileBlocks blocks = file.blocks(blockBytes);
        double share = file.unreported() / Math.max(1, blocks.count());
        script.tasks(blocks.count(), worker -> {
            LineParser parser = parsers.apply(worker);
            return block -> {
                PooledBuffer buffer = pool.take(layout.slots());
                blocks.read(block, buffer);
                parser.parse(buffer);
                worker.addFraction(share);
            };
        });
    }

    private void close() throws IOException {
        OpenFile file = open;
        if (file != null) {
            file.close();
        }
    }
}
