package headwater.components.reading;

import headwater.dml.codec.RecordLayout;
import headwater.dml.codec.RecordWalker;
import headwater.dml.codec.Slot;
import headwater.dml.type.Field;
import headwater.dml.type.StringType;
import headwater.dml.value.DmlException;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What reading lines needs to know about a line format. */
final class LineFormat implements Framing {
    private static final byte[] LF = {'\n'};
    private static final byte[] CRLF = {'\r', '\n'};

    final RecordLayout layout;
    /** The line end that records have in a flow, whichever the file has. */
    final byte[] lineEnd;

    final boolean emptyLineIsRecord;

    private final byte[] lastDelimiter;
    private final BitSet delimiterBytes = new BitSet();

    LineFormat(RecordLayout layout) {
        this.layout = layout;
        lastDelimiter = layout.slot(layout.slots() - 1).delimiter();
        int length = lastDelimiter.length;
        lineEnd = length > 1 && lastDelimiter[length - 2] == '\r' ? CRLF : LF;
        for (int slot = 0; slot < layout.slots(); slot++) {
            for (byte part : layout.slot(slot).delimiter()) {
                delimiterBytes.set(part & 0xFF);
            }
        }
        delimiterBytes.clear('\r', lineEnd.length == 2 ? '\r' + 1 : '\r');
        emptyLineIsRecord = fitsEmptyLine();
    }

    @Override
    public int lastCut(byte[] data, int end) {
        return Lines.start(data, end);
    }

    @Override
    public boolean counts(byte[] data, int from, int to) {
        return emptyLineIsRecord || to > from;
    }

    /** Whether the byte is in a delimiter, other than as part of the line end. */
    boolean uses(byte value) {
        return value != '\n' && delimiterBytes.get(value & 0xFF);
    }

    /** The quickest scanner that suits the format, for one worker; null if only a walker can find its fields. */
    @Nullable
    LineScanner newScanner(boolean literalQuotes) {
        LineScanner scanner = newSeparatorScanner();
        return scanner == null && FieldScanner.suits(layout) ? new FieldScanner(this, literalQuotes) : scanner;
    }

    /** Null unless every field but the last ends in the same ASCII byte. */
    private @Nullable LineScanner newSeparatorScanner() {
        int last = layout.slots() - 1;
        byte[] separator = last == 0 ? LF : layout.slot(0).delimiter();
        for (int slot = 0; slot < last; slot++) {
            if (layout.slot(slot).framing() != Slot.Framing.DELIMITED
                    || !Arrays.equals(layout.slot(slot).delimiter(), separator)) {
                return null;
            }
        }
        Slot.Framing framing = layout.slot(last).framing();
        if (separator.length != 1 || separator[0] < 0 || separator[0] == '\r' || framing == Slot.Framing.OTHER) {
            return null;
        }
        boolean endingIsAField = framing == Slot.Framing.FIXED;
        if (endingIsAField && layout.slot(last).size() != 1) {
            return null;
        }
        byte[] ending = endingIsAField ? LF : lastDelimiter;
        int shortest = Math.max(last + ending.length, lineEnd.length + (emptyLineIsRecord ? 0 : 1));
        return new SeparatorScanner(separator[0], layout.slots(), ending, endingIsAField, shortest);
    }

    /** An empty number or date is invalid, so it takes a string or a NULL to make a record of an empty line. */
    private boolean fitsEmptyLine() {
        for (int slot = 0; slot < layout.slots(); slot++) {
            Field field = layout.slot(slot).field();
            boolean mayBeEmpty = field.type() instanceof StringType || "".equals(field.nullMarker());
            if (layout.slot(slot).framing() == Slot.Framing.DELIMITED && !mayBeEmpty) {
                return false;
            }
        }
        try {
            byte[] line = Arrays.copyOf(lineEnd, lineEnd.length + Long.BYTES);
            return layout.newWalker().walk(line, 0, lineEnd.length, RecordWalker.Ending.END, new int[layout.slots()], 0)
                    == lineEnd.length;
        } catch (DmlException malformed) {
            return false;
        }
    }
}
