package headwater.dml.function;

import headwater.dml.type.Days;
import headwater.dml.value.DmlException;
import headwater.dml.value.Errors;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.RecordRegister;

/** Built-ins for dates and datetimes. Each takes either, or a day number. */
public final class DateFunctions {
    private static final long UNIX_EPOCH = Days.UNIX_EPOCH * Days.MICROS_PER_DAY;

    private DateFunctions() {}

    private static long timeOfDay(MomentRegister moment) {
        moment.parse();
        return Math.floorMod(moment.micros, Days.MICROS_PER_DAY);
    }

    private static long plus(long micros, long count, long unit) {
        try {
            return Math.addExact(micros, Math.multiplyExact(count, unit));
        } catch (ArithmeticException overflow) {
            throw Errors.dateOutOfRange();
        }
    }

    @Builtin("The year.")
    public static long dateYear(MomentRegister date) {
        return Days.year(date.civil());
    }

    @Builtin("The month, from 1 to 12.")
    public static long dateMonth(MomentRegister date) {
        return Days.month(date.civil());
    }

    @Builtin("The day of the month.")
    public static long dateDay(MomentRegister date) {
        return Days.day(date.civil());
    }

    @Builtin("The day of the week, from 1 for Sunday to 7 for Saturday.")
    public static long dateDayOfWeek(MomentRegister date) {
        return Days.weekday(date.day()) + 1L;
    }

    @Builtin("The day of the year, from 1 to 366.")
    public static long dateDayOfYear(MomentRegister date) {
        return Days.dayOfYear(date.day());
    }

    @Builtin("The day number, 1900-01-01 being 0.")
    public static long dateToInt(MomentRegister date) {
        return date.day();
    }

    @Builtin("The hour, from 0 to 23.")
    public static long datetimeHour(MomentRegister time) {
        return timeOfDay(time) / Days.MICROS_PER_HOUR;
    }

    @Builtin("The minute, from 0 to 59.")
    public static long datetimeMinute(MomentRegister time) {
        return timeOfDay(time) / Days.MICROS_PER_MINUTE % 60;
    }

    @Builtin("The second, from 0 to 59.")
    public static long datetimeSecond(MomentRegister time) {
        return timeOfDay(time) / Days.MICROS_PER_SECOND % 60;
    }

    @Builtin("The microsecond, from 0 to 999999.")
    public static long datetimeMicrosecond(MomentRegister time) {
        return timeOfDay(time) % Days.MICROS_PER_SECOND;
    }

    @Builtin("How many days the month has in that year.")
    public static long dateMonthEnd(long month, long year) {
        encodeDate(year, month, 1);
        return Days.monthLength((int) year, (int) month);
    }

    @Builtin("The day number of that date, which must exist.")
    public static long encodeDate(long year, long month, long day) {
        if (((year | month | day) >>> 16) != 0 || !Days.exists((int) year, (int) month, (int) day)) {
            throw new DmlException("there is no day " + day + " in month " + month + " of year " + year);
        }
        return Days.of((int) year, (int) month, (int) day);
    }

    public static MomentRegister encodeDatetime(
            MomentRegister result, long year, long month, long day, long hour, long minute, long second) {
        return encodeDatetime(result, year, month, day, hour, minute, second, 0);
    }

    @Builtin(value = "The datetime that has these parts.", gives = Builtin.Gives.DATETIME)
    public static MomentRegister encodeDatetime(
            MomentRegister result,
            long year,
            long month,
            long day,
            long hour,
            long minute,
            long second,
            long microsecond) {
        if ((hour | minute | second | microsecond) < 0
                || hour > 23
                || minute > 59
                || second > 59
                || microsecond >= Days.MICROS_PER_SECOND) {
            throw new DmlException(
                    "there is no time " + hour + ":" + minute + ":" + second + " and " + microsecond + " microseconds");
        }
        return result.set(moved(0, encodeDate(year, month, day), hour, minute, second, microsecond), 0);
    }

    @Builtin(value = "A record of the year, month and day.", gives = Builtin.Gives.DATE_PARTS)
    public static RecordRegister decodeDate(RecordRegister result, MomentRegister date) {
        return fill(result, dateYear(date), dateMonth(date), dateDay(date));
    }

    @Builtin(value = "The same as decode_date.", gives = Builtin.Gives.DATE_PARTS)
    public static RecordRegister decodeDateRecord(RecordRegister result, MomentRegister date) {
        return decodeDate(result, date);
    }

    @Builtin(
            value = "A record of the year, month, day, hour, minute, second and microsecond.",
            gives = Builtin.Gives.DATETIME_PARTS)
    public static RecordRegister decodeDatetime(RecordRegister result, MomentRegister time) {
        return fill(
                result,
                dateYear(time),
                dateMonth(time),
                dateDay(time),
                datetimeHour(time),
                datetimeMinute(time),
                datetimeSecond(time),
                datetimeMicrosecond(time));
    }

    private static RecordRegister fill(RecordRegister record, long... values) {
        record.rebuild();
        for (int index = 0; index < values.length; index++) {
            ((IntegerRegister) record.blankField(index)).set(values[index]);
        }
        return record;
    }

    @Builtin(
            value = "The date that many months later. A day that the month lacks becomes its last.",
            gives = Builtin.Gives.DATE)
    public static MomentRegister dateAddMonths(MomentRegister result, MomentRegister date, long months) {
        return result.set(monthsLater(date, months), 0);
    }

    @Builtin(value = "As date_add_months, keeping the time of day.", gives = Builtin.Gives.DATETIME_LIKE_ARGUMENT)
    public static MomentRegister datetimeAddMonths(MomentRegister result, MomentRegister time, long months) {
        return result.set(monthsLater(time, months) + timeOfDay(time), time.zone);
    }

    private static long monthNumber(MomentRegister date) {
        return 12 * dateYear(date) + dateMonth(date) - 1;
    }

    private static long monthsLater(MomentRegister date, long months) {
        long later = plus(monthNumber(date), months, 1);
        if (later < 12 || later >= 12 * 10_000) {
            throw Errors.dateOutOfRange();
        }
        int year = (int) (later / 12);
        int month = (int) (later % 12) + 1;
        return Days.of(year, month, Math.min(Days.day(date.civil()), Days.monthLength(year, month)))
                * Days.MICROS_PER_DAY;
    }

    public static MomentRegister datetimeAdd(MomentRegister result, MomentRegister time, long days) {
        return datetimeAdd(result, time, days, 0);
    }

    public static MomentRegister datetimeAdd(MomentRegister result, MomentRegister time, long days, long hours) {
        return datetimeAdd(result, time, days, hours, 0);
    }

    public static MomentRegister datetimeAdd(
            MomentRegister result, MomentRegister time, long days, long hours, long minutes) {
        return datetimeAdd(result, time, days, hours, minutes, 0);
    }

    public static MomentRegister datetimeAdd(
            MomentRegister result, MomentRegister time, long days, long hours, long minutes, long seconds) {
        return datetimeAdd(result, time, days, hours, minutes, seconds, 0);
    }

    @Builtin(
            value = "The datetime moved by these amounts, which may be negative.",
            gives = Builtin.Gives.DATETIME_LIKE_ARGUMENT)
    public static MomentRegister datetimeAdd(
            MomentRegister result,
            MomentRegister time,
            long days,
            long hours,
            long minutes,
            long seconds,
            long microseconds) {
        time.parse();
        return result.set(moved(time.micros, days, hours, minutes, seconds, microseconds), time.zone);
    }

    private static long moved(long start, long days, long hours, long minutes, long seconds, long microseconds) {
        long micros = plus(plus(start, days, Days.MICROS_PER_DAY), hours, Days.MICROS_PER_HOUR);
        return plus(
                plus(plus(micros, minutes, Days.MICROS_PER_MINUTE), seconds, Days.MICROS_PER_SECOND), microseconds, 1);
    }

    @Builtin("How many calendar days the first date is after the second.")
    public static long dateDifferenceDays(MomentRegister later, MomentRegister earlier) {
        return (long) later.day() - earlier.day();
    }

    @Builtin("How many calendar months the first date is after the second, ignoring the days.")
    public static long dateDifferenceMonths(MomentRegister later, MomentRegister earlier) {
        return monthNumber(later) - monthNumber(earlier);
    }

    @Builtin("The same as date_difference_months.")
    public static long datetimeDifferenceMonths(MomentRegister later, MomentRegister earlier) {
        return dateDifferenceMonths(later, earlier);
    }

    @Builtin("The whole days from the second to the first.")
    public static long datetimeDifferenceDays(MomentRegister later, MomentRegister earlier) {
        return Operators.daysBetween(later, earlier);
    }

    @Builtin("The whole hours from the second to the first.")
    public static long datetimeDifferenceHours(MomentRegister later, MomentRegister earlier) {
        return datetimeDifferenceMinutes(later, earlier) / 60;
    }

    @Builtin("The whole minutes from the second to the first.")
    public static long datetimeDifferenceMinutes(MomentRegister later, MomentRegister earlier) {
        return datetimeDifferenceSeconds(later, earlier) / 60;
    }

    @Builtin("The whole seconds from the second to the first.")
    public static long datetimeDifferenceSeconds(MomentRegister later, MomentRegister earlier) {
        return (later.instant() - earlier.instant()) / Days.MICROS_PER_SECOND;
    }

    @Builtin(
            value = "A record of the days, hours, minutes, seconds and microseconds from the second to the first.",
            gives = Builtin.Gives.DURATION_PARTS)
    public static RecordRegister datetimeDifference(
            RecordRegister result, MomentRegister later, MomentRegister earlier) {
        long micros = later.instant() - earlier.instant();
        long seconds = micros / Days.MICROS_PER_SECOND;
        return fill(
                result,
                seconds / 86_400,
                seconds / 3600 % 24,
                seconds / 60 % 60,
                seconds % 60,
                micros % Days.MICROS_PER_SECOND);
    }

    @Builtin(value = "As datetime_difference, but never negative.", gives = Builtin.Gives.DURATION_PARTS)
    public static RecordRegister datetimeDifferenceAbs(
            RecordRegister result, MomentRegister one, MomentRegister other) {
        boolean isLater = one.instant() > other.instant();
        return datetimeDifference(result, isLater ? one : other, isLater ? other : one);
    }

    @Builtin(value = "The time in UTC that many seconds after the start of 1970.", gives = Builtin.Gives.DATETIME)
    public static MomentRegister datetimeFromUnixtime(MomentRegister result, long seconds) {
        return result.set(plus(UNIX_EPOCH, seconds, Days.MICROS_PER_SECOND), 0);
    }

    @Builtin("The seconds since the start of 1970 in UTC. A time with no zone is taken as UTC.")
    public static long datetimeToUnixtime(MomentRegister time) {
        return Math.floorDiv(time.instant() - UNIX_EPOCH, Days.MICROS_PER_SECOND);
    }

    @Builtin("The same as date_day.")
    public static long dateDayOfMonth(MomentRegister date) {
        return dateDay(date);
    }

    @Builtin("The same as date_year.")
    public static long datetimeYear(MomentRegister date) {
        return dateYear(date);
    }

    @Builtin("The same as date_month.")
    public static long datetimeMonth(MomentRegister date) {
        return dateMonth(date);
    }

    @Builtin("The same as date_day.")
    public static long datetimeDay(MomentRegister date) {
        return dateDay(date);
    }

    @Builtin("The same as date_day.")
    public static long datetimeDayOfMonth(MomentRegister date) {
        return dateDay(date);
    }

    @Builtin("The same as date_day_of_week.")
    public static long datetimeDayOfWeek(MomentRegister date) {
        return dateDayOfWeek(date);
    }

    @Builtin("The same as date_day_of_year.")
    public static long datetimeDayOfYear(MomentRegister date) {
        return dateDayOfYear(date);
    }
}
