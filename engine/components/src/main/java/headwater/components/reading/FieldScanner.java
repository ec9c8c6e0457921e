package headwater.components.reading;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.codec.RecordLayout;
import headwater.dml.codec.Slot;
import headwater.dml.value.Bytes;

/** The fast path for lines of fixed fields, fields with several delimiters, or both. */
final class FieldScanner implements LineScanner {
    private final LineFormat format;
    private final LineDiagnosis diagnosis;
    private final int[] sizes;
    private final byte[][] delimiters;
    private final boolean mindsQuotes;

    FieldScanner(LineFormat format, boolean literalQuotes) {
        this.format = format;
        diagnosis = new LineDiagnosis(format);
        sizes = new int[format.layout.slots()];
        delimiters = new byte[sizes.length][];
        for (int slot = 0; slot < sizes.length; slot++) {
            sizes[slot] = format.layout.slot(slot).size();
            delimiters[slot] = format.layout.slot(slot).delimiter();
        }
        mindsQuotes = !literalQuotes && sizes[sizes.length - 1] < 0;
    }

    static boolean suits(RecordLayout layout) {
        for (int index = 0; index < layout.slots(); index++) {
            Slot slot = layout.slot(index);
            if (slot.framing() == Slot.Framing.OTHER
                    || (slot.framing() == Slot.Framing.DELIMITED
                            && slot.encoding().unit() > 1)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean scan(RecordBuffer block) {
        byte[] data = block.data;
        int endLength = format.lineEnd.length;
        int lines = 0;
        for (int start = block.bounds[0]; start < block.size; lines++) {
            int end = Lines.end(data, start, block.size);
            int textEnd = Lines.textEnd(data, start, end);
            int first = lines * sizes.length + 1;
            int[] bounds = block.reserveBounds(first + sizes.length);
            if (end - textEnd != endLength
                    || (textEnd == start && !format.emptyLineIsRecord)
                    || !findFields(data, start, end, bounds, first)
                    || (mindsQuotes && mayBeCsv(data, start, bounds[first + sizes.length - 2], end))) {
                return false;
            }
            start = end;
        }
        block.count = lines;
        return true;
    }

    private boolean findFields(byte[] data, int start, int end, int[] bounds, int first) {
        int at = start;
        for (int slot = 0; slot < sizes.length; slot++) {
            if (sizes[slot] < 0) {
                at = after(delimiters[slot], data, at, end);
            } else {
                at += sizes[slot];
            }
            if (at > end) {
                return false;
            }
            bounds[first + slot] = at;
        }
        return at == end;
    }

    /** The index after the next delimiter, which is beyond the line's end if it has none. */
    private static int after(byte[] delimiter, byte[] data, int from, int end) {
        long pattern = Words.repeat(delimiter[0]);
        for (int at = from; at < end; ) {
            long found = Words.matches(Words.get(data, at), pattern);
            at += Long.numberOfTrailingZeros(found) >>> 3;
            if (found != 0) {
                if (delimiter.length == 1 || Bytes.startsWith(data, at, end, delimiter)) {
                    return at + delimiter.length;
                }
                at++;
            }
        }
        return end + 1;
    }

    private boolean mayBeCsv(byte[] data, int start, int lastField, int end) {
        return Words.indexOf(data, start, end, (byte) '"') >= 0
                && diagnosis.hasDelimiter(data, lastField, end - delimiters[sizes.length - 1].length);
    }
}
