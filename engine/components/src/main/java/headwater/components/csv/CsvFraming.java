package headwater.components.csv;

import headwater.components.reading.Framing;
import headwater.components.reading.Lines;
import headwater.dml.bytes.Words;

/**
 * Finds a line end that is outside quotes, near the end of a block, without reading all of the block.
 *
 * <p>Only a run of an odd number of quotes changes anything. At the start of a cell it opens quotes or closes them.
 * Anywhere else it closes them or is plain data, so what follows is outside quotes whatever came before. A search can
 * therefore begin anywhere, and knows where it is from the first such run on.
 */
public final class CsvFraming implements Framing {
    private static final int TAIL_BYTES = 1024;

    private final byte separator;

    public CsvFraming(char separator) {
        this.separator = (byte) separator;
    }

    @Override
    public int lastCut(byte[] data, int end) {
        int limit = Lines.start(data, end);
        int cut = limit > TAIL_BYTES ? search(data, limit - TAIL_BYTES, limit) : 0;
        return cut > 0 ? cut : search(data, 0, limit);
    }

    @Override
    public boolean counts(byte[] data, int from, int to) {
        for (int at = from; at < to; at++) {
            if (data[at] != separator && data[at] != CsvRow.QUOTE) {
                return true;
            }
        }
        return false;
    }

    private int search(byte[] data, int from, int limit) {
        boolean isKnown = from == 0;
        boolean isInside = false;
        int cut = 0;
        int at = from;
        while (at > 0 && data[at - 1] == CsvRow.QUOTE) {
            at--;
        }
        while (at < limit) {
            int quote = Words.indexOf(data, at, limit, CsvRow.QUOTE);
            int stop = quote < 0 ? limit : quote;
            for (int before = stop; isKnown && !isInside && before > Math.max(at, cut); before--) {
                cut = data[before - 1] == '\n' ? before : cut;
            }
            at = stop;
            while (at < limit && data[at] == CsvRow.QUOTE) {
                at++;
            }
            if ((at - stop) % 2 == 1) {
                boolean startsCell = stop == 0 || data[stop - 1] == separator || data[stop - 1] == '\n';
                isInside = startsCell && !isInside;
                isKnown |= !startsCell;
            }
        }
        return cut;
    }
}
