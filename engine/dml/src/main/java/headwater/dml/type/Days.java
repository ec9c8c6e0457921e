package headwater.dml.type;

/** The proleptic Gregorian calendar without objects. Day 0 is 1900-01-01; a civil date is a packed year, month and day. */
public final class Days {
    public static final long MICROS_PER_SECOND = 1_000_000;
    public static final long MICROS_PER_MINUTE = 60 * MICROS_PER_SECOND;
    public static final long MICROS_PER_HOUR = 60 * MICROS_PER_MINUTE;
    public static final long MICROS_PER_DAY = 24 * MICROS_PER_HOUR;

    /** The day number of 1970-01-01. */
    public static final int UNIX_EPOCH = 25_567;

    public static final int FIRST = of(1, 1, 1);
    public static final int LAST = of(9999, 12, 31);

    /** Days from 0000-03-01 to day 0. Years that start in March put the leap day last. */
    private static final int FROM_MARCH_OF_YEAR_ZERO = 693_901;

    private static final int DAYS_BEFORE_ALL = 1 << 24;

    /** Two bits for each month: how many days it has beyond 28. */
    private static final int EXTRA_DAYS = 0x3BBEECC;

    private static final int QUARTERS_PER_YEAR = 1461;

    /** Multiplying by the next two, with this many bits of fraction, divides quarter days into centuries and years. */
    private static final int FRACTION = 44;

    private static final long PER_CENTURY = (1L << FRACTION) / 146_097 + 1;
    private static final long PER_YEAR = (1L << FRACTION) / QUARTERS_PER_YEAR + 1;

    /** The civil date of each day of a year that starts in March of year 0. */
    private static final short[] FROM_MARCH = new short[366];

    static {
        int at = 0;
        for (int months = 2; months < 14; months++) {
            int month = months % 12 + 1;
            for (int day = 1; day <= monthLength(0, month); day++) {
                FROM_MARCH[at++] = (short) civil(months / 12, month, day);
            }
        }
    }

    private Days() {}

    /** The number of a date that exists. */
    public static int of(int year, int month, int day) {
        int beforeMarch = (month - 3) >> 31;
        int marchYear = year + beforeMarch;
        int marchMonth = month - 3 + (beforeMarch & 12);
        int centuries = hundreds(marchYear);
        int beforeYear = ((marchYear * QUARTERS_PER_YEAR) >> 2) - centuries + (centuries >> 2);
        return beforeYear + ((979 * marchMonth + 15) >> 5) + day - 1 - FROM_MARCH_OF_YEAR_ZERO;
    }

    /** Divides a year from 0 to 9999 by 100. */
    static int hundreds(int year) {
        return (year * 5243) >> 19;
    }

    public static boolean exists(int year, int month, int day) {
        // One test for all the bounds, and the rare one for leap years last, keep branches predictable.
        boolean inBounds = ((year - 1) | (9999 - year) | (month - 1) | (12 - month) | (day - 1)) >= 0;
        return inBounds && (day <= commonLength(month) || day <= monthLength(year, month));
    }

    public static int monthLength(int year, int month) {
        return month == 2 && isLeap(year) ? 29 : commonLength(month);
    }

    private static int commonLength(int month) {
        return 28 + (EXTRA_DAYS >> (2 * month) & 3);
    }

    public static boolean isLeap(int year) {
        return (year & 3) == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    /** The civil date of a day from {@link #FIRST} to {@link #LAST}. */
    public static int civil(int dayNumber) {
        long quarterDays = 4L * (dayNumber + FROM_MARCH_OF_YEAR_ZERO) + 3;
        long centuries = (quarterDays * PER_CENTURY) >>> FRACTION;
        // With the leap days that centuries skip put back, every fourth year has one.
        long years = (quarterDays + 4 * (centuries - (centuries >> 2))) * PER_YEAR;
        long quartersInYear = ((years & ((1L << FRACTION) - 1)) * QUARTERS_PER_YEAR) >>> FRACTION;
        return civil((int) (years >>> FRACTION), 0, 0) + FROM_MARCH[(int) quartersInYear >> 2];
    }

    /** Never 0. */
    public static int civil(int year, int month, int day) {
        return year << 9 | month << 5 | day;
    }

    /** Microseconds from day 0 to the start of a civil date. */
    public static long startOf(int civil) {
        return of(year(civil), month(civil), day(civil)) * MICROS_PER_DAY;
    }

    public static int year(int civil) {
        return civil >> 9;
    }

    public static int month(int civil) {
        return civil >> 5 & 15;
    }

    public static int day(int civil) {
        return civil & 31;
    }

    /** The day on which a count of microseconds since day 0 falls, within 45,000 years either way. */
    public static int dayOf(long micros) {
        // Counted from before every date, division needs no rounding toward the past.
        return (int) ((micros + DAYS_BEFORE_ALL * MICROS_PER_DAY) / MICROS_PER_DAY) - DAYS_BEFORE_ALL;
    }

    /** 0 for Sunday to 6 for Saturday. */
    public static int weekday(int dayNumber) {
        return Math.floorMod(dayNumber + 1, 7);
    }

    public static int dayOfYear(int dayNumber) {
        return dayNumber - of(year(civil(dayNumber)), 1, 1) + 1;
    }
}
