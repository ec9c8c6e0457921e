package headwater.components.reading;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Encoding;
import headwater.dml.type.Literals;
import headwater.runtime.failure.Culprit;
import org.jspecify.annotations.Nullable;

/**
 * A line or record of an input file that could not be read.
 *
 * @param unit what the file is counted in, such as {@code line}
 * @param before how many of them the component had read before this file
 */
record FilePlace(
        String file,
        String unit,
        long before,
        long number,
        String contents,
        @Nullable ByteSink rejected) implements Culprit {
    private static final int SHOWN_BYTES = 200;

    FilePlace(String file, String unit, long before, long number, String contents) {
        this(file, unit, before, number, contents, null);
    }

    static String show(byte[] data, int from, int to) {
        int shown = Math.min(to, from + SHOWN_BYTES);
        return Literals.quote(Literals.decode(data, from, shown, Encoding.UTF_8)) + (shown < to ? "..." : "");
    }

    @Override
    public String inputPort() {
        return "";
    }

    @Override
    public String errorPort() {
        return "error";
    }

    @Override
    public String place(long trueNumber) {
        return file + " " + unit + " " + (trueNumber - before);
    }
}
