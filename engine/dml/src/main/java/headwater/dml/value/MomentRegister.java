package headwater.dml.value;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.DateFormat;
import headwater.dml.type.Days;
import headwater.dml.type.DigitDate;
import org.jspecify.annotations.Nullable;

/** Holds a date or a datetime. Its fields are readable after {@link #parse}. */
public final class MomentRegister extends LazyRegister {
    private static final long EARLIEST = Days.FIRST * Days.MICROS_PER_DAY;
    private static final long LATEST = (Days.LAST + 1L) * Days.MICROS_PER_DAY - 1;

    /** The format of its text. */
    public final DateFormat format;

    /** Microseconds since the start of 1900, on the clock of its zone. */
    public long micros;

    /** Minutes east of UTC; 0 for a value with no zone. */
    public int zone;

    private final @Nullable DigitDate digitDate;

    /** The year, month and day, if they came with the value; otherwise 0. It saves working them out again. */
    private int civil;

    public MomentRegister(DateFormat format) {
        this.format = format;
        digitDate = format.digitDate();
    }

    public MomentRegister set(long newMicros, int newZone) {
        if (newMicros < EARLIEST || newMicros > LATEST) {
            throw Errors.dateOutOfRange();
        }
        micros = newMicros;
        zone = newZone;
        civil = 0;
        holdValue();
        return this;
    }

    public MomentRegister setDay(long day) {
        if (day < Days.FIRST || day > Days.LAST) {
            throw Errors.dateOutOfRange();
        }
        return set(day * Days.MICROS_PER_DAY, 0);
    }

    /** Copies the moment and not its text. */
    public MomentRegister setValue(MomentRegister other) {
        other.parse();
        copyMoment(other);
        holdValue();
        return this;
    }

    private void copyMoment(MomentRegister other) {
        micros = other.micros;
        zone = other.zone;
        civil = other.civil;
    }

    /** The date, packed as {@link Days} does. */
    public int civil() {
        parse();
        return civil != 0 ? civil : Days.civil(Days.dayOf(micros));
    }

    /** What values are ordered by: microseconds since the start of 1900 in UTC. */
    public long instant() {
        parse();
        return micros - zone * Days.MICROS_PER_MINUTE;
    }

    /** Days since 1900-01-01. */
    public int day() {
        parse();
        return Days.dayOf(micros);
    }

    @Override
    public boolean tryParse() {
        if (isParsed) {
            return true;
        }
        if (digitDate == null || !digitDate.canRead(data, from, to)) {
            return parseCodes();
        }
        int date = digitDate.parse(data, from);
        return date != 0 && parsedAs(Days.startOf(date), 0, date);
    }

    private boolean parseCodes() {
        long moment = format.parse(data, from, to);
        return moment != DateFormat.INVALID
                && parsedAs(moment, format.hasZone() ? format.parseZone(data, from, to) : 0, 0);
    }

    private boolean parsedAs(long moment, int offset, int date) {
        micros = moment;
        zone = offset;
        civil = date;
        isParsed = true;
        return true;
    }

    @Override
    public void parse() {
        if (!isParsed && !tryParse()) {
            throw Errors.invalidDate(this);
        }
    }

    /** Writes its text if it has one, and otherwise its value in its format. */
    public void appendTo(ByteSink out) {
        if (hasText) {
            appendText(out);
        } else if (digitDate != null) {
            digitDate.print(civil(), out);
        } else {
            format.print(micros, zone, out);
        }
    }

    @Override
    public void copyFrom(Register other) {
        MomentRegister moment = (MomentRegister) other;
        if (moment.isNull) {
            isNull = true;
        } else if (moment.hasText && format.sameAs(moment.format)) {
            boolean parsed = moment.isParsed;
            copyText(moment.data, moment.from, moment.to);
            copyMoment(moment);
            isParsed = parsed;
        } else {
            setValue(moment);
        }
    }

    @Override
    int compareValues(Register other) {
        return Long.compare(instant(), ((MomentRegister) other).instant());
    }
}
