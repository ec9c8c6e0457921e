package headwater.components.csv;

import headwater.components.reading.EachFile;
import headwater.components.reading.FileReader;
import headwater.components.reading.LineRejector;
import headwater.components.reading.Lines;
import headwater.components.reading.OpenFile;
import headwater.components.reading.Preamble;
import headwater.components.reading.Sources;
import headwater.components.reading.StreamBlocks;
import headwater.components.values.Column;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.dml.codec.RecordLayout;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Script;
import java.nio.charset.Charset;
import java.util.List;

/** The steps that read CSV files: one core cuts a file between rows, and every core parses the pieces. */
public final class CsvScript {
    private static final int LOOK_BYTES = 1 << 14;

    private final Settings settings;
    private final Script script;
    private final BatchPool pool;
    private final RecordLayout layout;
    private final List<Column> columns;
    private final Dialect dialect;

    /** The files to read, and how. */
    public record Settings(Sources sources, Charset charset, Dialect dialect) {}

    private CsvScript(Settings settings, Script script, BatchPool pool, RecordLayout layout) {
        this.settings = settings;
        this.script = script;
        this.pool = pool;
        this.layout = layout;

        columns = Column.of(layout.type());
        dialect = settings.dialect();
    }

    public static void write(Settings settings, Plan plan) {
        EachFile.read(settings.sources(), plan, reader(settings).on(plan.script(), plan.pool(), plan.layout("read")));
    }

    public static FileReader reader(Settings settings) {
        return (script, pool, layout) -> new CsvScript(settings, script, pool, layout)::read;
    }

    private void read(OpenFile file, Context context) {
        Preamble.decode(file, context, settings.charset());
        Preamble.refuseReturns(file);
        long skipped = Preamble.skipLines(file, context, settings.sources().skipLines());
        CsvRow row = new CsvRow((byte) dialect.separator());
        int length = lookAtRow(file, context, row);
        while (length > 0 && row.isEmpty()) {
            file.skip(length);
            skipped += row.lines;
            length = lookAtRow(file, context, row);
        }
        if (length == 0 || (!dialect.hasHeader() && isAllTrailer(file, context))) {
            return;
        }
        // Looking for the trailer may have moved the bytes.
        length = lookAtRow(file, context, row);
        Binding binding = bind(file, row, length, skipped);
        if (dialect.hasHeader()) {
            file.skip(length);
            skipped += row.lines;
        }
        long linesBefore = context.position() - skipped;
        int trailerLines = settings.sources().skipTrailerLines();
        CsvFraming framing = new CsvFraming(dialect.separator());
        script.<PooledBuffer>eachPiece(
                cutter -> new StreamBlocks(file, cutter, pool, 1, trailerLines, framing),
                worker -> new CsvParser(
                        layout, binding, settings, worker, new LineRejector(worker, file.name(), linesBefore))::parse);
    }

    /** Reads ahead until the next row is whole, and returns its length, which is 0 at the end of the file. */
    private static int lookAtRow(OpenFile file, Context context, CsvRow row) {
        ByteSink ahead = file.ahead();
        for (boolean more = true; ; ) {
            int from = file.aheadFrom();
            int limit = Lines.start(ahead.data, ahead.size);
            int length = limit > from ? row.scan(ahead.data, from, limit) - from : 0;
            if (!more || (length > 0 && !row.isOpen)) {
                return length;
            }
            if (ahead.size - from > Lines.LONGEST) {
                throw new JobFailure(file.name() + ": the first row " + Lines.TOO_LONG);
            }
            more = lookFurther(file, context);
        }
    }

    /** Past a small size it doubles what is ahead, since that is searched again from its start. */
    private static boolean lookFurther(OpenFile file, Context context) {
        int seen = file.ahead().size - file.aheadFrom();
        boolean more = file.lookFurther(context, LOOK_BYTES);
        while (more && seen > LOOK_BYTES && file.ahead().size < 2 * seen) {
            more = file.lookFurther(context, seen);
        }
        if (!more) {
            Lines.endLast(file.ahead(), 0);
        }
        return more;
    }

    /** Whether the file has no more lines than its trailer, so that it has no first row to go by. */
    private boolean isAllTrailer(OpenFile file, Context context) {
        CsvFraming framing = new CsvFraming(dialect.separator());
        ByteSink ahead = file.ahead();
        int seen = 0;
        boolean more = true;
        for (long lines = 0; lines <= settings.sources().skipTrailerLines(); ) {
            int start = file.aheadFrom() + seen;
            int end = Lines.end(ahead.data, start, ahead.size);
            if (end >= 0) {
                lines += framing.counts(ahead.data, start, Lines.textEnd(ahead.data, start, end)) ? 1 : 0;
                seen += end - start;
            } else if (more) {
                more = lookFurther(file, context);
            } else {
                return settings.sources().skipTrailerLines() > 0;
            }
        }
        return false;
    }

    private Binding bind(OpenFile file, CsvRow row, int length, long linesBefore) {
        byte[] data = file.ahead().data;
        int from = file.aheadFrom();
        for (int cell = 0; cell < row.cells; cell++) {
            boolean isPlain = row.kinds[cell] == CsvRow.PLAIN;
            if (isPlain
                    ? Words.indexOf(data, row.starts[cell], row.ends[cell], (byte) '\r') >= 0
                    : endsInBareReturn(data, row.ends[cell] + 1, from + length)) {
                throw Preamble.endsLinesWithReturns(file);
            }
        }
        Binding binding = new Binding(columns, CsvSample.copy(row, data, 1).texts(), dialect.hasHeader());
        if (row.fault != null || !binding.isComplete()) {
            throw new JobFailure(file.name() + " line " + (linesBefore + 1) + ": "
                    + (row.fault == null ? binding.objection() : row.fault)
                    + binding.cure(file.ahead(), from, linesBefore, dialect.separator()));
        }
        return binding;
    }

    private static boolean endsInBareReturn(byte[] data, int at, int end) {
        return at + 1 < end && data[at] == '\r' && data[at + 1] != '\n';
    }
}
