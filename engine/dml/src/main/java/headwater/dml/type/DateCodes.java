package headwater.dml.type;

import headwater.dml.bytes.ByteSink;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads and writes any date format, code by code. */
final class DateCodes {
    private static final String[] MONTHS = {
        "January",
        "February",
        "March",
        "April",
        "May",
        "June",
        "July",
        "August",
        "September",
        "October",
        "November",
        "December"
    };
    private static final String[] WEEKDAYS = {"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};
    private static final String[] HALF_DAYS = {"AM", "PM"};
    private static final int ABSENT = Integer.MIN_VALUE;

    final int width;
    final boolean hasWholeDate;

    private final DateCode[] steps;
    private final byte[] literals;
    private final int century;
    private final Set<DateCode> used = EnumSet.noneOf(DateCode.class);
    private final boolean hasMonth;
    private final boolean hasDay;
    private final boolean hasHour;
    private final boolean hasHalfDay;
    private final long finestFraction;

    DateCodes(List<DateCode> steps, byte[] literals, int century) {
        this.steps = steps.toArray(new DateCode[0]);
        this.literals = literals;
        this.century = century;
        used.addAll(steps);
        int bytes = 0;
        long fraction = Days.MICROS_PER_SECOND;
        for (DateCode code : steps) {
            bytes += code.width;
            fraction = code == DateCode.FRACTION ? Math.max(1, fraction / 10) : fraction;
        }
        width = bytes;
        finestFraction = fraction;
        hasMonth = has(DateCode.MONTH)
                || has(DateCode.MONTH_NAME)
                || has(DateCode.SHORT_MONTH_NAME)
                || has(DateCode.DAY_OF_YEAR);
        hasDay = has(DateCode.DAY) || has(DateCode.DAY_OF_YEAR);
        hasHour = has(DateCode.HOUR) || has(DateCode.PLAIN_HOUR);
        hasHalfDay = has(DateCode.BEFORE_NOON) || has(DateCode.AFTER_NOON);
        hasWholeDate =
                hasMonth && hasDay && (has(DateCode.YEAR) || (has(DateCode.CENTURY) && has(DateCode.SHORT_YEAR)));
    }

    private boolean has(DateCode code) {
        return used.contains(code);
    }

    /** Gives the moment or, if asked, its zone. */
    long parse(byte[] data, int from, int to, boolean wantsZone) {
        int year = ABSENT;
        int shortYear = ABSENT;
        int hundreds = ABSENT;
        int month = ABSENT;
        int day = ABSENT;
        int dayOfYear = ABSENT;
        int weekday = ABSENT;
        int hour = 0;
        int halfDay = 0;
        int zone = 0;
        long time = 0;
        long fractionUnit = Days.MICROS_PER_SECOND;
        int at = from;
        for (int step = 0; step < steps.length; step++) {
            DateCode code = steps[step];
            int value = read(code, literals[step], data, at, to);
            if (value == ABSENT) {
                return DateFormat.INVALID;
            }
            at += code == DateCode.MONTH_NAME ? MONTHS[value].length() : code.width;
            switch (code) {
                case YEAR -> year = value;
                case SHORT_YEAR -> shortYear = value;
                case CENTURY -> hundreds = value;
                case MONTH_NAME, SHORT_MONTH_NAME -> month = value + 1;
                case MONTH -> month = value;
                case WEEKDAY -> weekday = value;
                case DAY -> day = value;
                case DAY_OF_YEAR -> dayOfYear = value;
                case HOUR, PLAIN_HOUR -> hour = value;
                case HOUR_OF_HALF_DAY -> hour = value % 12;
                case MINUTE -> time += value * Days.MICROS_PER_MINUTE;
                case SECOND -> time += value * Days.MICROS_PER_SECOND;
                case BEFORE_NOON, AFTER_NOON -> halfDay = value;
                case ZONE, ZONE_WITH_COLON -> zone = value;
                case FRACTION -> {
                    fractionUnit /= 10;
                    time += value * fractionUnit;
                }
                case LITERAL -> {}
            }
        }
        while (at < to && data[at] == ' ') {
            at++;
        }
        int dayNumber = dayNumber(year != ABSENT ? year : year(hundreds, shortYear), month, day, dayOfYear);
        if (at < to
                || dayNumber == ABSENT
                || (weekday != ABSENT && hasWholeDate && weekday != Days.weekday(dayNumber))
                || (hasHour && hasHalfDay && hour / 12 != halfDay)) {
            return DateFormat.INVALID;
        }
        hour += hasHour ? 0 : 12 * halfDay;
        return wantsZone ? zone : dayNumber * Days.MICROS_PER_DAY + hour * Days.MICROS_PER_HOUR + time;
    }

    private int year(int hundreds, int shortYear) {
        if (hundreds != ABSENT) {
            return 100 * hundreds + Math.max(0, shortYear);
        }
        if (shortYear == ABSENT) {
            return 1900;
        }
        return century == DateFormat.NO_CENTURY ? ABSENT : century + Math.floorMod(shortYear - century, 100);
    }

    private static int dayNumber(int year, int month, int day, int dayOfYear) {
        int knownMonth = month == ABSENT ? 1 : month;
        int knownDay = day == ABSENT ? 1 : day;
        if (!Days.exists(year, knownMonth, knownDay)) {
            return ABSENT;
        }
        if (dayOfYear == ABSENT) {
            return Days.of(year, knownMonth, knownDay);
        }
        if (dayOfYear < 1 || dayOfYear > (Days.isLeap(year) ? 366 : 365)) {
            return ABSENT;
        }
        int number = Days.of(year, 1, 1) + dayOfYear - 1;
        int civil = Days.civil(number);
        boolean agrees = (month == ABSENT || month == Days.month(civil)) && (day == ABSENT || day == Days.day(civil));
        return agrees ? number : ABSENT;
    }

    private static int read(DateCode code, byte literal, byte[] data, int at, int to) {
        if (code != DateCode.MONTH_NAME && code.width > to - at) {
            return ABSENT;
        }
        return switch (code) {
            case YEAR, SHORT_YEAR, CENTURY, MONTH, DAY, DAY_OF_YEAR, FRACTION -> number(data, at, code.width, 0, 9999);
            case HOUR, PLAIN_HOUR -> number(data, at, 2, 0, 23);
            case HOUR_OF_HALF_DAY -> number(data, at, 2, 1, 12);
            case MINUTE, SECOND -> number(data, at, 2, 0, 59);
            case MONTH_NAME, SHORT_MONTH_NAME -> name(MONTHS, code.width, data, at, to);
            case WEEKDAY -> name(WEEKDAYS, code.width, data, at, to);
            case BEFORE_NOON, AFTER_NOON -> name(HALF_DAYS, code.width, data, at, to);
            case ZONE, ZONE_WITH_COLON -> zone(data, at, code.width);
            case LITERAL -> data[at] == literal ? 0 : ABSENT;
        };
    }

    private static int number(byte[] data, int from, int digits, int lowest, int highest) {
        int value = 0;
        for (int at = from; at < from + digits; at++) {
            if (data[at] < '0' || data[at] > '9') {
                return ABSENT;
            }
            value = 10 * value + data[at] - '0';
        }
        return value < lowest || value > highest ? ABSENT : value;
    }

    private static int name(String[] names, int longest, byte[] data, int from, int to) {
        for (int index = 0; index < names.length; index++) {
            int length = Math.min(longest, names[index].length());
            int same = 0;
            while (same < length && from + same < to && (data[from + same] | 32) == (names[index].charAt(same) | 32)) {
                same++;
            }
            if (same == length) {
                return index;
            }
        }
        return ABSENT;
    }

    private static int zone(byte[] data, int at, int width) {
        int hours = number(data, at + 1, 2, 0, 18);
        int minutes = number(data, at + width - 2, 2, 0, 59);
        boolean signed = data[at] == '+' || data[at] == '-';
        if (!signed || hours == ABSENT || minutes == ABSENT || (width == 6 && data[at + 3] != ':')) {
            return ABSENT;
        }
        return (data[at] == '-' ? -1 : 1) * (60 * hours + minutes);
    }

    void print(long moment, int zone, ByteSink out) {
        int dayNumber = Days.dayOf(moment);
        int civil = Days.civil(dayNumber);
        long time = moment - dayNumber * Days.MICROS_PER_DAY;
        int seconds = (int) (time / Days.MICROS_PER_SECOND);
        int fraction = (int) (time % Days.MICROS_PER_SECOND);
        for (int step = 0; step < steps.length; step++) {
            DateCode code = steps[step];
            switch (code) {
                case YEAR, SHORT_YEAR -> putNumber(out, Days.year(civil), code.width);
                case CENTURY -> putNumber(out, Days.year(civil) / 100, 2);
                case MONTH_NAME, SHORT_MONTH_NAME -> putName(out, MONTHS[Days.month(civil) - 1], code.width);
                case MONTH -> putNumber(out, Days.month(civil), 2);
                case WEEKDAY -> putName(out, WEEKDAYS[Days.weekday(dayNumber)], 3);
                case DAY -> putNumber(out, Days.day(civil), 2);
                case DAY_OF_YEAR -> putNumber(out, Days.dayOfYear(dayNumber), 3);
                case HOUR, PLAIN_HOUR -> putNumber(out, seconds / 3600, 2);
                case HOUR_OF_HALF_DAY -> putNumber(out, (seconds / 3600 + 11) % 12 + 1, 2);
                case MINUTE -> putNumber(out, seconds / 60 % 60, 2);
                case SECOND -> putNumber(out, seconds % 60, 2);
                case BEFORE_NOON, AFTER_NOON -> putName(out, HALF_DAYS[seconds / 43_200], 2);
                case ZONE, ZONE_WITH_COLON -> {
                    putName(out, zone < 0 ? "-" : "+", 1);
                    putNumber(out, Math.abs(zone) / 60, 2);
                    putName(out, ":", code.width - DateCode.ZONE.width);
                    putNumber(out, Math.abs(zone) % 60, 2);
                }
                case FRACTION -> {
                    putNumber(out, fraction / 100_000, 1);
                    fraction = fraction % 100_000 * 10;
                }
                case LITERAL -> out.put(literals[step]);
            }
        }
    }

    /** Writes the number's last digits. */
    private static void putNumber(ByteSink out, int value, int digits) {
        byte[] data = out.reserve(digits);
        int rest = value;
        for (int at = out.size + digits - 1; at >= out.size; at--) {
            data[at] = (byte) ('0' + rest % 10);
            rest /= 10;
        }
        out.size += digits;
    }

    private static void putName(ByteSink out, String name, int longest) {
        for (int at = 0; at < Math.min(longest, name.length()); at++) {
            out.put((byte) name.charAt(at));
        }
    }

    long keepParts(long moment) {
        int dayNumber = Days.dayOf(moment);
        long time = moment - dayNumber * Days.MICROS_PER_DAY;
        long hour = time / Days.MICROS_PER_HOUR;
        if (!hasHour) {
            hour = (has(DateCode.HOUR_OF_HALF_DAY) ? hour % 12 : 0) + (hasHalfDay ? hour / 12 * 12 : 0);
        }
        long minutes = has(DateCode.MINUTE) ? time / Days.MICROS_PER_MINUTE % 60 : 0;
        long seconds = has(DateCode.SECOND) ? time / Days.MICROS_PER_SECOND % 60 : 0;
        long fraction = time % Days.MICROS_PER_SECOND / finestFraction * finestFraction;
        return (hasWholeDate ? dayNumber : keepDateParts(Days.civil(dayNumber))) * Days.MICROS_PER_DAY
                + (3600 * hour + 60 * minutes + seconds) * Days.MICROS_PER_SECOND
                + fraction;
    }

    private int keepDateParts(int civil) {
        int year = Days.year(civil);
        if (!has(DateCode.YEAR) && !has(DateCode.SHORT_YEAR)) {
            // 29 February keeps its year, since it would be another day in 1900.
            boolean leapDay = hasMonth && hasDay && Days.month(civil) == 2 && Days.day(civil) == 29;
            boolean countsDays = has(DateCode.DAY_OF_YEAR) && Days.isLeap(year);
            int bare = has(DateCode.CENTURY) ? Math.max(1, year / 100 * 100) : 1900;
            year = leapDay || countsDays || has(DateCode.WEEKDAY) ? year : bare;
        }
        if (century != DateFormat.NO_CENTURY) {
            // The year that the two digits will be read back as, unless that lacks this day.
            int inWindow = year(ABSENT, year % 100);
            year = Days.exists(inWindow, Days.month(civil), Days.day(civil)) ? inWindow : year;
        }
        boolean keepsDay = has(DateCode.WEEKDAY);
        return Days.of(year, hasMonth || keepsDay ? Days.month(civil) : 1, hasDay || keepsDay ? Days.day(civil) : 1);
    }
}
