package headwater.components.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.dml.value.Bytes;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import java.nio.charset.Charset;

/** Passes over what comes before a text file's records, and refuses a file whose lines we would misread. */
public final class Preamble {
    private static final int LOOK_BYTES = 1 << 14;
    private static final byte[] UTF_8_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
    private static final byte[] UTF_16LE_MARK = {(byte) 0xFF, (byte) 0xFE};
    private static final byte[] UTF_16BE_MARK = {(byte) 0xFE, (byte) 0xFF};

    private Preamble() {}

    /** For a line format. If its delimiters hold a NUL or a CR, those say nothing about the file. */
    static void skipMark(OpenFile file, Context context, LineFormat format) {
        look(file, context);
        if (isUtf16(file.ahead(), !format.uses((byte) 0))) {
            throw new JobFailure(file.name() + " is UTF-16 text, but its format is not; save it as UTF-8");
        }
        if (!format.uses((byte) '\r')) {
            refuseReturns(file);
        }
        skipUtf8Mark(file);
    }

    /** For text in a stated character set, which the file gives as UTF-8 from here on. */
    public static void decode(OpenFile file, Context context, Charset charset) {
        ByteSink head = look(file, context);
        boolean isWide = charset.name().contains("UTF-16") || charset.name().contains("UTF-32");
        if (!isWide && isUtf16(head, true)) {
            boolean isUnmarkedLittle = head.data[0] > 0;
            throw new JobFailure(file.name() + " is UTF-16 text: set charset=utf-16" + (isUnmarkedLittle ? "le" : ""));
        }
        if (!charset.equals(UTF_8)) {
            if (starts(head, UTF_8_MARK)) {
                throw new JobFailure(file.name() + " starts with UTF-8's byte-order mark: set charset=utf-8");
            }
            file.decodeFrom(charset);
            look(file, context);
        }
        skipUtf8Mark(file);
    }

    /** Refuses a file whose start has a CR and no line feed. */
    public static void refuseReturns(OpenFile file) {
        ByteSink head = file.ahead();
        if (Words.indexOf(head.data, 0, head.size - 1, (byte) '\r') >= 0 && Lines.end(head.data, 0, head.size) < 0) {
            throw endsLinesWithReturns(file);
        }
    }

    public static JobFailure endsLinesWithReturns(OpenFile file) {
        return new JobFailure(file.name() + " ends its lines with CR only; save it with LF or CRLF line ends");
    }

    private static ByteSink look(OpenFile file, Context context) {
        ByteSink head = file.ahead();
        boolean more = true;
        while (more && head.size < LOOK_BYTES && Lines.end(head.data, 0, head.size) < 0) {
            more = file.lookFurther(context, LOOK_BYTES);
        }
        return head;
    }

    private static boolean isUtf16(ByteSink head, boolean evenWithoutMark) {
        return starts(head, UTF_16LE_MARK) || starts(head, UTF_16BE_MARK) || (evenWithoutMark && isWide(head));
    }

    private static void skipUtf8Mark(OpenFile file) {
        if (starts(file.ahead(), UTF_8_MARK)) {
            file.skip(UTF_8_MARK.length);
        }
    }

    /** Skips lines, and returns how many there were to skip. */
    public static long skipLines(OpenFile file, Context context, long lines) {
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
