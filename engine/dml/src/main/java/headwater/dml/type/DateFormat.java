package headwater.dml.type;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.bytes.ByteSink;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A compiled date format. A moment is a count of microseconds since the start of 1900, on the clock of its own zone.
 */
public final class DateFormat {
    public static final int NO_CENTURY = -1;

    /** What {@link #parse} gives for text that is no date. */
    public static final long INVALID = Long.MIN_VALUE;

    private final String pattern;
    private final int century;
    private final Set<DateCode> used = EnumSet.noneOf(DateCode.class);
    private final DateCodes codes;
    private final @Nullable DigitDate digitDate;

    /** The century is the first of the hundred years in which {@code YY} is read. */
    public DateFormat(String pattern, int century) {
        this.pattern = pattern;
        List<DateCode> steps = new ArrayList<>();
        ByteArrayOutputStream literals = new ByteArrayOutputStream();
        byte[] bytes = pattern.getBytes(UTF_8);
        String byteText = new String(bytes, ISO_8859_1);
        for (int at = 0; at < bytes.length; ) {
            DateCode code = codeAt(byteText, at);
            steps.add(code);
            literals.write(bytes[at]);
            at += Math.max(1, code.letters.length());
        }
        used.addAll(steps);
        this.century = hasShortYear() ? century : NO_CENTURY;
        codes = new DateCodes(steps, literals.toByteArray(), this.century);
        digitDate = DigitDate.of(steps, bytes);
    }

    private static DateCode codeAt(String pattern, int at) {
        for (DateCode code : DateCode.values()) {
            if (pattern.regionMatches(true, at, code.letters, 0, code.letters.length())) {
                return code;
            }
        }
        return DateCode.LITERAL;
    }

    public String pattern() {
        return pattern;
    }

    public int century() {
        return century;
    }

    /** The most bytes that a value takes. */
    public int width() {
        return codes.width;
    }

    public boolean sameAs(DateFormat other) {
        return pattern.equals(other.pattern) && century == other.century;
    }

    public boolean hasCodes() {
        return used.size() > (used.contains(DateCode.LITERAL) ? 1 : 0);
    }

    public boolean hasTime() {
        for (DateCode code : used) {
            if (code.isTime()) {
                return true;
            }
        }
        return false;
    }

    public boolean hasZone() {
        return used.contains(DateCode.ZONE) || used.contains(DateCode.ZONE_WITH_COLON);
    }

    private boolean hasShortYear() {
        return used.contains(DateCode.SHORT_YEAR) && !used.contains(DateCode.CENTURY) && !used.contains(DateCode.YEAR);
    }

    /** Whether it has {@code YY} and nothing to say which century that is in, so that it can only be written. */
    public boolean lacksCentury() {
        return hasShortYear() && century == NO_CENTURY;
    }

    /** Whether it tells every day from every other. */
    public boolean hasWholeDate() {
        return codes.hasWholeDate;
    }

    /** The quicker way to read and write it, if it has one. */
    public @Nullable DigitDate digitDate() {
        return digitDate;
    }

    /** The moment that the text stands for, or {@link #INVALID}. Trailing blanks are ignored. */
    public long parse(byte[] data, int from, int to) {
        return codes.parse(data, from, to, false);
    }

    /** The minutes east of UTC that valid text gives. */
    public int parseZone(byte[] data, int from, int to) {
        return (int) codes.parse(data, from, to, true);
    }

    public void print(long moment, int zone, ByteSink out) {
        codes.print(moment, zone, out);
    }

    /** The moment without the parts that this format lacks. */
    public long keepParts(long moment) {
        return codes.keepParts(moment);
    }
}
