package headwater.app.theme;

import java.util.List;
import java.util.Locale;

/** Writes numbers for reading at a glance, the same in every locale. */
public final class Figures {
    private static final List<String> BYTE_UNITS = List.of("bytes", "KB", "MB", "GB", "TB");

    private Figures() {}

    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Such as "1 reject" and "37 rejects". */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String seconds(double seconds) {
        return String.format(Locale.ROOT, "%.1f s", seconds);
    }

    public static String percent(double fraction) {
        return (int) (fraction * 100) + "%";
    }

    public static String bytes(long bytes) {
        double amount = (double) bytes;
        int unit = 0;
        while (amount >= 1024 && unit < BYTE_UNITS.size() - 1) {
            amount /= 1024;
            unit++;
        }
        return String.format(Locale.ROOT, "%.1f", amount).replace(".0", "") + " " + BYTE_UNITS.get(unit);
    }

    public static String rate(double perSecond) {
        if (perSecond >= 1e6) {
            return String.format(Locale.ROOT, "%.1f M/s", perSecond / 1e6);
        }
        return perSecond >= 1e3 ? Math.round(perSecond / 1e3) + " k/s" : Math.round(perSecond) + " /s";
    }
}
