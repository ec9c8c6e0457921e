package headwater.dml.value;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.DateFormat;
import headwater.dml.type.Days;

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

    private final boolean hasZone;

    public MomentRegister(DateFormat format) {
        this.format = format;
        hasZone = format.hasZone();
    }

    public MomentRegister set(long newMicros, int newZone) {
        if (newMicros < EARLIEST || newMicros > LATEST) {
            throw Errors.dateOutOfRange();
        }
        micros = newMicros;
        zone = newZone;
        holdValue();
        return this;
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
        if (!isParsed) {
            long parsed = format.parse(data, from, to);
            if (parsed == DateFormat.INVALID) {
                return false;
            }
            micros = parsed;
            zone = hasZone ? format.parseZone(data, from, to) : 0;
            isParsed = true;
        }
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
            micros = moment.micros;
            zone = moment.zone;
            isParsed = parsed;
        } else {
            moment.parse();
            set(moment.micros, moment.zone);
        }
    }

    @Override
    int compareValues(Register other) {
        return Long.compare(instant(), ((MomentRegister) other).instant());
    }
}
