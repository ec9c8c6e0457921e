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

    @Builtin(value = "The year.", example = "date_year((date(\"YYMMDD\", century=2000))\"310704\") => 2031")
    public static long dateYear(MomentRegister date) {
        return Days.year(date.civil());
    }

    @Builtin(value = "The month, from 1 to 12.", example = "date_month((date(\"DD.MM.YYYY\"))\"17.04.1987\") => 4")
    public static long dateMonth(MomentRegister date) {
        return Days.month(date.civil());
    }

    @Builtin(value = "The day of the month.", example = "date_day((date(\"DD.MM.YYYY\"))\"17.04.1987\") => 17")
    public static long dateDay(MomentRegister date) {
        return Days.day(date.civil());
    }

    @Builtin(
            value = "The day of the week, from 1 for Sunday to 7 for Saturday.",
            example = "date_day_of_week((date(\"YYYYMMDD\"))\"20240707\") => 1")
    public static long dateDayOfWeek(MomentRegister date) {
        return Days.weekday(date.day()) + 1L;
    }

    @Builtin(
            value = "The day of the year, from 1 to 366.",
            example = "date_day_of_year((date(\"YYYYMMDD\"))\"20201231\") => 366")
    public static long dateDayOfYear(MomentRegister date) {
        return Days.dayOfYear(date.day());
    }

    @Builtin(
            value = "The day number, 1900-01-01 being 0.",
            example = "date_to_int((date(\"YYYYMMDD\"))\"19000201\") => 31")
    public static long dateToInt(MomentRegister date) {
        return date.day();
    }

    @Builtin(
            value = "The hour, from 0 to 23.",
            example = "datetime_hour((datetime(\"YYYY-MM-DD HH24:MI:SS\"))\"2022-08-15 19:08:09\") => 19")
    public static long datetimeHour(MomentRegister time) {
        return timeOfDay(time) / Days.MICROS_PER_HOUR;
    }

    @Builtin(
            value = "The minute, from 0 to 59.",
            example = "datetime_minute(encode_datetime(2024, 2, 29, 13, 45, 30)) => 45")
    public static long datetimeMinute(MomentRegister time) {
        return timeOfDay(time) / Days.MICROS_PER_MINUTE % 60;
    }

    @Builtin(
            value = "The second, from 0 to 59.",
            example = "datetime_second(encode_datetime(2024, 2, 29, 13, 45, 30)) => 30")
    public static long datetimeSecond(MomentRegister time) {
        return timeOfDay(time) / Days.MICROS_PER_SECOND % 60;
    }

    @Builtin(
            value = "The microsecond, from 0 to 999999.",
            example = "datetime_microsecond((datetime(\"YYYYMMDDHH24MISS.NNN\"))\"20220815190809.250\") => 250000")
    public static long datetimeMicrosecond(MomentRegister time) {
        return timeOfDay(time) % Days.MICROS_PER_SECOND;
    }

    @Builtin(value = "How many days the month has in that year.", example = "date_month_end(2, 2028) => 29")
    public static long dateMonthEnd(long month, long year) {
        encodeDate(year, month, 1);
        return Days.monthLength((int) year, (int) month);
    }

    @Builtin(value = "The day number of that date, which must exist.", example = "encode_date(1900, 1, 1) => 0")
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

    @Builtin(
            value = "The datetime that has these parts.",
            gives = Builtin.Gives.DATETIME,
            example = "encode_datetime(2024, 2, 29, 13, 45, 30) => \"2024-02-29 13:45:30.000000\"")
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

    @Builtin(
            value = "A record of the year, month and day.",
            gives = Builtin.Gives.DATE_PARTS,
            example = "decode_date(encode_date(2024, 2, 29)) => [record year 2024 month 2 day 29]")
    public static RecordRegister decodeDate(RecordRegister result, MomentRegister date) {
        return fill(result, dateYear(date), dateMonth(date), dateDay(date));
    }

    @Builtin(
            value = "The same as decode_date.",
            gives = Builtin.Gives.DATE_PARTS,
            example = "decode_date_record(encode_date(2024, 2, 29)).day => 29")
    public static RecordRegister decodeDateRecord(RecordRegister result, MomentRegister date) {
        return decodeDate(result, date);
    }

    @Builtin(
            value = "A record of the year, month, day, hour, minute, second and microsecond.",
            gives = Builtin.Gives.DATETIME_PARTS,
            example = "decode_datetime((datetime(\"YYYY-MM-DD HH24:MI:SS\"))\"2022-08-15 19:08:09\").second => 9")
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
            gives = Builtin.Gives.DATE,
            example = "(date(\"YYYYMMDD\"))date_add_months(encode_date(2024, 2, 29), 12) => \"20250228\"")
    public static MomentRegister dateAddMonths(MomentRegister result, MomentRegister date, long months) {
        return result.set(monthsLater(date, months), 0);
    }

    @Builtin(
            value = "As date_add_months, keeping the time of day.",
            gives = Builtin.Gives.DATETIME_LIKE_ARGUMENT,
            example =
                    "datetime_add_months(encode_datetime(2024, 2, 29, 13, 45, 30), 1) => \"2024-03-29 13:45:30.000000\"")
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
            gives = Builtin.Gives.DATETIME_LIKE_ARGUMENT,
            example = "datetime_add(encode_datetime(2024, 2, 29, 13, 45, 30), 1, -1) => \"2024-03-01 12:45:30.000000\"")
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

    @Builtin(
            value = "How many calendar days the first date is after the second.",
            example = "date_difference_days((date(\"YYYYMMDD\"))\"20250301\", (date(\"YYYYMMDD\"))\"20250308\") => -7")
    public static long dateDifferenceDays(MomentRegister later, MomentRegister earlier) {
        return (long) later.day() - earlier.day();
    }

    @Builtin(
            value = "How many calendar months the first date is after the second, ignoring the days.",
            example =
                    "date_difference_months((date(\"YYYYMMDD\"))\"20250610\", (date(\"YYYYMMDD\"))\"20240310\") => 15")
    public static long dateDifferenceMonths(MomentRegister later, MomentRegister earlier) {
        return monthNumber(later) - monthNumber(earlier);
    }

    @Builtin(
            value = "The same as date_difference_months.",
            example =
                    "datetime_difference_months(encode_datetime(2024, 2, 29, 13, 45, 30), encode_date(2023, 2, 1)) => 12")
    public static long datetimeDifferenceMonths(MomentRegister later, MomentRegister earlier) {
        return dateDifferenceMonths(later, earlier);
    }

    @Builtin(
            value = "The whole days from the second to the first.",
            example =
                    "datetime_difference_days(encode_datetime(2024, 2, 29, 13, 45, 30), encode_datetime(2024, 2, 27, 12, 0, 0)) => 2")
    public static long datetimeDifferenceDays(MomentRegister later, MomentRegister earlier) {
        return Operators.daysBetween(later, earlier);
    }

    @Builtin(
            value = "The whole hours from the second to the first.",
            example =
                    "datetime_difference_hours(encode_datetime(2024, 2, 29, 13, 45, 30), encode_datetime(2024, 2, 27, 12, 0, 0)) => 49")
    public static long datetimeDifferenceHours(MomentRegister later, MomentRegister earlier) {
        return datetimeDifferenceMinutes(later, earlier) / 60;
    }

    @Builtin(
            value = "The whole minutes from the second to the first.",
            example =
                    "datetime_difference_minutes(encode_datetime(2024, 2, 29, 13, 45, 30), encode_datetime(2024, 2, 27, 12, 0, 0)) => 2985")
    public static long datetimeDifferenceMinutes(MomentRegister later, MomentRegister earlier) {
        return datetimeDifferenceSeconds(later, earlier) / 60;
    }

    @Builtin(
            value = "The whole seconds from the second to the first.",
            example =
                    "datetime_difference_seconds(encode_datetime(2024, 2, 29, 13, 45, 30), encode_datetime(2024, 2, 27, 12, 0, 0)) => 179130")
    public static long datetimeDifferenceSeconds(MomentRegister later, MomentRegister earlier) {
        return (later.instant() - earlier.instant()) / Days.MICROS_PER_SECOND;
    }

    @Builtin(
            value = "A record of the days, hours, minutes, seconds and microseconds from the second to the first.",
            gives = Builtin.Gives.DURATION_PARTS,
            example = "datetime_difference(encode_datetime(2024, 1, 2, 3, 4, 5), encode_date(2024, 1, 1)).hours => 3")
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

    @Builtin(
            value = "As datetime_difference, but never negative.",
            gives = Builtin.Gives.DURATION_PARTS,
            example =
                    "datetime_difference_abs(encode_datetime(2024, 2, 27, 12, 0, 0), encode_datetime(2024, 2, 29, 13, 45, 30)).days => 2")
    public static RecordRegister datetimeDifferenceAbs(
            RecordRegister result, MomentRegister one, MomentRegister other) {
        boolean isLater = one.instant() > other.instant();
        return datetimeDifference(result, isLater ? one : other, isLater ? other : one);
    }

    @Builtin(
            value = "The time in UTC that many seconds after the start of 1970.",
            gives = Builtin.Gives.DATETIME,
            example = "datetime_from_unixtime(60) => \"1970-01-01 00:01:00.000000\"")
    public static MomentRegister datetimeFromUnixtime(MomentRegister result, long seconds) {
        return result.set(plus(UNIX_EPOCH, seconds, Days.MICROS_PER_SECOND), 0);
    }

    @Builtin(
            value = "The seconds since the start of 1970 in UTC. A time with no zone is taken as UTC.",
            example =
                    "datetime_to_unixtime((datetime(\"YYYY-MM-DD HH24:MI:SS+ZO:NE\"))\"2001-01-01 02:00:00+02:00\") => 978307200")
    public static long datetimeToUnixtime(MomentRegister time) {
        return Math.floorDiv(time.instant() - UNIX_EPOCH, Days.MICROS_PER_SECOND);
    }

    @Builtin(value = "The same as date_day.", example = "date_day_of_month(encode_date(2024, 2, 29)) => 29")
    public static long dateDayOfMonth(MomentRegister date) {
        return dateDay(date);
    }

    @Builtin(
            value = "The same as date_year.",
            example = "datetime_year(encode_datetime(2024, 2, 29, 13, 45, 30)) => 2024")
    public static long datetimeYear(MomentRegister date) {
        return dateYear(date);
    }

    @Builtin(
            value = "The same as date_month.",
            example = "datetime_month(encode_datetime(2024, 2, 29, 13, 45, 30)) => 2")
    public static long datetimeMonth(MomentRegister date) {
        return dateMonth(date);
    }

    @Builtin(value = "The same as date_day.", example = "datetime_day(encode_datetime(2024, 2, 29, 13, 45, 30)) => 29")
    public static long datetimeDay(MomentRegister date) {
        return dateDay(date);
    }

    @Builtin(
            value = "The same as date_day.",
            example = "datetime_day_of_month(encode_datetime(2024, 2, 29, 13, 45, 30)) => 29")
    public static long datetimeDayOfMonth(MomentRegister date) {
        return dateDay(date);
    }

    @Builtin(
            value = "The same as date_day_of_week.",
            example = "datetime_day_of_week(encode_datetime(2024, 2, 29, 13, 45, 30)) => 5")
    public static long datetimeDayOfWeek(MomentRegister date) {
        return dateDayOfWeek(date);
    }

    @Builtin(
            value = "The same as date_day_of_year.",
            example = "datetime_day_of_year(encode_datetime(2024, 2, 29, 13, 45, 30)) => 60")
    public static long datetimeDayOfYear(MomentRegister date) {
        return dateDayOfYear(date);
    }
}
