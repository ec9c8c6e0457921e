package headwater.components.jdbc;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;

/** The text of values, as SQL spells them. */
public final class Spelling {
    /** How many digits of a decimal number a double is sure to keep. */
    public static final MathContext DOUBLE_DIGITS = new MathContext(15);

    private Spelling() {}

    public static String of(Object value) {
        if (value instanceof BigDecimal number) {
            return number.toPlainString();
        }
        if (value instanceof OffsetDateTime moment) {
            return of(moment.toLocalDateTime())
                    + (moment.getOffset().equals(ZoneOffset.UTC) ? "+00:00" : moment.getOffset());
        }
        if (value instanceof LocalDateTime moment) {
            return moment.toLocalDate() + " " + of(moment.toLocalTime());
        }
        if (value instanceof LocalTime time) {
            // Java leaves out seconds that are 0, and gives a fraction three digits where those are enough.
            String text = time.toString();
            return text.length() == "00:00".length()
                    ? text + ":00"
                    : text.length() == "00:00:00.000".length() ? text + "000" : text;
        }
        return value.toString();
    }
}
