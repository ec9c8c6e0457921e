package headwater.components.reading;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.codec.RecordWalker;
import headwater.dml.value.Bytes;
import headwater.dml.value.DmlException;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import org.jspecify.annotations.Nullable;

/**
 * One worker's way from blocks of lines to records. A clean block becomes a batch as it stands. Failing that it is tried
 * with its line ends evened out, and failing that a line at a time.
 */
final class LineParser {
    private final LineFormat format;
    private final boolean literalQuotes;
    private final BatchPool pool;
    private final Context context;
    private final Output records;
    private final LineRejector rejector;
    private final @Nullable LineScanner scanner;
    private final RecordWalker walker;
    private final LineDiagnosis diagnosis;
    private boolean needsTidying;
    private boolean blockHasQuotes;

    /** @param linesBefore how many lines the component had read before this file */
    LineParser(
            LineFormat format, boolean literalQuotes, BatchPool pool, Context context, String file, long linesBefore) {
        this.format = format;
        this.literalQuotes = literalQuotes;
        this.pool = pool;
        this.context = context;
        records = context.output("read");
        rejector = new LineRejector(context, file, linesBefore);
        scanner = format.newScanner(literalQuotes);
        walker = format.layout.newWalker();
        diagnosis = new LineDiagnosis(format);
    }

    /** Takes over a block of whole lines, which starts at {@code bounds[0]}. */
    void parse(PooledBuffer block) {
        if (scanner != null && !needsTidying && scanner.scan(block)) {
            context.advance(block.count);
            records.send(block);
            return;
        }
        if (scanner == null || !parseTidied(scanner, block)) {
            parseEachLine(block);
        }
        block.release();
    }

    private boolean parseTidied(LineScanner fast, RecordBuffer block) {
        PooledBuffer tidied = pool.take(block.slots);
        int lines = 0;
        for (int start = block.bounds[0]; start < block.size; lines++) {
            int end = Lines.end(block.data, start, block.size);
            addLine(block.data, start, Lines.textEnd(block.data, start, end), tidied);
            start = end;
        }
        needsTidying = tidied.size != block.size - block.bounds[0];
        if (!fast.scan(tidied)) {
            tidied.release();
            return false;
        }
        context.advance(lines);
        records.send(tidied);
        return true;
    }

    /** Returns false for an empty line that is to be skipped. */
    private boolean addLine(byte[] data, int from, int to, RecordBuffer target) {
        if (from == to && !format.emptyLineIsRecord) {
            return false;
        }
        Bytes.append(target, data, from, to - from);
        for (byte part : format.lineEnd) {
            target.put(part);
        }
        return true;
    }

    private void parseEachLine(RecordBuffer block) {
        blockHasQuotes = !literalQuotes && Words.indexOf(block.data, block.bounds[0], block.size, (byte) '"') >= 0;
        int line = 0;
        for (int start = block.bounds[0]; start < block.size; ) {
            int end = Lines.end(block.data, start, block.size);
            int textEnd = Lines.textEnd(block.data, start, end);
            line++;
            RecordBuffer target = records.buffer();
            int firstEnd = target.begin();
            if (addLine(block.data, start, textEnd, target)) {
                String objection = walk(target, firstEnd);
                if (objection == null) {
                    target.commit();
                    records.added();
                } else {
                    target.truncate(target.count);
                    rejector.reject(block.data, start, textEnd, line, objection);
                }
            }
            start = end;
        }
        context.advance(line);
    }

    /** Finds the slots of the line at the end of the buffer, or says why it is malformed. */
    private @Nullable String walk(RecordBuffer target, int firstEnd) {
        byte[] data = target.data;
        int start = target.bounds[firstEnd - 1];
        int textEnd = target.size - format.lineEnd.length;
        boolean mayBeQuoted = blockHasQuotes && Words.indexOf(data, start, textEnd, (byte) '"') >= 0;
        int end;
        try {
            end = walker.walk(data, start, target.size, RecordWalker.Ending.END, target.bounds, firstEnd);
        } catch (DmlException error) {
            return diagnosis.tooShort(error, data, start, textEnd);
        }
        boolean hasSurplus = end < target.size || (mayBeQuoted && lastFieldHasDelimiter(target, firstEnd));
        if (hasSurplus && mayBeQuoted && diagnosis.hasQuotedDelimiter(data, start, textEnd)) {
            return LineDiagnosis.QUOTED;
        }
        return end < target.size ? diagnosis.tooLong(data, start, textEnd) : null;
    }

    private boolean lastFieldHasDelimiter(RecordBuffer target, int firstEnd) {
        int last = target.slots - 1;
        int delimiter = format.layout.slot(last).delimiter().length;
        return diagnosis.hasDelimiter(target.data, target.bounds[firstEnd + last - 1], target.size - delimiter);
    }
}
