package headwater.project.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.type.DateFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the cells of one column have shown so far. */
final class Evidence {
    private static final int EXAMPLE_BYTES = 60;
    private static final int LONGEST_STAND_IN = 16;

    boolean hasEmpty;
    boolean hasQuotedEmpty;
    boolean hasBlank;

    /** Null once some value is neither a number nor a stand-in for one, such as {@code n/a}. */
    @Nullable
    Numerals numerals = new Numerals();

    /** The formats that every value fits. */
    List<DateFormat> dates = List.of();

    /** The first value or, for numbers, the first with a decimal mark. */
    @Nullable
    Example example;

    /** The value that made text of it. */
    private @Nullable Example misfit;

    private boolean beganTyped;
    private long numbersOverStandIns;

    record Example(long line, String text) {}

    /** Whether it has values, and they are all numbers or all dates. */
    boolean isTyped() {
        return example != null && misfit == null;
    }

    /** The value that made text of a column that began as numbers or dates, or is mostly numbers. */
    @Nullable
    Example misfit() {
        return beganTyped || isMostlyNumbers() ? misfit : null;
    }

    /** Whether it is mostly numbers, and a text is neither one nor what stands in for one. */
    boolean isLabelOfNumbers(String text) {
        return misfit != null
                && isMostlyNumbers()
                && !resembles(text)
                && !text.strip().equals(misfit.text());
    }

    private boolean isMostlyNumbers() {
        return numerals != null && example != null && numbersOverStandIns >= 0;
    }

    void add(byte[] data, int start, int end, boolean isQuoted, long line) {
        if (start == end) {
            hasQuotedEmpty |= isQuoted;
            hasEmpty |= !isQuoted;
            if (isQuoted && misfit == null) {
                becomeText(new Example(line, ""));
            }
        } else if (misfit == null || numerals != null) {
            int from = start;
            int to = end;
            while (from < to && data[from] == ' ') {
                from++;
            }
            while (from < to && data[to - 1] == ' ') {
                to--;
            }
            if (from == to) {
                hasBlank = true;
            } else {
                addValue(data, from, to, line);
            }
        }
    }

    /** Whether a text is of the same type as the column's values. */
    boolean resembles(String text) {
        byte[] bytes = text.strip().getBytes(UTF_8);
        if (numerals != null) {
            return bytes.length == 0 || new Numerals().add(bytes, 0, bytes.length);
        }
        return bytes.length == 0
                || !fitting(DateForms.ALL, bytes, 0, bytes.length).isEmpty();
    }

    /** Whether a text is written just as the column's values are: in their date format, or with their decimals. */
    boolean matches(String text) {
        byte[] bytes = text.strip().getBytes(UTF_8);
        if (numerals == null) {
            return !fitting(dates, bytes, 0, bytes.length).isEmpty();
        }
        Numerals own = new Numerals();
        return own.add(bytes, 0, bytes.length) && own.scale == numerals.scale && own.mark == numerals.mark;
    }

    private void addValue(byte[] data, int from, int to, long line) {
        if (numerals != null) {
            byte mark = numerals.mark;
            if (numerals.add(data, from, to)) {
                if (example == null || mark != numerals.mark) {
                    example = example(data, from, to, line);
                }
                numbersOverStandIns++;
                return;
            }
            if (isStandIn(data, from, to)) {
                numbersOverStandIns--;
                if (misfit == null) {
                    becomeText(example(data, from, to, line));
                }
                return;
            }
            numerals = null;
            if (misfit != null) {
                return;
            }
            dates = example == null ? DateForms.ALL : List.of();
        }
        if (dates.size() == 1 && dates.get(0).parse(data, from, to) != DateFormat.INVALID) {
            return;
        }
        dates = fitting(dates, data, from, to);
        if (dates.isEmpty()) {
            becomeText(example(data, from, to, line));
        } else if (example == null) {
            example = example(data, from, to, line);
        }
    }

    private void becomeText(Example cause) {
        beganTyped = example != null;
        misfit = cause;
    }

    private static boolean isStandIn(byte[] data, int from, int to) {
        for (int at = from; at < to; at++) {
            if (at - from == LONGEST_STAND_IN || (data[at] >= '0' && data[at] <= '9')) {
                return false;
            }
        }
        return true;
    }

    private static List<DateFormat> fitting(List<DateFormat> formats, byte[] data, int from, int to) {
        return formats.stream()
                .filter(format -> format.parse(data, from, to) != DateFormat.INVALID)
                .toList();
    }

    private static Example example(byte[] data, int from, int to, long line) {
        return new Example(line, new String(data, from, Math.min(to - from, EXAMPLE_BYTES), UTF_8));
    }
}
