package headwater.project.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.components.csv.CsvFraming;
import headwater.components.csv.CsvRow;
import headwater.components.reading.Lines;
import headwater.dml.bytes.ByteSink;
import headwater.dml.value.Bytes;
import headwater.project.proposal.NoProposal;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Moves through a stream of UTF-8 a row at a time, holding little more than one block of it. */
final class Window {
    private static final int BLOCK_BYTES = 1 << 18;
    private static final byte[] MARK = "\uFEFF".getBytes(UTF_8);

    final ByteSink bytes = new ByteSink(BLOCK_BYTES);

    /** Where the latest row starts, from 1. */
    long line;

    /** Whether all the bytes in hand are ASCII. */
    boolean isAscii;

    private final InputStream stream;
    private long linesPassed;
    private int at;
    private int limit;
    private int linesHeldBack;
    private boolean hasEnded;

    Window(InputStream stream) throws IOException {
        this.stream = stream;
        readMore();
        at = Bytes.startsWith(bytes.data, 0, bytes.size, MARK) ? MARK.length : 0;
    }

    /** Whole lines from here on: about that many bytes, or more if it takes more to have a few lines. */
    byte[] sample(int wantedBytes, int fewestLines) throws IOException {
        while (!hasEnded && bytes.size < 16 * BLOCK_BYTES && Lines.count(bytes.data, at, bytes.size) < fewestLines) {
            readMore();
        }
        int end = at;
        for (int lines = 0; end < bytes.size && (lines < fewestLines || end - at < wantedBytes); lines++) {
            int next = Lines.end(bytes.data, end, bytes.size);
            end = next < 0 ? bytes.size : next;
        }
        return Arrays.copyOfRange(bytes.data, at, end);
    }

    /** Whether a sample of that length is all that is left. */
    boolean endsAfter(int length) {
        return hasEnded && at + length == bytes.size;
    }

    void skipLines(int count) throws IOException {
        for (int skipped = 0; skipped < count && (at < bytes.size || !hasEnded); ) {
            int end = Lines.end(bytes.data, at, bytes.size);
            if (end < 0) {
                readMore();
            } else {
                at = end;
                skipped++;
                linesPassed++;
            }
        }
    }

    /** Scans the next row that is not empty and not among the trailer's lines, or returns false. */
    boolean next(CsvRow row, CsvFraming framing, int trailerLines) throws IOException {
        while (true) {
            if (at >= limit || trailerLines != linesHeldBack) {
                linesHeldBack = trailerLines;
                limit = beforeTrailer(framing, trailerLines);
            }
            int end = at < limit ? row.scan(bytes.data, at, limit) : at;
            if (end > at && (!row.isOpen || hasEnded)) {
                at = end;
                line = linesPassed + 1;
                linesPassed += row.lines;
                if (!row.isEmpty()) {
                    return true;
                }
            } else if (hasEnded) {
                return false;
            } else {
                readMore();
            }
        }
    }

    private int beforeTrailer(CsvFraming framing, int trailerLines) {
        int end = Lines.start(bytes.data, bytes.size);
        for (int held = 0; held < trailerLines && end > at; ) {
            int start = Lines.start(bytes.data, end - 1);
            held += framing.counts(bytes.data, start, Lines.textEnd(bytes.data, start, end)) ? 1 : 0;
            end = start;
        }
        return end;
    }

    private void readMore() throws IOException {
        bytes.size -= at;
        System.arraycopy(bytes.data, at, bytes.data, 0, bytes.size);
        at = 0;
        limit = 0;
        if (bytes.size > Lines.LONGEST) {
            throw new NoProposal(linesPassed + 1, "the row " + Lines.TOO_LONG + "; is a closing quote missing?");
        }
        // A row that was cut short is scanned again from its start, so the window must double, not creep.
        int wanted = Math.min(Math.max(BLOCK_BYTES, bytes.size), Lines.LONGEST + 1 - bytes.size);
        int read = stream.readNBytes(bytes.reserve(wanted), bytes.size, wanted);
        bytes.size += read;
        hasEnded = read < wanted;
        if (hasEnded) {
            Lines.endLast(bytes, 0);
        }
        isAscii = Bytes.isAscii(bytes.data, 0, bytes.size);
    }
}
