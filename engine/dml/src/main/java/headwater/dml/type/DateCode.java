package headwater.dml.type;

/** The codes of a date format, each before any that is the start of it. */
enum DateCode {
    YEAR("YYYY", 4),
    SHORT_YEAR("YY", 2),
    CENTURY("CC", 2),
    MONTH_NAME("MMMM", 9),
    SHORT_MONTH_NAME("MMM", 3),
    MONTH("MM", 2),
    WEEKDAY("DDD", 3),
    DAY("DD", 2),
    DAY_OF_YEAR("JJJ", 3),
    HOUR("HH24", 2),
    HOUR_OF_HALF_DAY("HH12", 2),
    PLAIN_HOUR("HH", 2),
    MINUTE("MI", 2),
    SECOND("SS", 2),
    BEFORE_NOON("AM", 2),
    AFTER_NOON("PM", 2),
    ZONE_WITH_COLON("+ZO:NE", 6),
    ZONE("+ZONE", 5),
    /** One digit of the fraction of a second. */
    FRACTION("N", 1),
    LITERAL("", 1);

    final String letters;

    /** The most bytes that it takes. */
    final int width;

    DateCode(String letters, int width) {
        this.letters = letters;
        this.width = width;
    }

    boolean isTime() {
        return compareTo(HOUR) >= 0 && this != LITERAL;
    }
}
