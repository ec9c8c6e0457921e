package headwater.components.reading;

import headwater.dml.bytes.ByteFlags;
import headwater.dml.bytes.RecordBuffer;

/**
 * The fast path for lines whose fields share one separator. It marks every separator and line end of a block, 64 bytes
 * at a time, and takes the marks as the records' boundaries if every line has the right number. It gives up on a block
 * with anything unusual in it.
 */
final class SeparatorScanner implements LineScanner {
    private static final byte FEED = '\n';
    private static final int USUAL_MARKS = 12;

    private final byte separator;
    private final int slots;
    private final int marksPerLine;
    private final byte[] ending;
    private final boolean endingIsAField;
    private final int shortestLine;
    private final ByteFlags flags = new ByteFlags();
    private int lineFeeds;

    /**
     * @param ending the last field's delimiter, or the line feed if that is a field of its own
     */
    SeparatorScanner(byte separator, int slots, byte[] ending, boolean endingIsAField, int shortestLine) {
        this.separator = separator;
        this.slots = slots;
        this.ending = ending;
        this.endingIsAField = endingIsAField;
        this.shortestLine = shortestLine;
        int marks = slots;
        for (int index = 0; index < ending.length - 1; index++) {
            marks += ending[index] == separator ? 1 : 0;
        }
        marksPerLine = marks;
    }

    @Override
    public boolean scan(RecordBuffer block) {
        lineFeeds = 0;
        int marks = 1;
        for (int from = block.bounds[0]; from < block.size; from += ByteFlags.STRETCH) {
            int to = Math.min(block.size, from + ByteFlags.STRETCH);
            flags.flag(block.data, from, to, separator, FEED);
            lineFeeds += flags.countOthers();
            int[] bounds = block.reserveBounds(marks + ByteFlags.STRETCH + 2 * ByteFlags.SPAN);
            marks = listFlags(flags.spans(), from + 1, to + 1, bounds, marks);
        }
        if (marks - 1 != (long) lineFeeds * marksPerLine || !linesEndInPlace(block.data, block.bounds)) {
            return false;
        }
        if (marksPerLine > slots) {
            dropMarksInEndings(block.bounds);
        }
        block.count = lineFeeds;
        return true;
    }

    /** A mark is the index after its byte, and so are the two that limit the stretch. */
    private static int listFlags(long[] spans, int from, int to, int[] bounds, int firstMark) {
        int marks = firstMark;
        for (int span = 0, at = from; at < to; at += ByteFlags.SPAN) {
            long found = spans[span++];
            int count = Long.bitCount(found);
            // Writing a few marks too many costs less than the mispredicted end of an exact loop.
            for (int mark = 0; mark < USUAL_MARKS; mark++) {
                bounds[marks + mark] = at + Long.numberOfTrailingZeros(found);
                found &= found - 1;
            }
            for (int mark = USUAL_MARKS; found != 0; mark++) {
                bounds[marks + mark] = at + Long.numberOfTrailingZeros(found);
                found &= found - 1;
            }
            marks += count;
        }
        return marks;
    }

    private boolean linesEndInPlace(byte[] data, int[] bounds) {
        boolean plainEnding = ending.length == 1;
        for (int line = 0, last = marksPerLine; line < lineFeeds; line++, last += marksPerLine) {
            int end = bounds[last];
            int length = end - bounds[last - marksPerLine];
            if (data[end - 1] != '\n' || length < shortestLine) {
                return false;
            }
            boolean fits;
            if (endingIsAField) {
                fits = bounds[last - 1] == end - 1;
            } else {
                fits = plainEnding ? length == 1 || data[end - 2] != '\r' : hasEnding(data, end);
            }
            if (!fits) {
                return false;
            }
        }
        return true;
    }

    private boolean hasEnding(byte[] data, int end) {
        for (int index = 0; index < ending.length - 1; index++) {
            if (data[end - ending.length + index] != ending[index]) {
                return false;
            }
        }
        return true;
    }

    private void dropMarksInEndings(int[] bounds) {
        for (int line = 0; line < lineFeeds; line++) {
            int from = line * marksPerLine + 1;
            int to = line * slots + 1;
            for (int slot = 0; slot < slots - 1; slot++) {
                bounds[to + slot] = bounds[from + slot];
            }
            bounds[to + slots - 1] = bounds[from + marksPerLine - 1];
        }
    }
}
