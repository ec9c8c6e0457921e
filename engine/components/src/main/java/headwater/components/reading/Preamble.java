package headwater.components.reading;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.dml.value.Bytes;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;

/** Passes over what comes before a text file's records, and refuses a file whose lines we would misread. */
final class Preamble {
    private static final int LOOK_BYTES = 1 << 14;
    private static final byte[] UTF_8_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
    private static final byte[] UTF_16LE_MARK = {(byte) 0xFF, (byte) 0xFE};
    private static final byte[] UTF_16BE_MARK = {(byte) 0xFE, (byte) 0xFF};

    private Preamble() {}

    /** @param format if its delimiters hold a NUL or a CR, those say nothing about the file */
    static void skipMark(OpenFile file, Context context, LineFormat format) {
        ByteSink head = file.ahead();
        boolean more = true;
        while (more && head.size < LOOK_BYTES && Lines.end(head.data, 0, head.size) < 0) {
            more = file.lookFurther(context, LOOK_BYTES);
        }
        if (starts(head, UTF_16LE_MARK) || starts(head, UTF_16BE_MARK) || (!format.uses((byte) 0) && isWide(head))) {
            throw new JobFailure(file.name() + " is UTF-16 text, but its format is not; save it as UTF-8");
        }
        boolean hasReturn = Words.indexOf(head.data, 0, head.size - 1, (byte) '\r') >= 0;
        if (hasReturn && !format.uses((byte) '\r') && Lines.end(head.data, 0, head.size) < 0) {
            throw new JobFailure(file.name() + " ends its lines with CR only; save it with LF or CRLF line ends");
        }
        if (starts(head, UTF_8_MARK)) {
            file.skip(UTF_8_MARK.length);
        }
    }

    /** Returns how many lines there were to skip. */
    static long skipLines(OpenFile file, Context context, long lines) {
        long skipped = 0;
        while (skipped < lines) {
            ByteSink ahead = file.ahead();
            int end = Lines.end(ahead.data, file.aheadFrom(), ahead.size);
            file.skip((end < 0 ? ahead.size : end) - file.aheadFrom());
            if (end >= 0) {
                skipped++;
            } else if (!file.lookFurther(context, LOOK_BYTES)) {
                break;
            }
        }
        return skipped;
    }

    private static boolean starts(ByteSink head, byte[] mark) {
        return Bytes.startsWith(head.data, 0, head.size, mark);
    }

    /** UTF-16 without a mark: every other byte of the first few is NUL. */
    private static boolean isWide(ByteSink head) {
        if (head.size < Long.BYTES) {
            return false;
        }
        long nuls = Words.matches(Words.get(head.data, 0), 0);
        return nuls == 0x8000800080008000L || nuls == 0x0080008000800080L;
    }
}
