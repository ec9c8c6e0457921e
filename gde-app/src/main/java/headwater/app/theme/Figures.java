package headwater.app.theme;

import headwater.project.viewing.Amounts;
import java.util.Locale;

/** Writes numbers for reading at a glance, the same in every locale. */
public final class Figures {
    private Figures() {}

    public static String count(long count) {
        return Amounts.count(count);
    }

    /** Such as "1 reject" and "37 rejects". */
    public static String count(long count, String noun) {
        return Amounts.count(count, noun);
    }

    public static String seconds(double seconds) {
        return String.format(Locale.ROOT, "%.1f s", seconds);
    }

    public static String percent(double fraction) {
        return (int) (fraction * 100) + "%";
    }

    public static String bytes(long bytes) {
        return Amounts.bytes(bytes);
    }

    public static String rate(double perSecond) {
        if (perSecond >= 1e6) {
            return String.format(Locale.ROOT, "%.1f M/s", perSecond / 1e6);
        }
        return perSecond >= 1e3 ? Math.round(perSecond / 1e3) + " k/s" : Math.round(perSecond) + " /s";
    }
}
