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

    /** From a million on, only the first three digits, as in "12.3 M". */
    public static String briefCount(long count) {
        if (count < 1_000_000) {
            return count(count);
        }
        String digits = Long.toString(count);
        int whole = (digits.length() - 1) % 3 + 1;
        return digits.substring(0, whole) + (whole < 3 ? "." + digits.substring(whole, 3) : "") + " "
                + "MGTPE".charAt((digits.length() - 7) / 3);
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
