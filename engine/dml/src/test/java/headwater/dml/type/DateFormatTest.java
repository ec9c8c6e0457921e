package headwater.dml.type;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.dml.bytes.ByteSink;
import headwater.dml.value.MomentRegister;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class DateFormatTest {
    private static final LocalDateTime DAY_ZERO = LocalDateTime.of(1900, 1, 1, 0, 0);
    private static final Map<String, String> PATTERNS = Map.of(
            "YYYY-MM-DD",
            "uuuu-MM-dd",
            "DDMMYYYY",
            "ddMMuuuu",
            "DD.MM.YYYY",
            "dd.MM.uuuu",
            "YYYY / MM / DD",
            "uuuu / MM / dd",
            "yyyyjjj hh24:mi",
            "uuuuDDD HH:mm",
            "DDD DD MMMM CCYY HH12:MI:SS.NNN AM",
            "EEE dd MMMM uuuu hh:mm:ss.SSS a",
            "DD-MMM-YYYY HH24MISSNNNNNN",
            "dd-MMM-uuuu HHmmssSSSSSS");

    private static long parse(DateFormat format, String text) {
        MomentRegister register = new MomentRegister(format);
        register.copyText(text.getBytes(ISO_8859_1), 0, text.length());
        return register.tryParse() ? register.micros : DateFormat.INVALID;
    }

    @Test
    void numbersEveryDayLikeJavaTime() {
        for (int day = Days.FIRST; day <= Days.LAST; day++) {
            LocalDate date = LocalDate.ofEpochDay((long) day - Days.UNIX_EPOCH);
            int civil = Days.civil(day);
            if (!date.equals(LocalDate.of(Days.year(civil), Days.month(civil), Days.day(civil)))
                    || Days.of(date.getYear(), date.getMonthValue(), date.getDayOfMonth()) != day
                    || Days.monthLength(date.getYear(), date.getMonthValue()) != date.lengthOfMonth()) {
                throw new AssertionError(date);
            }
        }
    }

    @Property(seed = "1", tries = 500)
    void printsAndParsesLikeJavaTime(
            @ForAll @IntRange(min = -693_595, max = 2_958_463) int day,
            @ForAll @LongRange(max = Days.MICROS_PER_DAY - 1) long time) {
        long moment = day * Days.MICROS_PER_DAY + time;
        PATTERNS.forEach((pattern, javaPattern) -> {
            DateFormat format = new DateFormat(pattern, DateFormat.NO_CENTURY);
            String expected = DateTimeFormatter.ofPattern(javaPattern, Locale.US)
                    .format(DAY_ZERO.plus(moment, ChronoUnit.MICROS));
            ByteSink out = new ByteSink(0);
            new MomentRegister(format).set(moment, 0).appendTo(out);
            assertThat(new String(out.data, 0, out.size, ISO_8859_1)).isEqualTo(expected);
            assertThat(parse(format, expected)).isEqualTo(format.keepParts(moment));
        });
    }

    @Test
    void refusesEveryDamagedByteThatJavaTimeRefuses() {
        DateFormat format = new DateFormat("YYYY-MM-DD", DateFormat.NO_CENTURY);
        for (int position = 0; position < 10; position++) {
            for (char damage = 0; damage < 256; damage++) {
                StringBuilder text = new StringBuilder("2024-02-29");
                text.setCharAt(position, damage);
                assertThat(parse(format, text.toString())).as("%s", text).isEqualTo(expected(text));
            }
        }
    }

    private static long expected(CharSequence text) {
        try {
            return ChronoUnit.MICROS.between(DAY_ZERO, LocalDate.parse(text).atStartOfDay());
        } catch (DateTimeParseException invalid) {
            return DateFormat.INVALID;
        }
    }
}
