package headwater.components.reading;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;

/**
 * The fast path for lines whose fields share one separator. It marks every separator and line end of a block, 64 bytes
 * at a time, and takes the marks as the records' boundaries if every line has the right number. It gives up on a block
 * with anything unusual in it.
 */
final class SeparatorScanner implements LineScanner {
    private static final int SPAN = 64;
    private static final int USUAL_MARKS = 12;

    private final byte separator;
    private final int slots;
    private final int marksPerLine;
    private final byte[] ending;
    private final boolean endingIsAField;
    private final int shortestLine;
    private byte[] flags = new byte[0];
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
        // What follows the block is scanned too, so it must hold no marks.
        for (int at = block.size; at < block.size + SPAN; at += Long.BYTES) {
            Words.put(block.data, at, separator == 0 ? Words.ONES : 0);
        }
        if (flags.length < block.size + SPAN) {
            flags = new byte[block.data.length];
        }
        lineFeeds = 0;
        int marks = 1;
        for (int from = block.bounds[0]; from < block.size; from += SPAN * SPAN) {
            int to = from + Math.min(SPAN * SPAN, (block.size - from + SPAN - 1) & -SPAN);
            marks = mark(block.data, from, to, block.reserveBounds(marks + SPAN * SPAN + 2 * SPAN), marks);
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

    /** Simple enough for the compiler to do with vector instructions, so both arrays must have the same index. */
    private static void flag(byte[] data, int from, int to, byte[] flags, int separator) {
        for (int at = from; at < to; at++) {
            int fromSeparator = data[at] ^ separator;
            int fromFeed = data[at] ^ '\n';
            // Only zero has its high bit set by subtracting one, when it was clear before.
            flags[at] = (byte) ((((fromSeparator - 1) & ~fromSeparator) | ((fromFeed - 1) & ~fromFeed)) & 0x80);
        }
    }

    private int mark(byte[] data, int from, int to, int[] bounds, int firstMark) {
        flag(data, from, to, flags, '\n');
        lineFeeds += countFlags(flags, from, to);
        flag(data, from, to, flags, separator);
        return listFlags(flags, from, to, bounds, firstMark);
    }

    private static int countFlags(byte[] flags, int from, int to) {
        int count = 0;
        for (int at = from; at < to; at += SPAN) {
            count += Words.countHighBits(flags, at);
        }
        return count;
    }

    private static int listFlags(byte[] flags, int from, int to, int[] bounds, int firstMark) {
        int marks = firstMark;
        for (int at = from; at < to; at += SPAN) {
            long found = Words.highBits(flags, at);
            int count = Long.bitCount(found);
            // Writing a few marks too many costs less than the mispredicted end of an exact loop.
            for (int mark = 0; mark < USUAL_MARKS; mark++) {
                bounds[marks + mark] = at + 1 + Long.numberOfTrailingZeros(found);
                found &= found - 1;
            }
            for (int mark = USUAL_MARKS; found != 0; mark++) {
                bounds[marks + mark] = at + 1 + Long.numberOfTrailingZeros(found);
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
